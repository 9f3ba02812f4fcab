// Each set piece, on a floor that the generator made for it.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBot } from '../../src/bot/bot.ts';
import { ZONES } from '../../src/content/zones/zones.ts';
import { Button, buttonToward } from '../../src/core/buttons.ts';
import { cellOf } from '../../src/core/units.ts';
import { SHORTEST_WARNING } from '../../src/engine/actors/enemy-definition.ts';
import { placeHero } from '../../src/engine/actors/hero-turn.ts';
import { canStand } from '../../src/engine/navigation/resting.ts';
import { contains } from '../../src/engine/terrain/level.ts';
import { takeEvents } from '../../src/engine/world.ts';
import { createWorldAt } from '../../src/run/floors.ts';
import { hasSetPiece } from '../../src/run/generation/request.ts';
import { step } from '../../src/run/step.ts';
import { checkShape } from '../../src/storage/world-check.ts';
import { FLOORS } from './floor-faults.ts';

const SEEDS = Array.from({ length: 400 }, (_, seed) => String(seed));
const floorsOf = (zone) => FLOORS.filter((floor) => floor.zone === zone);

/** The hero stands at the room's entrance, on a floor that holds nothing else. */
function stage(zone, { isEmpty = true, facing = 1 } = {}) {
  const floor = floorsOf(zone).at(-1);
  for (const seed of SEEDS.filter((other) => hasSetPiece(other, floor))) {
    const world = createWorldAt(seed, floor);
    const site = world.level.setPiece;
    if (site.facing !== facing) continue;
    const inside = (things) => things.filter((one) => !isEmpty && contains(site, cellOf(one)));
    Object.assign(world, { enemies: inside(world.enemies), props: [], loot: [], coins: [] });
    Object.assign(world, { chests: [], altars: [], event: null });
    world.encounters = world.encounters.filter(({ id }) => id === site.id);
    const [hero] = world.heroes;
    const x = facing === 1 ? site.x : site.x + site.width - 1;
    const y = [0, 1, 2, 3].map((up) => site.y + up).find((row) => canStand(world.level, x, row));
    placeHero(world, hero, { x, y });
    takeEvents(world);
    const events = [];
    const inward = () => Math.abs(cellOf(hero).x - x);
    /** Until `buttonsFor` gives null. */
    const play = (ticks, buttonsFor = () => 0) => {
      for (let tick = 0; tick < ticks; tick++) {
        const input = buttonsFor();
        if (input === null) return;
        events.push(...step(world, input));
      }
    };
    const onward = buttonToward(facing);
    const runTo = (tile, extra = () => 0) =>
      play(900, () => (inward() < tile ? onward | extra() : null));
    const wounds = () => events.filter(({ type, target }) => type === 'hit' && target === 'player');
    return { world, hero, site, events, inward, play, runTo, wounds };
  }
}

test('each is met in about half of the runs that cross its zone, on one floor, and never the first', () => {
  for (const zone of Object.keys(ZONES)) {
    const met = SEEDS.map((seed) => floorsOf(zone).filter((floor) => hasSetPiece(seed, floor)));
    assert.ok(met.every(({ length }) => length <= 1) && met.flat().every(({ depth }) => depth > 1));
    assert.ok(Math.abs(met.flat().length / SEEDS.length - 0.5) < 0.07, zone);
  }
});

/** For each, a way to be caught that names the cause, and a way to get through unhurt with no timing finer than a step. */
const PLAYS = {
  catacombs: {
    cause: 'boulder',
    dawdle: ({ runTo }) => runTo(9),
    answer({ runTo, play, hero }) {
      runTo(13);
      play(300);
      runTo(31, () => Button.jump & ~hero.held);
    },
  },
  grottoes: {
    cause: 'slime',
    dawdle: ({ runTo }) => runTo(8),
    answer: null,
  },
  cistern: {
    cause: 'liveWater',
    dawdle: ({ runTo }) => runTo(9),
    answer({ runTo, play, hero }) {
      runTo(12);
      play(1, () => Button.jump);
      play(500);
      runTo(31, () => (hero.grounded ? Button.jump & ~hero.held : 0));
    },
  },
  furnace: {
    cause: 'crusher',
    dawdle: ({ runTo }) => runTo(14),
    answer({ runTo, play }) {
      runTo(7);
      play(75);
      runTo(31);
    },
  },
  rime: {
    cause: 'avalanche',
    dawdle: ({ runTo }) => runTo(12),
    answer({ runTo, play }) {
      runTo(8);
      play(400);
      runTo(31);
    },
  },
};

for (const [zone, { cause, dawdle, answer }] of Object.entries(PLAYS)) {
  const { setPiece } = ZONES[zone];
  test(`${setPiece}: it waits, is announced, catches one who dawdles, and ends`, () => {
    const scene = stage(zone);
    const { world, events, play, wounds } = scene;
    dawdle(scene);
    checkShape(JSON.parse(JSON.stringify(world)));
    play(600);
    const [news, ...more] = events.filter(({ type }) => type === 'news');
    const [first] = wounds();
    assert.equal([first?.by, more, world.encounters], [cause, [], []]);
    assert.ok(first.tick - news.tick >= SHORTEST_WARNING);
  });

  if (answer)
    test(`${setPiece}: its answer takes no damage`, () => {
      const scene = stage(zone, { facing: -1 });
      answer(scene);
      assert.equal([scene.inward(), scene.wounds()], [31, []]);
    });

  test(`${setPiece}: the expert gets through`, () => {
    const { world, hero, play, inward } = stage(zone, { isEmpty: false });
    const bot = createBot('expert', '1');
    hero.hp = hero.maxHp = 1000;
    play(3000, () => (inward() >= 31 ? null : bot(world)));
    assert.is(inward(), 31);
  });
}

test('a boulder can be outrun, and runs down the sleepers', () => {
  const { hero, runTo, wounds, inward } = stage('catacombs');
  runTo(34, () => ([10, 18].includes(inward()) ? Button.jump & ~hero.held : 0));
  assert.equal(wounds(), []);
  const { runTo: spring, play: wait, events } = stage('catacombs', { isEmpty: false });
  spring(13);
  wait(300);
  assert.ok(events.filter(({ type, by }) => type === 'hit' && by === 'boulder').length >= 2);
});

test.run();
