// What the Tithe and the Undertow both promise.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBot } from '../../src/bot/bot.ts';
import { patternOf } from '../../src/content/bosses/announcing.ts';
import { bossOf } from '../../src/content/bosses/boss.ts';
import { KIT_IDS } from '../../src/content/kits/kits.ts';
import { Button, buttonToward } from '../../src/core/buttons.ts';
import { tiles } from '../../src/core/units.ts';
import { bossIn } from '../../src/engine/encounters/members.ts';
import { copyOf, hashOf } from '../../src/engine/world.ts';
import { Tile, tilesUnder } from '../../src/physics/grid.ts';
import { createWorld } from '../../src/run/floors.ts';
import { step } from '../../src/run/step.ts';
import { checkShape } from '../../src/storage/world-check.ts';
import { frameOf } from '../../src/ui/frame.ts';
import { arena } from '../support/arena.ts';
import { prepared, upTo } from '../support/play.ts';
import { ofType } from '../support/scene.ts';
import { fightOut, holding } from './policies.ts';

const { left, right, jump, dash, light, heavy, up } = Button;
const times = (ticks, buttons) => Array(ticks).fill(buttons);

/** Each is tried so many ticks before the blow. The player does not need to know which way is which. */
const ANSWERS = {
  'dash left': [left | dash],
  'dash right': [right | dash],
  jump: [jump],
  'run left': times(30, left),
  'run right': times(30, right),
};
const LEADS = [2, 9, 16, 23];

/** Whether the pattern that is under way lands, on a copy of the world. */
function lands(original, buttons) {
  const world = copyOf(original);
  const { id, type } = bossIn(world);
  const strikes = world.hitboxes.filter(({ owner }) => owner === id);
  for (let tick = 0; strikes.some(({ age, ticks }) => age < ticks); tick++) {
    const events = step(world, buttons[tick] ?? 0);
    if (ofType(events, 'hit').some(({ by, target }) => by === type && target === 'player'))
      return true;
  }
  return false;
}

/** From the bot's fights: each pattern as it begins, once or twice, against a player who stands in its way. */
function threatsOf(type) {
  const threats = [];
  const { patterns } = bossOf(type);
  const countOf = (name) => threats.filter(({ pattern }) => pattern.name === name).length;
  for (let seed = 0; seed < 8 && patterns.some(({ name }) => countOf(name) === 0); seed++) {
    const { world, run, player } = arena(type, `${seed}`);
    run('hp 5000');
    const bot = createBot('expert', world.seed);
    while (bossIn(world) && world.tick < 15_000) {
      const [intent] = ofType(step(world, bot(world)), 'intent');
      if (intent && player.grounded && countOf(intent.pattern) < 2 && lands(world, []))
        threats.push({ world: copyOf(world), pattern: patternOf(type, intent.pattern) });
    }
  }
  return threats;
}

const mashingDash = (world) =>
  buttonToward(bossIn(world).x - world.heroes[0].x) | light | (world.tick % 2 ? dash : 0);

const LAZY_WAYS = {
  'holding the sword': ['weapon sword', holding(light, tiles(2.4))],
  'holding a spin': ['weapon sword', holding(heavy)],
  'holding the bow': ['weapon bow', holding(light)],
  'shooting upward': ['weapon bow', holding(heavy | up, tiles(2.2))],
  'holding the staff': ['give staff 2; weapon staff', holding(light, tiles(4))],
  'mashing dash': ['give razor; give zephyr; give flashstep', mashingDash],
};

for (const type of ['tithe', 'undertow']) {
  test(`the ${type}'s patterns are marked and can be dodged, and no one answer avoids more than half`, () => {
    const threats = threatsOf(type);
    assert.is(new Set(threats.map(({ pattern }) => pattern)).size, bossOf(type).patterns.length);
    const ways = upTo(16).flatMap((wait) =>
      [
        [jump],
        [jump, ...times(50, 0), jump],
        ...[left, right].flatMap((way) => [times(12, way), times(30, way)]),
        [...times(14, left), ...times(45, 0), ...times(14, right)],
      ].map((way) => [...times(12 + 4 * wait, 0), ...way]),
    );
    for (const { world, pattern } of threats) {
      assert.match(frameOf(world), /[:']/, pattern.name);
      assert.ok(
        ways.some((way) => !lands(world, way)),
        `${pattern.name}, with no dash`,
      );
    }
    const shares = Object.entries(ANSWERS).map(([answer, buttons]) => {
      const trials = threats.flatMap(({ world, pattern }) =>
        LEADS.map((lead) => lands(world, [...times(pattern.windup - lead, 0), ...buttons])),
      );
      return [answer, trials.filter((landed) => !landed).length / trials.length];
    });
    assert.equal(
      shares.filter(([, share]) => share > 0.5),
      [],
    );
  });

  test(`no lazy way beats the ${type} more than 1 time in 5`, () => {
    const wins = Object.entries(LAZY_WAYS).map(([way, [lines, policy]]) => {
      const won = upTo(5).filter((seed) => {
        const { world, run } = arena(type, `${seed}`);
        run(`outfit 6; ${lines}`);
        const { isWon } = fightOut(world, policy);
        assert.ok(isWon || world.outcome === 'died', `${way} is safe for ever`);
        return isWon;
      });
      return [way, won.length];
    });
    assert.equal(
      wins.filter(([, count]) => count > 1),
      [],
    );
  });

  test(`every kit beats the ${type}, from a save at any time, and leaves unhurt by the altar and an exit`, () => {
    for (const kit of KIT_IDS) {
      const world = createWorld({ seed: '1', depth: 6, level: null, kit, boss: type });
      world.onward = arena(type).world.onward;
      step(world, { verb: 'hp', amount: 3000 });
      const bot = createBot('expert', kit);
      let twin = copyOf(world);
      const { isWon } = fightOut(world, () => {
        assert.not.ok(tilesUnder(world.level, world.heroes[0]) & Tile.solid);
        if (world.tick % 397 === 0) {
          assert.is(hashOf(twin), hashOf(world));
          twin = JSON.parse(JSON.stringify(world));
          checkShape(twin);
        }
        const input = bot(world);
        step(twin, input);
        return input;
      });
      assert.ok(isWon, kit);
      const events = [];
      const end = world.tick + 3000;
      while (world.depth === 6 && world.tick < end) events.push(...step(world, bot(world)));
      assert.equal([world.depth, ofType(events, 'choose').length], [7, 1], kit);
      const hurts = ofType(events, 'hit').filter(({ target }) => target === 'player');
      assert.ok(hurts.every(({ tags }) => tags.includes('overTime')));
    }
  });

  test(`in a bare hall the ${type} fights either hero, changes nothing, and can be killed`, () => {
    const { world, run } = prepared(`join; hp 5000; outfit 6; spawn ${type} 12`);
    world.heroes[1].x += tiles(20);
    assert.ok(ofType(run('wait 700'), 'hit').some(({ id }) => id === world.heroes[1].id));
    assert.equal([world.level.solids, world.level.revision], [[], 0]);
    assert.ok(fightOut(world, createBot('expert', '1')).isWon);
  });
}

test.run();
