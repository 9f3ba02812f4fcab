// A boss's part of a tick. Each turn is a telegraph, the act, and a recovery.

import { stream } from '../../../../core/random.ts';
import { countDown, tiles } from '../../../../core/units.ts';
import type { Enemy } from '../../../../engine/actors/enemy.ts';
import { ENEMIES } from '../../../../engine/actors/enemy-definition.ts';
import { face, LONGEST_DROP, speedOf, stepToward } from '../../../../engine/actors/locomotion.ts';
import { shake } from '../../../../engine/actors/senses.ts';
import { targetOf } from '../../../../engine/actors/targets.ts';
import { windUp } from '../../../../engine/actors/wind-up.ts';
import { notePhase } from '../../../../engine/encounters/course.ts';
import type { Encounter } from '../../../../engine/encounters/encounter.ts';
import { encounterOf } from '../../../../engine/encounters/members.ts';
import type { World } from '../../../../engine/world.ts';
import { emit } from '../../../../engine/world.ts';
import type { TurnRules } from './definition.ts';
import { beginTurn, carryOut } from './fight.ts';
import { situationOf, watchTarget } from './situation.ts';
import type { Fight } from './state.ts';

const STAND_OFF = tiles(3);
const RECOVERY = 20;
const SHAKE_RANGE = tiles(7);
export function runTurn(world: World, enemy: Enemy<Fight>, rules: TurnRules): void {
  const fight = enemy.state;
  const kind = ENEMIES[enemy.type];
  watchTarget(world, targetOf(world, enemy), enemy);
  enemy.vx = 0;
  // Its first turn waits for its entrance.
  if (fight.turn === 0) fight.clock ||= enemy.rest;
  fight.clock = countDown(fight.clock);
  notePhase(world, encounterOf(world, enemy) as Encounter);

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

function startTurn(world: World, enemy: Enemy, fight: Fight, boss: TurnRules): void {
  const kind = ENEMIES[enemy.type];
  face(enemy, kind);
  const random = stream(world.seed, 'combat', world.depth, enemy.id, fight.turn);
  const pattern = beginTurn(boss, fight, situationOf(world, targetOf(world, enemy), enemy), random);
  const assault = pattern ?? { attack: [], aim: 'level', windup: fight.telegraph };
  windUp(world, enemy, { ...assault, rest: RECOVERY });
  announce(world, 'intent', enemy, fight);
}

function act(world: World, enemy: Enemy, fight: Fight, boss: TurnRules): void {
  if (!fight.intent) return;
  carryOut(enemy, fight);
  announce(world, 'act', enemy, fight);
  if (fight.intent.move !== 'attack') return;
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
