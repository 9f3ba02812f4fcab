import type { EnemyId } from '../../content/enemies/bestiary.ts';
import { LIMITS } from '../../core/limits.ts';
import { type Cell, facingOf } from '../../core/units.ts';
import { entityCount, type World } from '../world.ts';
import { createEnemy, type Enemy } from './enemy.ts';

export const isCrowded = (world: World): boolean => entityCount(world) >= LIMITS.entities;

/** Adds an enemy that faces the player. Null where the world is full, or it fits nowhere near. */
export function addEnemy(world: World, type: EnemyId, cell: Cell): Enemy | null {
  const enemy = isCrowded(world) ? null : createEnemy(world.level, world.nextId, type, cell);
  if (!enemy) return null;
  world.nextId++;
  enemy.facing = facingOf(world.player.x - enemy.x, enemy.facing);
  world.enemies.push(enemy);
  return enemy;
}
