// A death to a boss names the attack and its answer, and doing as the answer says does dodge it.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { turnRulesOf } from '../../src/content/bosses/vitium/turns/definition.ts';
import { BOSS_IDS } from '../../src/content/enemies/bestiary.ts';
import { Button } from '../../src/core/buttons.ts';
import { copyOf } from '../../src/engine/world.ts';
import { step } from '../../src/run/step.ts';
import { lessonOf } from '../../src/ui/text/lesson-of-death.ts';
import { arena, enterPhase, startTurn } from '../support/arena.ts';
import { upTo } from '../support/play.ts';

const { left, right, jump } = Button;
const REACTION = 20;
const NEAR = 2500;
const TURN = 149;

/** By an answer's words, ways of following it, as [button, ticks]. The boss is to the right. */
const WAYS = [
  [
    /^jump twice/,
    upTo(20).map((n) => [
      [0, 4 * n],
      [jump, 1],
      [0, 45],
      [jump, 1],
    ]),
  ],
  [
    /^jump/,
    upTo(20).map((n) => [
      [0, 4 * n],
      [jump, 1],
    ]),
  ],
  [
    /and back onto it/,
    upTo(10).map((n) => [
      [left, 16],
      [0, 30 + 5 * n],
      [right, 16],
    ]),
  ],
  [/^step/, upTo(5).flatMap((n) => [[[left, 8 + 3 * n]], [[right, 8 + 3 * n]]])],
  [/^(back|run)/, upTo(8).map((n) => [[left, 10 + 8 * n]])],
];

/** Whether the boss's own blow lands. What it stirs up in the arena has lessons of its own. */
function isStruck(world, way) {
  const [{ type }] = world.enemies;
  const buttons = [[0, REACTION], ...way].flatMap(([button, ticks]) => Array(ticks).fill(button));
  return upTo(TURN).some((tick) =>
    step(world, buttons[tick] ?? 0).some(({ target, by }) => target === 'player' && by === type),
  );
}

for (const type of BOSS_IDS)
  for (const { name, answer, phase, range } of turnRulesOf(type)?.patterns ?? [])
    test(`${type}'s ${name}: ${answer}`, () => {
      const [, ways] = WAYS.find(([words]) => words.test(answer));
      for (const distance of [NEAR, Math.min(range, 7000)]) {
        const { world, boss, player } = arena(type);
        enterPhase(world, phase);
        boss.x = 26_000;
        player.x = boss.x - distance;
        startTurn(world, ({ pattern }) => pattern === name);
        assert.ok(
          ways.some((way) => !isStruck(copyOf(world), way)),
          `from ${distance}`,
        );
        if (distance !== NEAR) continue;
        player.hp = 1;
        assert.ok(isStruck(world, []));
        assert.match(lessonOf(world), new RegExp(`its ${name}\\. When .*, ${answer}\\.$`));
      }
    });

test.run();
