// What the Warden and the Sexton both promise.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBot } from '../../src/bot/bot.ts';
import { bossOf } from '../../src/content/bosses/boss.ts';
import { KIT_IDS } from '../../src/content/kits/kits.ts';
import { Button } from '../../src/core/buttons.ts';
import { tiles } from '../../src/core/units.ts';
import { bossIn } from '../../src/engine/encounters/members.ts';
import { copyOf, hashOf } from '../../src/engine/world.ts';
import { Tile, tilesUnder } from '../../src/physics/grid.ts';
import { createWorld } from '../../src/run/floors.ts';
import { step } from '../../src/run/step.ts';
import { checkShape } from '../../src/storage/world-check.ts';
import { frameOf } from '../../src/ui/frame.ts';
import { lessonOf } from '../../src/ui/text/lesson-of-death.ts';
import { arena } from '../support/arena.ts';
import { prepared, upTo } from '../support/play.ts';
import { blowsTo, ofType } from '../support/scene.ts';
import { begin, facing, mashingDash, pogoing } from '../support/strings.ts';
import { fightOut, holding } from './policies.ts';

const { left, right, jump, dash, light, heavy } = Button;
const times = (ticks, buttons) => Array(ticks).fill(buttons);

/** With the boss to the right. Each is tried at each of these many ticks before the blow. */
const ANSWERS = {
  'dash in': [right | dash],
  'dash out': [left | dash],
  jump: [jump],
  'back away': times(30, left),
};
const LEADS = [2, 9, 16, 23];
const DISTANCES = [2, 5];

/** Whether the pattern that is under way lands, on a copy of the world. */
function lands(original, buttons) {
  const world = copyOf(original);
  const boss = bossIn(world);
  for (let tick = 0; world.hitboxes.some(({ owner }) => owner === boss.id); tick++) {
    boss.rest = 99;
    if (blowsTo(step(world, buttons[tick] ?? 0), 'player').length > 0) return true;
  }
  return false;
}

/** Each pattern, from each distance at which it would strike a player who stood still. */
const threatsOf = (type) =>
  bossOf(type)
    .patterns.flatMap((pattern) =>
      DISTANCES.map((distance) => {
        const made = facing(type, 23 - distance, 23);
        begin(made, pattern.name);
        return { ...made, pattern, distance };
      }),
    )
    .filter(({ world }) => lands(world, []));

const LAZY_WAYS = {
  'holding the sword': ['weapon sword', holding(light, tiles(2.4))],
  'hugging with the knife': ['weapon knife', holding(light, tiles(0.3))],
  'holding a spin': ['weapon sword; upgrade sword', holding(heavy, tiles(2))],
  'holding the bow': ['weapon bow', holding(light)],
  'bouncing on his head': ['weapon sword', pogoing],
  'mashing dash': ['give razor; give zephyr; give flashstep', mashingDash],
};

for (const type of ['warden', 'sexton']) {
  test(`each of the ${type}'s patterns is labelled, can be dodged, and is explained at a death`, () => {
    for (const { world, player, pattern, distance, run } of threatsOf(type)) {
      const { name, windup, answer } = pattern;
      const ways = upTo(20).flatMap((wait) =>
        [
          [jump],
          times(16, left),
          times(40, left),
          times(40, right),
          [...times(30, right), jump],
        ].map((way) => [...times(12 + 3 * wait, 0), ...way]),
      );
      assert.ok(
        ways.some((way) => !lands(world, way)),
        `${name} from ${distance}, with no dash`,
      );
      const shown = Number(frameOf(world).match(`${name.toUpperCase()} (\\d+)`)?.[1]);
      player.hp = shown;
      player.effects = [];
      assert.equal(blowsTo(run(`wait ${windup + 50}`), 'player'), [shown], name);
      assert.ok(lessonOf(world).endsWith(`${answer}.`), name);
    }
  });

  test(`no one answer avoids more than half of the ${type}'s blows`, () => {
    const threats = threatsOf(type);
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

  test(`a ledge is no refuge from the ${type}`, () => {
    const hall = [
      ...times(4, '.'.repeat(30)),
      '.........@'.padEnd(30, '.'),
      '.......====='.padEnd(30, '.'),
      ...times(4, '.'.repeat(30)),
      '#'.repeat(30),
    ];
    const { run, player } = prepared(`hp 5000; spawn ${type} 6 -5`, hall.join('\n'));
    const { x, y } = player;
    const events = run('wait 1800', () => Object.assign(player, { x, y, push: 0 }));
    const [made, landed] = [ofType(events, 'intent').length, blowsTo(events, 'player').length];
    assert.ok(landed >= made / 2 && landed > 8, `${landed} of ${made}`);
  });

  test(`no lazy way beats the ${type} more than 1 time in 5`, () => {
    const wins = Object.entries(LAZY_WAYS).map(([way, [lines, policy]]) => {
      const won = upTo(5).filter((seed) => {
        const { world, run } = arena(type, `${seed}`);
        run(`outfit 3; ${lines}`);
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

  test(`every kit can beat the ${type}, with no one left in rock, from a save at any time`, () => {
    for (const kit of KIT_IDS) {
      const world = createWorld({ seed: '1', depth: 3, level: null, kit, boss: type });
      step(world, { verb: 'hp', amount: 3000 });
      const bot = createBot('expert', kit);
      let twin = copyOf(world);
      const { isWon } = fightOut(world, () => {
        for (const body of [...world.heroes, ...world.enemies])
          assert.not.ok(tilesUnder(world.level, body) & Tile.solid, body.type);
        if (world.tick % 97 === 0) {
          assert.is(hashOf(twin), hashOf(world));
          twin = JSON.parse(JSON.stringify(world));
          checkShape(twin);
        }
        const input = bot(world);
        step(twin, input);
        return input;
      });
      assert.ok(isWon, kit);
    }
  });

  test(`once the ${type} is dead nothing hurts, and the altar and an exit can be reached`, () => {
    const { world, run, boss, player } = arena(type);
    run('hp 3000; wait 700');
    boss.hp = 0;
    const bot = createBot('expert', '1');
    const events = [];
    while (world.depth === 3 && world.tick < 4000) events.push(...step(world, bot(world)));
    assert.equal([world.depth, ofType(events, 'choose').length], [4, 1]);
    assert.not.ok(ofType(events, 'hit').some(({ id }) => id === player.id));
  });

  test(`in a bare hall the ${type} fights two heroes, moves no rock, and can be killed`, () => {
    const { world, run } = prepared(`join; hp 5000; outfit 6; spawn ${type} 12`);
    const before = [...world.level.tiles].map((flags) => flags & Tile.solid);
    world.heroes[1].x += tiles(20);
    assert.ok(ofType(run('wait 400'), 'hit').some(({ id }) => id === world.heroes[1].id));
    assert.ok(fightOut(world, createBot('expert', '1')).isWon);
    assert.equal(
      world.level.tiles.map((flags) => flags & Tile.solid),
      before,
    );
  });
}

test.run();
