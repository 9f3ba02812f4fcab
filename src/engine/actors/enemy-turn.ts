// An enemy's part of a tick: look, wind up, strike, rest, and otherwise get about.

import type { Point } from '../../core/units.ts';
import { countDown, isWithin, tiles } from '../../core/units.ts';
import { fall, moveBody } from '../../physics/body.ts';
import { FOOTING, Tile } from '../../physics/grid.ts';
import { isHidden } from '../effects/stats.ts';
import { trigger } from '../effects/triggers.ts';
import type { World } from '../world.ts';
import { emit } from '../world.ts';
import { about } from './actor.ts';
import type { Enemy } from './enemy.ts';
import type { EnemyAction, EnemyDefinition } from './enemy-definition.ts';
import { ENEMIES } from './enemy-definition.ts';
import { face, LOCOMOTION } from './locomotion.ts';
import { canSee, watch } from './senses.ts';
import { windUp } from './wind-up.ts';

/** Beyond this, an enemy that has nothing to do is left as it is. */
const ACTIVE_RANGE = { across: tiles(26), up: tiles(14) };
/** It stands for this long after its action, then moves while the rest of the pause runs out. */
const CATCH_BREATH = 25;

export function runEnemies(world: World): void {
  const target = isHidden(world.player) ? null : world.player;
  for (const enemy of world.enemies) {
    if (isDormant(world, enemy)) continue;
    const kind = ENEMIES[enemy.type];
    if (kind.think) kind.think(world, enemy);
    else think(world, enemy, kind, target);
    if (enemy.lunge > 0 && enemy.windup === 0) enemy.lunge--;
    else travel(world, enemy, kind);
  }
}

const isDormant = ({ player }: World, enemy: Enemy): boolean =>
  !isWithin(ACTIVE_RANGE, player.x - enemy.x, player.y - enemy.y) &&
  enemy.alert + enemy.windup + enemy.lunge === 0 &&
  enemy.vy === 0 &&
  enemy.fight === null;

function think(world: World, enemy: Enemy, kind: EnemyDefinition, target: Point | null): void {
  const { level } = world;
  const { action } = kind;
  enemy.vx = 0;
  if (kind.moves === 'flies') enemy.vy = 0;
  if (!action) return;
  if (watch(level, enemy, target, world.tick)) emit(world, { type: 'notice', ...about(enemy) });

  if (enemy.windup > 0) {
    if (--enemy.windup === 0) release(world, enemy, action);
    return;
  }
  if (enemy.lunge > 0) return;
  enemy.rest = countDown(enemy.rest);
  if (enemy.rest > CATCH_BREATH) return;
  if (enemy.rest === 0 && isReady(world, enemy, kind, action)) {
    windUp(world, enemy, action);
    emit(world, { type: 'windup', ...about(enemy) });
  } else LOCOMOTION[kind.moves](level, enemy, kind);
}

function isReady(world: World, enemy: Enemy, kind: EnemyDefinition, action: EnemyAction): boolean {
  const { player } = world;
  const steady = enemy.grounded || enemy.hanging || kind.moves === 'flies';
  const inRange =
    Math.abs(player.x - enemy.x) <= action.range && Math.abs(player.y - enemy.y) <= action.band;
  if (!enemy.sees || !steady || !inRange) return false;
  if (kind.turnTicks > 0 && (player.x - enemy.x) * enemy.facing < 0) return false;
  if (action.isUseful?.(world, enemy) === false) {
    enemy.rest = CATCH_BREATH;
    return false;
  }
  return canSee(world.level, enemy, player) && face(enemy, kind);
}

function release(world: World, enemy: Enemy, action: EnemyAction): void {
  if (enemy.lunge > 0) enemy.hanging = false;
  action.perform?.(world, enemy);
  trigger(world, enemy, 'act', {});
}

function travel({ level, player }: World, enemy: Enemy, kind: EnemyDefinition): void {
  if (enemy.hanging) return;
  const flies = kind.moves === 'flies';
  if (!flies) fall(enemy);
  // A boss comes down through platforms, or it would be stranded by its own leap.
  const descends = enemy.fight !== null && player.y < enemy.y - enemy.halfHeight;
  moveBody(level, enemy, flies || descends ? Tile.solid : FOOTING);
}
