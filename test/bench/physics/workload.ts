// One workload for every engine, in tiles and ticks with y up: boxes walk and jump among tiles, a tenth
// of them ride lifts, and a quarter as many sensors fly through them and report new contacts.
import { stream } from '../../../src/core/random.ts';
import { TILE } from '../../../src/core/units.ts';
import { GRAVITY } from '../../../src/physics/body.ts';
import { FEEL } from '../../../src/physics/walker.ts';
import { times } from '../measure.ts';

export const LEVEL = { width: 256, height: 64 };
export const BOX = { halfWidth: 0.4, halfHeight: 0.45 };
export const SENSOR = { halfWidth: 0.75, halfHeight: 0.5 };
export const PULL = GRAVITY / TILE;

/** It goes up for so many ticks, and then down, with room to spare at both ends. */
export const LIFT = { halfWidth: 2.5, halfHeight: 0.5, rise: 2, ticks: 40 };

const RIDERS_A_LIFT = 5;
const TICKS_BETWEEN_JUMPS = 64;
const SENSOR_LIFE = 100;

/** Solid rectangles: a frame, and storeys with gaps. Each is one static shape to the peers. */
export const WALLS = [
  { x: 0, y: 0, width: LEVEL.width, height: 1 },
  { x: 0, y: LEVEL.height - 1, width: LEVEL.width, height: 1 },
  ...[0, LEVEL.width - 1].map((x) => ({ x, y: 1, width: 1, height: LEVEL.height - 2 })),
  ...times(7, (storey) =>
    times(12, (span) => ({
      x: 2 + 21 * span + (storey % 2) * 3,
      y: 8 * (storey + 1),
      width: 18,
      height: 1,
    })),
  ).flat(),
];

/** Fills an engine, and gives a function that steps it once and counts the new contacts. */
export function populate(engine, count) {
  const random = stream('bench', 'physics');
  const spot = () => [12 + random(LEVEL.width - 24), 8 * random(8) + 1.5 + random(4)];
  const speed = (size) => ((random(2) * 2 - 1) * size) / TILE;
  const addSensor = () => engine.addSensor(...spot(), speed(100));
  const riders = count / 10;
  const lifts = times(riders / RIDERS_A_LIFT, (index) => {
    const [x, y] = [14.5 + 18 * Math.floor(index / 8), 8 * (index % 8) + 3.5];
    times(RIDERS_A_LIFT, (seat) => engine.addBox(x - 2 + seat, y + 1, 0));
    return engine.addLift(x, y);
  });
  const boxes = times(count - riders, () => engine.addBox(...spot(), speed(FEEL.runSpeed)));
  const sensors = times(Math.floor(count / 4), addSensor);
  let tick = 0;
  let replaced = 0;
  return () => {
    const climb = ((Math.floor(tick / LIFT.ticks) % 2 ? -1 : 1) * LIFT.rise) / LIFT.ticks;
    if (tick++ % LIFT.ticks === 0) for (const lift of lifts) engine.steer(lift, climb);
    for (let at = tick % TICKS_BETWEEN_JUMPS; at < boxes.length; at += TICKS_BETWEEN_JUMPS)
      engine.launch(boxes[at], speed(FEEL.runSpeed), FEEL.jumpSpeed / TILE);
    for (; replaced < (tick * sensors.length) / SENSOR_LIFE; replaced++) {
      engine.removeSensor(sensors[replaced % sensors.length]);
      sensors[replaced % sensors.length] = addSensor();
    }
    return engine.step();
  };
}
