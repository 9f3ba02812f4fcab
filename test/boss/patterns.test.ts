import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { fightOf } from '../../src/content/bosses/vitium/turns/state.ts';
import { Button } from '../../src/core/buttons.ts';
import { TILE } from '../../src/core/units.ts';
import { ENEMIES } from '../../src/engine/actors/enemy-definition.ts';
import { copyOf } from '../../src/engine/world.ts';
import { step } from '../../src/run/step.ts';
import { arena, BOSS_DEPTHS, enterPhase, startTurn } from '../support/arena.ts';
import { upTo } from '../support/play.ts';
import { ofType } from '../support/scene.ts';

const REACTION = 20;
/** A dodge must still work when it comes this many ticks late. */
const SLACK = 4;
/** A turn, and time for the last of what it set off to pass. */
const AFTERMATH = 190;

/** Where the player and the boss stand. The arenas' floors run from column 2 to column 37. */
function standings({ range, room = 0 }, { halfWidth }) {
  const [left, right] = [2 * TILE, 38 * TILE];
  const furthest = Math.min(range, right - left - halfWidth - 400);
  const farBoss = Math.max(26 * TILE, left + 400 + furthest);
  return {
    'under it': [20_000, 20_000],
    near: [17_500, 20_000],
    'near, on its right': [22_500, 20_000],
    midway: [26_000 - Math.round(furthest / 2), 26_000],
    'at its longest range': [farBoss - furthest, farBoss],
    'cornered on the left': [left + 400, left + 400 + Math.max(room, 3 * TILE)],
    'between it and a wall': [
      left + 400 + Math.max(room - 3 * TILE, TILE),
      left + 400 + Math.max(room, 4 * TILE),
    ],
    'cornered on the right': [right - 400, right - 400 - Math.max(room, Math.min(range, 8 * TILE))],
  };
}

/** Plans as lists of [button, ticks], so that no two keys are ever down together. */
function* plans() {
  const sides = [Button.left, Button.right];
  const jump = [Button.jump, 1];
  const run = (side, ticks) => [side, ticks];
  const wait = (ticks) => [0, ticks];
  const pauses = upTo(24).map((index) => wait(4 * index));
  for (const side of sides) {
    for (const ticks of upTo(20).map((index) => 1 + 3 * index)) {
      yield [run(side, ticks)];
      yield [run(side, ticks), [Button.dash, 1]];
    }
  }
  for (const pause of pauses) yield [pause, jump];
  for (const pause of pauses) yield [pause, jump, wait(41), jump];
  for (const side of sides) {
    for (const pause of pauses) {
      yield [
        run(side, 13),
        pause,
        run(
          sides.find((other) => other !== side),
          13,
        ),
      ];
      yield [pause, jump, run(side, 36)];
      yield [run(side, 24), pause, jump];
      yield [pause, run(side, 1), [Button.dash, 1], run(side, 30)];
    }
  }
}

const PLANS = [...plans()];

/** The hits that the player takes from a pattern, and from all that it stirs up in the arena. */
function playOut(start, plan, delay) {
  const world = copyOf(start);
  fightOf(world.enemies[0]).clock = AFTERMATH + 1;
  const buttons = [[0, delay], ...plan].flatMap(([button, ticks]) => Array(ticks).fill(button));
  const hits = [];
  for (const tick of upTo(AFTERMATH)) {
    hits.push(...ofType(step(world, buttons[tick] ?? 0), 'hit').filter(({ id }) => id === 0));
    if (plan.length > 0 && hits.length > 0) break;
  }
  return hits;
}

/** Plans that have worked, the latest first: one of them usually works again, which saves time. */
const proven = [];

function canDodge(world) {
  const works = (plan, late) => playOut(world, plan, REACTION + late).length === 0;
  const plan = [...new Set([...proven, ...PLANS])].find((it) => works(it, 0) && works(it, SLACK));
  if (plan) proven.unshift(plan);
  return plan !== undefined;
}

function faultsOf(world, type, { name }) {
  const shown = startTurn(world, ({ pattern }) => pattern === name).value;
  const hits = playOut(world, [], 0);
  const dealt = hits.filter(({ by }) => by === type).map(({ damage }) => damage);
  // A player whom the arena has just hit is safe from the blow.
  const isSpared = dealt.length === 0 && ['darts', 'liveWater'].includes(hits[0]?.by);
  return [
    ...(isSpared || String(dealt) === String(shown) ? [] : [`${shown} shown, [${dealt}] dealt`]),
    ...(canDodge(world) ? [] : ['no dodge']),
  ];
}

for (const type of Object.keys(BOSS_DEPTHS)) {
  const kind = ENEMIES[type];
  const arenas = [1, 2, 3].map((phase) => {
    const { world } = arena(type);
    enterPhase(world, phase);
    return world;
  });

  for (const pattern of kind.turns.patterns) {
    test(`${type}'s ${pattern.name} deals the number shown, and can be dodged one key at a time`, () => {
      assert.ok(pattern.windup >= 48);
      const faults = [];
      for (const start of arenas.slice(pattern.phase - 1)) {
        for (const [where, [playerX, bossX]] of Object.entries(standings(pattern, kind))) {
          const world = copyOf(start);
          const [boss] = world.enemies;
          world.heroes[0].x = playerX;
          boss.x = bossX;
          for (const fault of faultsOf(world, type, pattern))
            faults.push(`phase ${fightOf(boss).mind.phase}, ${where}: ${fault}`);
        }
      }
      assert.equal(faults, []);
    });
  }

  test(`${type} has an attack for any distance from the start, and gains more with each phase`, () => {
    const inPhase = (phase) => kind.turns.patterns.filter((pattern) => pattern.phase === phase);
    assert.ok(inPhase(1).some(({ range }) => range > 1024 * TILE));
    const mostRoom = Math.max(...kind.turns.patterns.map(({ room = 0 }) => room));
    assert.ok(inPhase(1).some(({ range, room }) => !room && range >= mostRoom));
    assert.ok(inPhase(2).length > 0 && inPhase(3).length > 0);
    assert.ok(kind.turns.patterns.length >= 5);
  });
}

test('a cornered player is never dealt a pattern that needs room to escape', () => {
  const { world, boss, player, kind } = arena('vitium');
  const roomy = kind.turns.patterns.filter(({ room }) => room).map(({ name }) => name);
  Object.assign(boss, { x: 6 * TILE, hp: 1 });
  player.x = 2400;
  assert.throws(() => startTurn(world, ({ pattern }) => roomy.includes(pattern)), /never chose/);
  assert.ok(startTurn(world, ({ move }) => move === 'attack').pattern);
});

test.run();
