// A boss's part of a tick. Each turn is a telegraph, the act, and a recovery.

import { stream } from '../../core/random.ts';
import { countDown, tiles } from '../../core/units.ts';
import type { Actor } from '../../engine/actors/actor.ts';
import { PLAYER_ID } from '../../engine/actors/actor.ts';
import type { Enemy } from '../../engine/actors/enemy.ts';
import type { EnemyDefinition, EnemyDetails } from '../../engine/actors/enemy-definition.ts';
import { ENEMIES, enemy } from '../../engine/actors/enemy-definition.ts';
import type { Fight } from '../../engine/actors/fight.ts';
import { face, LONGEST_DROP, speedOf, stepToward } from '../../engine/actors/locomotion.ts';
import { shake } from '../../engine/actors/senses.ts';
import { windUp } from '../../engine/actors/wind-up.ts';
import { requireAtLeast } from '../../engine/definitions.ts';
import type { Encounter } from '../../engine/effects/modifiers.ts';
import { times } from '../../engine/effects/modifiers.ts';
import { emit, type World } from '../../engine/world.ts';
import { disarmArena } from './change-arena.ts';
import type { BossDefinition } from './definition.ts';
import { beginTurn, carryOut, newFight } from './fight.ts';
import { beginBlow, followBlow, notePhase, stopAtMark } from './phases.ts';
import { situationOf, watchPlayer } from './situation.ts';

const STAND_OFF = tiles(3);
const RECOVERY = 20;
const SHAKE_RANGE = tiles(7);
/** Percent of the damage of hazards, traps and props that a boss takes. */
const TERRAIN_DAMAGE = 200;

const SHORTEST_TELEGRAPH = 48;
/** Percent of a status's time that a boss feels it for. */
const STATUS_TIME = 50;

export type Boss = EnemyDefinition & { boss: BossDefinition };

/** An enemy that fights in turns. */
export function boss({ boss: rules, ...details }: EnemyDetails & { boss: BossDefinition }): Boss {
  requireAtLeast(SHORTEST_TELEGRAPH, details.name, {
    windup: rules.patterns.map(({ windup }) => windup),
  });
  requireAtLeast(0, details.name, { defence: rules.phases.map(({ defence }) => defence) });
  const definition = enemy({
    ...details,
    modifiers: [
      times('statusTime', STATUS_TIME),
      times('damageTaken', TERRAIN_DAMAGE, isFromTerrain),
      ...(details.modifiers ?? []),
    ],
    on: {
      hurt: ({ world, self }) => stopAtMark(world, self, rules),
      die: ({ world }) => disarmArena(world, rules.phases[2].arena ?? ''),
    },
    setUp(self) {
      self.fight = newFight();
    },
    think: (world, self) => runBoss(world, self, self.fight as Fight, rules),
  });
  return { ...definition, boss: rules };
}

const isFromTerrain = (_: Actor, encounter: Encounter | undefined): boolean =>
  encounter !== undefined &&
  encounter.hit.owner !== PLAYER_ID &&
  !encounter.hit.tags.includes('overTime');

function runBoss(world: World, enemy: Enemy, fight: Fight, rules: BossDefinition): void {
  const kind = ENEMIES[enemy.type];
  watchPlayer(world, enemy);
  enemy.vx = 0;
  fight.clock = countDown(fight.clock);
  notePhase(world, enemy, rules);
  followBlow(world, enemy, fight.clock === 0);

  if (fight.clock === 0) startTurn(world, enemy, fight, rules);
  else if (enemy.windup > 0) {
    if (--enemy.windup === 0) act(world, enemy, fight, rules);
  } else if (enemy.lunge === 0) {
    enemy.rest = countDown(enemy.rest);
    if (enemy.rest > 0 || fight.turn === 0) return;
    face(enemy, kind);
    if (Math.abs(enemy.seenX - enemy.x) > STAND_OFF)
      stepToward(world.level, enemy, enemy.facing, speedOf(world, enemy), LONGEST_DROP);
  }
}

function startTurn(world: World, enemy: Enemy, fight: Fight, boss: BossDefinition): void {
  const kind = ENEMIES[enemy.type];
  face(enemy, kind);
  const random = stream(world.seed, 'combat', world.depth, enemy.id, fight.turn);
  const pattern = beginTurn(boss, fight, situationOf(world, enemy), random);
  const assault = pattern ?? { attack: [], aim: 'level', windup: fight.telegraph };
  windUp(world, enemy, { ...assault, rest: RECOVERY });
  announce(world, 'intent', enemy, fight);
}

function act(world: World, enemy: Enemy, fight: Fight, boss: BossDefinition): void {
  if (!fight.intent) return;
  carryOut(enemy, fight, fight.intent);
  announce(world, 'act', enemy, fight);
  if (fight.intent.move !== 'attack') return;
  beginBlow(enemy);
  if (boss.patterns.find(({ name }) => name === fight.pattern)?.shakes)
    shake(world, enemy, SHAKE_RANGE);
}

function announce(
  world: World,
  type: 'intent' | 'act',
  enemy: Enemy,
  { intent, mind, pattern }: Fight,
): void {
  if (!intent) return;
  const { move, value, duration } = intent;
  emit(world, {
    type,
    boss: enemy.type,
    move,
    phase: mind.phase,
    value,
    duration,
    pattern: move === 'attack' ? pattern : null,
  });
}
