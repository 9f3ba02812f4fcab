// A fight at a glance: the order of loudness holds through whole runs.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBot } from '../../src/bot/bot.ts';
import { takeEvents } from '../../src/engine/world.ts';
import { Run } from '../../src/replay/run.ts';
import { Canvas } from '../../src/ui/canvas.ts';
import { Loudness } from '../../src/ui/scene/loudness.ts';
import { Viewport } from '../../src/ui/scene/viewport.ts';
import { quietView } from '../support/screen.ts';
import { faultsOfFrame } from './glance.ts';

/** Small windows are the most crowded, and the quickest to draw. */
const SCREENS = [
  { zoom: '1', size: [60, 18] },
  { zoom: '2', size: [80, 24] },
];
const RUNS = [
  ['1', 'expert'],
  ['2', 'novice'],
  ['3', 'novice'],
  ['4', 'expert'],
  ['771', 'novice'],
];

/** The faults of every tenth frame of a run, at each zoom, as they are met. */
function* faultsOfRun(seed, skill, depth = 1) {
  const run = Run.begin({ seed, depth, map: null, level: null }, false);
  const { world } = run;
  const bot = createBot(skill, seed);
  const screens = SCREENS.map(({ zoom, size }) => ({
    size,
    view: quietView({ zoom, hints: true }),
  }));
  for (let events = takeEvents(world), judged = 0; ; events = run.play(bot(world) ?? 0)) {
    for (const { view } of screens) view.observe(world, events);
    if (world.outcome !== 'playing') return;
    if (world.tick < judged + 10) continue;
    judged = world.tick;
    for (const { view, size } of screens)
      for (const fault of faultsOfFrame(view, world, size))
        yield `${fault}, at tick ${world.tick} in ${size.join('x')}`;
  }
}

for (const [seed, skill] of RUNS) {
  test(`every tenth frame of the ${skill}'s run on seed ${seed} reads at a glance`, () => {
    assert.equal([...faultsOfRun(seed, skill)].slice(0, 5), []);
  });
}

const { text } = Canvas.prototype;
const { put } = Viewport.prototype;

/** For each fault, a rule whose loss should bring it about: an object, and what is changed in it. */
const BREACHES = {
  'the hero is covered': [Loudness, { hero: Loudness.terrain }],
  'the plate is shared': [
    Viewport.prototype,
    {
      put(loudness, column, row, glyph, ink, fill) {
        put.call(
          this,
          loudness,
          column,
          row,
          glyph,
          ink,
          loudness === Loudness.creature ? 0xffffff : fill,
        );
      },
    },
  ],
  'a warning is covered': [Viewport.prototype, { isQuiet: () => true }],
  'a creature is covered': [Loudness, { creature: Loudness.particle }],
  'a word is cut': [
    Canvas.prototype,
    {
      text(column, row, words, ...colours) {
        return text.call(this, column, row, words.slice(0, 12), ...colours);
      },
    },
  ],
};

for (const [fault, [object, change]] of Object.entries(BREACHES)) {
  test(`with its rule broken, a frame is found in which ${fault}`, () => {
    const kept = Object.fromEntries(Object.keys(change).map((key) => [key, object[key]]));
    Object.assign(object, change);
    try {
      for (const found of faultsOfRun('1', 'expert')) if (found.startsWith(fault)) return;
      assert.unreachable('the whole run passed');
    } finally {
      Object.assign(object, kept);
    }
  });
}

test.run();
