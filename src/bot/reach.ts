// The bot's eye for distance: a rule of thumb for whether an attack would land.

import { ENEMIES } from '../content/enemies/bestiary.ts';
import { atTier, RANGE, type Tier } from '../content/weapons/weapon.ts';
import { type Point, percent, tiles } from '../core/units.ts';
import type { Enemy } from '../engine/actors/enemy.ts';
import { SIGHT } from '../engine/actors/senses.ts';
import type { Strike } from '../engine/combat/strike.ts';
import { type Grid, Tile, tilesUnder } from '../physics/grid.ts';
import { isClear } from '../physics/sweep.ts';
import { FEEL } from '../physics/walker.ts';

/** The strip that an attack covers: where it starts, how far it goes, and how far to each side. */
export interface Reach {
  start: number;
  length: number;
  spread: number;
}

/** Sideways or upright, with 0 for the other. */
export type Aim = Point;

const LONGEST_SHOT = tiles(8);

export function reachOf({ shape, reach, radius }: Strike, tier: Tier): Reach {
  if (shape === 'shot') return { start: reach, length: LONGEST_SHOT, spread: radius };
  const length = percent(reach, atTier(RANGE, tier));
  return { start: 0, length, spread: shape === 'sweep' ? percent(length, 35) : radius };
}

/** The way to aim from a point to hit an enemy, if there is one. */
export function aimAt(grid: Grid, from: Point, enemy: Enemy, reach: Reach): Aim | null {
  const aim = lineUp(grid, from, enemy, reach);
  if (!aim) return null;
  const { x, y } = from;
  const isLevel = Math.abs(enemy.y - y) < enemy.halfHeight;
  const isOpen =
    isClear(grid, x, y, x + aim.x * reach.start, y + aim.y * reach.start) &&
    isClear(grid, x, y, enemy.x, isLevel ? y : enemy.y);
  return isOpen ? aim : null;
}

function lineUp(grid: Grid, { x, y }: Point, enemy: Enemy, { length, spread }: Reach): Aim | null {
  const gapX = Math.abs(enemy.x - x) - enemy.halfWidth;
  const gapY = Math.abs(enemy.y - y) - enemy.halfHeight;
  if (gapY < spread && gapX < length) return { x: enemy.x < x ? -1 : 1, y: 0 };
  if (gapX >= spread || gapY >= length || Math.abs(enemy.y - y) > SIGHT.up) return null;
  // At a ladder, Up and Down climb.
  const body = { x, y, halfWidth: FEEL.halfWidth, halfHeight: FEEL.halfHeight };
  return tilesUnder(grid, body, 0, -1) & Tile.ladder ? null : { x: 0, y: Math.sign(enemy.y - y) };
}

/** Whether a light blow from this point would meet the enemy's shield. */
export const isGuarding = (enemy: Enemy, from: Point): boolean =>
  ENEMIES[enemy.type].shielded && enemy.guardBroken === 0 && (from.x - enemy.x) * enemy.facing >= 0;
