// The bot's eye for distance: a rule of thumb for whether an attack would land.
import { type Point, percent, tiles } from '../core/units.ts';
import { ENEMIES } from '../enemies/bestiary.ts';
import type { Enemy } from '../enemies/enemy.ts';
import type { Grid } from '../physics/grid.ts';
import { isClear } from '../physics/sweep.ts';
import type { Strike } from '../weapons/strike.ts';
import { atTier, RANGE, type Tier } from '../weapons/weapon.ts';

/** The strip that an attack covers: how far it goes, and how far to each side. */
export interface Reach {
  length: number;
  spread: number;
}

/** Sideways or upright, with 0 for the other. */
export type Aim = Point;

const LONGEST_SHOT = tiles(8);

export function reachOf({ shape, reach, girth }: Strike, tier: Tier): Reach {
  if (shape === 'shot') return { length: LONGEST_SHOT, spread: girth };
  const length = percent(reach, atTier(RANGE, tier));
  return { length, spread: shape === 'sweep' ? percent(length, 35) : girth };
}

/** The way to aim from a point to hit an enemy, if there is one. */
export function aimAt(grid: Grid, from: Point, enemy: Enemy, reach: Reach): Aim | null {
  const dx = enemy.x - from.x;
  const dy = enemy.y - from.y;
  const gapX = Math.abs(dx) - enemy.halfWidth;
  const gapY = Math.abs(dy) - enemy.halfHeight;
  if (gapY < reach.spread && gapX < reach.length) {
    const y = gapY < 0 ? from.y : enemy.y;
    return isClear(grid, from.x, from.y, enemy.x, y) ? { x: dx < 0 ? -1 : 1, y: 0 } : null;
  }
  if (gapX < reach.spread && gapY < reach.length)
    return isClear(grid, from.x, from.y, enemy.x, enemy.y) ? { x: 0, y: Math.sign(dy) } : null;
  return null;
}

/** Whether a light blow from this point would meet the enemy's shield. */
export const isGuarding = (enemy: Enemy, from: Point): boolean =>
  ENEMIES[enemy.type].shielded && enemy.guardBroken === 0 && (from.x - enemy.x) * enemy.facing >= 0;
