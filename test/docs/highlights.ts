// The scenes of the README's picture, as the game's own view draws them: a script on a map of its
// own, and then the liveliest seconds of two boss fights in the bot's winning recording.

import { seconds } from '../../src/core/units.ts';
import { DEFAULT_BINDINGS } from '../../src/profile/bindings.ts';
import { openScript } from '../../src/storage/open-script.ts';
import { Canvas } from '../../src/ui/canvas.ts';
import { View } from '../../src/ui/view.ts';
import { WINNING_RUN } from '../bot/fixtures.ts';

export const CLIP_TICKS = seconds(5.4);
export const TICKS_A_FRAME = 3;
/** The view is drawn for so long before a clip, so that the camera has settled. */
const LEAD_IN = seconds(2);
const SHOWREEL = 'test/docs/showreel/script.txt';

/** What each kind of event adds to a clip. Only three of a kind count, so variety wins. */
const WORTH = {
  pogo: 5,
  hurl: 5,
  wallJump: 4,
  dashJump: 4,
  evade: 4,
  kill: 4,
  hit: 4,
  break: 3,
  arc: 3,
  intent: 3,
  windup: 3,
  tile: 2,
  dash: 2,
  jump: 1,
  wound: -2,
  phase: -8,
};
/** These change the place, or cover the picture with a menu. */
const BREAKS = ['floor', 'offer', 'won'];

/** Plays a script, and gives the world and its events after each input. */
async function* replay(file) {
  const fail = (message) => {
    throw new Error(message);
  };
  const { replayer } = await openScript(file, { records: false, warn: fail });
  for (let events = replayer.takeEvents(); events; events = replayer.advance(fail))
    yield [replayer.run.world, events];
}

const kindOf = ({ type, target }) => (type === 'hit' && target === 'player' ? 'wound' : type);

function worthOf(types) {
  if (types.some((type) => BREAKS.includes(type))) return -Infinity;
  const countOf = (kind) => Math.min(3, types.filter((type) => type === kind).length);
  return Object.entries(WORTH).reduce((sum, [kind, worth]) => sum + worth * countOf(kind), 0);
}

/** The tick at which the best clip of a depth's arena begins. */
async function bestStart(depth) {
  let best = { worth: -Infinity };
  let recent = [];
  for await (const [world, events] of replay(WINNING_RUN)) {
    const start = world.tick - CLIP_TICKS;
    recent = recent.filter(({ tick }) => tick >= start);
    recent.push(...events.map((event) => ({ type: kindOf(event), tick: world.tick })));
    if (world.stage !== 'arena' || world.depth !== depth) continue;
    const worth = worthOf(recent.map(({ type }) => type));
    if (worth > best.worth) best = { worth, start };
  }
  return best.start;
}

/** A list of frames: a canvas, and where in the world its top left cell lies. */
async function clipOf(file, start, size) {
  const view = new View({ keys: DEFAULT_BINDINGS, hints: false, zoom: '2', effects: 'calm' });
  const frames = [];
  for await (const [world, events] of replay(file)) {
    view.observe(world, events);
    const age = world.tick - start;
    if (age < -LEAD_IN || age >= CLIP_TICKS || age % TICKS_A_FRAME !== 0) continue;
    const { canvas, left, top } = view.draw(new Canvas(...size), world);
    if (age >= 0) frames[age / TICKS_A_FRAME] = { canvas, left, top: -top };
  }
  return frames;
}

/** The windows are all of one shape. An arena needs a larger one. */
export const highlights = async () => [
  await clipOf(SHOWREEL, 0, [112, 32]),
  await clipOf(WINNING_RUN, await bestStart(6), [140, 40]),
  await clipOf(WINNING_RUN, await bestStart(9), [140, 40]),
];
