// What every boss promises over a whole fight.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBot } from '../../src/bot/bot.ts';
import { KIT_IDS } from '../../src/content/kits/kits.ts';
import { Button } from '../../src/core/buttons.ts';
import { tiles } from '../../src/core/units.ts';
import { hashOf } from '../../src/engine/world.ts';
import { Tile, tilesUnder } from '../../src/physics/grid.ts';
import { createWorld } from '../../src/run/floors.ts';
import { step } from '../../src/run/step.ts';
import { checkShape } from '../../src/storage/world-check.ts';
import { arena, BOSS_DEPTHS } from '../support/arena.ts';
import { prepared, upTo } from '../support/play.ts';
import { ofType } from '../support/scene.ts';
import { mashingDash, pogoing } from '../support/strings.ts';
import { fightOut, holding } from './policies.ts';

const { light, heavy, up } = Button;

const LAZY_WAYS = {
  'holding the sword': ['weapon sword', holding(light, tiles(2.4))],
  'hugging with the knife': ['weapon knife', holding(light, tiles(0.3))],
  'holding a spin': ['weapon sword', holding(heavy, tiles(2))],
  'holding the bow': ['weapon bow', holding(light)],
  'shooting upward': ['weapon bow', holding(heavy | up, tiles(2.2))],
  'holding the staff': ['give staff 2; weapon staff', holding(light, tiles(4))],
  'bouncing on its head': ['weapon sword', pogoing],
  'mashing dash': ['give razor; give zephyr; give flashstep', mashingDash],
};

/** Plays the fight out. From time to time a twin is loaded from a save, and must keep in step. */
function fightWithSaves(world, bot) {
  let twin = null;
  return fightOut(world, () => {
    assert.not.ok(tilesUnder(world.level, world.heroes[0]) & Tile.solid);
    const age = world.tick % 600;
    if (twin && age === 60) assert.is(hashOf(twin), hashOf(world));
    if (age >= 60) twin = null;
    else if (!twin) {
      twin = JSON.parse(JSON.stringify(world));
      checkShape(twin);
    }
    const input = bot(world);
    if (twin) step(twin, input);
    return input;
  });
}

for (const [index, [type, depth]] of Object.entries(BOSS_DEPTHS).entries()) {
  test(`no lazy way beats ${type} more than 1 time in 5`, () => {
    const wins = Object.entries(LAZY_WAYS).map(([way, [lines, policy]]) => {
      const won = upTo(10).filter((seed) => {
        const { world, run } = arena(type, `${seed}`);
        run(`outfit ${depth}; ${lines}`);
        const { isWon } = fightOut(world, policy);
        assert.ok(isWon || world.outcome === 'died', `${way} is safe for ever`);
        return isWon;
      });
      return [way, won.length];
    });
    assert.equal(
      wins.filter(([, count]) => count > 2),
      [],
    );
  });

  test(`every kit beats ${type}, from a save at any time, and leaves by the altar and an exit`, () => {
    for (const kit of KIT_IDS) {
      const world = createWorld({ seed: '1', depth, level: null, kit, boss: type });
      world.onward = arena(type).world.onward;
      step(world, { verb: 'hp', amount: 9000 });
      const bot = createBot('expert', kit);
      assert.ok(fightWithSaves(world, bot).isWon, kit);
      if (world.outcome === 'won' || kit !== KIT_IDS[index]) continue;
      const events = [];
      const end = world.tick + 3000;
      while (world.depth === depth && world.tick < end) events.push(...step(world, bot(world)));
      assert.equal([world.depth, ofType(events, 'choose').length], [depth + 1, 1], kit);
      const hurts = ofType(events, 'hit').filter(({ target }) => target === 'player');
      assert.ok(hurts.every(({ tags }) => tags.includes('overTime')));
    }
  });

  test(`in a bare hall ${type} fights either hero, moves no rock, and can be killed`, () => {
    const { world, run } = prepared(`join; hp 9000; outfit 9; spawn ${type} 12`);
    const rock = () => [...world.level.tiles].map((flags) => flags & Tile.solid);
    const before = rock();
    world.heroes[1].x += tiles(20);
    assert.ok(ofType(run('wait 900'), 'hit').some(({ id }) => id === world.heroes[1].id));
    assert.ok(fightOut(world, createBot('expert', '1')).isWon);
    assert.equal([rock(), world.level.solids], [before, []]);
  });
}

test('Vitium can be beaten even under a low roof', () => {
  const tunnel = ['#'.repeat(40), ...Array(4).fill('.'), '..........@', '#'.repeat(40)].join('\n');
  const { world } = prepared('hp 9000; outfit 9; spawn vitium 12', tunnel);
  assert.ok(fightOut(world, createBot('expert', '1')).isWon);
});

test.run();
