// A boss's part of a tick. Each turn is a telegraph, the act, and a recovery.

import { stream } from '../../core/random.ts';
import { countDown, facingOf, tiles } from '../../core/units.ts';
import type { Enemy } from '../../engine/actors/enemy.ts';
import type { EnemyDefinition, EnemyDetails } from '../../engine/actors/enemy-definition.ts';
import { ENEMIES, enemy } from '../../engine/actors/enemy-definition.ts';
import type { Fight } from '../../engine/actors/fight.ts';
import { face, LONGEST_DROP, speedOf, stepToward } from '../../engine/actors/locomotion.ts';
import { windUp } from '../../engine/actors/wind-up.ts';
import { requireAtLeast } from '../../engine/definitions.ts';
import { times } from '../../engine/effects/modifiers.ts';
import { isHidden } from '../../engine/effects/stats.ts';
import { emit, type World } from '../../engine/world.ts';
import { bodyOf } from '../../physics/body.ts';
import { sweepX } from '../../physics/sweep.ts';
import { phaseAfter } from './decision.ts';
import type { BossDefinition } from './definition.ts';
import { beginTurn, carryOut, newFight } from './fight.ts';

const STAND_OFF = tiles(3);
const RECOVERY = 20;
const LONGEST_RETREAT = tiles(10);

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
    modifiers: [times('statusTime', STATUS_TIME), ...(details.modifiers ?? [])],
    setUp(self) {
      self.fight = newFight();
    },
    think: (world, self) => runBoss(world, self, self.fight as Fight, rules),
  });
  return { ...definition, boss: rules };
}

function runBoss(world: World, enemy: Enemy, fight: Fight, rules: BossDefinition): void {
  const kind = ENEMIES[enemy.type];
  const { player } = world;
  if (!isHidden(player)) {
    enemy.seenX = player.x;
    enemy.seenY = player.y;
  }
  enemy.vx = 0;
  fight.clock = countDown(fight.clock);
  notePhase(world, enemy, fight);

  if (fight.clock === 0) startTurn(world, enemy, fight, rules);
  else if (enemy.windup > 0) {
    if (--enemy.windup > 0 || !fight.intent) return;
    carryOut(enemy, fight, fight.intent);
    announce(world, 'act', enemy, fight);
  } else if (enemy.lunge === 0) {
    enemy.rest = countDown(enemy.rest);
    if (enemy.rest > 0 || fight.turn === 0) return;
    face(enemy, kind);
    if (Math.abs(enemy.seenX - enemy.x) > STAND_OFF)
      stepToward(world.level, enemy, enemy.facing, speedOf(world, enemy), LONGEST_DROP);
  }
}

/** The look and the line change with the blow that crosses a mark, ahead of the next decision. */
function notePhase(world: World, enemy: Enemy, { mind }: Fight): void {
  const phase = phaseAfter(mind.phase, enemy.hp, enemy.maxHp);
  if (phase === mind.phase) return;
  mind.phase = phase;
  emit(world, { type: 'phase', boss: enemy.type, phase });
}

function startTurn(world: World, enemy: Enemy, fight: Fight, boss: BossDefinition): void {
  const kind = ENEMIES[enemy.type];
  const distance = Math.abs(enemy.seenX - enemy.x);
  const { halfWidth, halfHeight } = world.player;
  const seen = bodyOf({ x: enemy.seenX, y: enemy.seenY, halfWidth, halfHeight });
  const away = facingOf(enemy.seenX - enemy.x, enemy.facing);
  const sight = {
    hp: enemy.hp,
    maxHp: enemy.maxHp,
    armour: enemy.armour,
    attack: kind.damage,
    playerHp: world.player.hp,
    distance,
    room: distance + Math.abs(sweepX(world.level, seen, away * LONGEST_RETREAT)),
  };
  const random = stream(world.seed, 'combat', world.depth, enemy.id, fight.turn);
  const pattern = beginTurn(boss, fight, sight, random);
  face(enemy, kind);
  const assault = pattern ?? { attack: [], aim: 'level', windup: fight.telegraph };
  windUp(world, enemy, { ...assault, rest: RECOVERY });
  announce(world, 'intent', enemy, fight);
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
