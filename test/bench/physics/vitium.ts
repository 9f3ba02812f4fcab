import { tiles } from '../../../src/core/units.ts';
import { Team } from '../../../src/engine/actors/actor.ts';
import { fall, moveBody } from '../../../src/physics/body.ts';
import { moveSolids } from '../../../src/physics/carrying.ts';
import { findContacts } from '../../../src/physics/contacts.ts';
import { dispose } from '../../../src/physics/disposal.ts';
import { FOOTING, Tile } from '../../../src/physics/grid.ts';
import { times } from '../measure.ts';
import { BOX, LEVEL, LIFT, SENSOR, WALLS } from './workload.ts';

const isSpent = (sensor) => sensor.spent;

export function vitium() {
  const { width, height } = LEVEL;
  const grid = { width, height, solids: [], tiles: times(width * height, () => Tile.empty) };
  for (const wall of WALLS) {
    for (let y = wall.y; y < wall.y + wall.height; y++)
      grid.tiles.fill(Tile.solid, y * width + wall.x, y * width + wall.x + wall.width);
  }
  const boxes = [];
  const sensors = [];
  return {
    addBox(x, y, vx) {
      boxes.push({
        id: boxes.length,
        team: Team.foes,
        x: tiles(x),
        y: tiles(y),
        halfWidth: tiles(BOX.halfWidth),
        halfHeight: tiles(BOX.halfHeight),
        vx: tiles(vx),
        vy: 0,
        push: 0,
        grounded: false,
        riding: 0,
      });
      return boxes.at(-1);
    },
    addSensor(x, y, vx) {
      sensors.push({
        x: tiles(x),
        y: tiles(y),
        halfWidth: tiles(SENSOR.halfWidth),
        halfHeight: tiles(SENSOR.halfHeight),
        vx: tiles(vx),
        mask: Team.foes,
        struck: [],
        spent: false,
      });
      return sensors.at(-1);
    },
    addLift(x, y) {
      const from = { x: tiles(x), y: tiles(y) };
      grid.solids.push({
        x: from.x,
        y: from.y,
        halfWidth: tiles(LIFT.halfWidth),
        halfHeight: tiles(LIFT.halfHeight),
        id: grid.solids.length + 1,
        flags: Tile.solid,
        from,
        to: { x: from.x, y: tiles(y + LIFT.rise) },
        velocity: { x: 0, y: 0 },
      });
      return grid.solids.at(-1);
    },
    steer(lift, vy) {
      lift.velocity.y = tiles(vy);
    },
    launch(box, vx, vy) {
      box.vx = tiles(vx);
      box.vy = tiles(vy);
    },
    removeSensor(sensor) {
      sensor.spent = true;
    },
    step() {
      dispose(sensors, isSpent);
      moveSolids(grid, boxes);
      for (const box of boxes) {
        fall(box);
        moveBody(grid, box, FOOTING);
      }
      for (const sensor of sensors) sensor.x += sensor.vx;
      const contacts = findContacts(sensors, boxes);
      for (const { sensor, collider } of contacts) sensor.struck.push(collider.id);
      return contacts.length;
    },
  };
}
