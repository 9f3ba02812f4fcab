import { countDown, isWithin, type Point, seconds, tiles } from '../../core/units.ts';
import type { Grid } from '../../physics/grid.ts';
import { isClear } from '../../physics/sweep.ts';
import type { Enemy } from './enemy.ts';

/** The camera keeps at least this much in view at 80x24, so no attack starts off the screen. */
export const SIGHT = { across: tiles(12), up: tiles(5.5) } as const;

const MEMORY = seconds(3);
/** A moment of surprise, on top of any telegraph. */
const STARTLE = 20;
/** Lines of sight are the costly part, so each enemy checks its own on every few ticks only. */
const GLANCE_EVERY = 5;

/** Looks for the player, who is null while invisible. True when it has just noticed them. */
export function watch(grid: Grid, enemy: Enemy, player: Point | null, tick: number): boolean {
  enemy.alert = player ? countDown(enemy.alert) : 0;
  if (!player || !isWithin(SIGHT, player.x - enemy.x, player.y - enemy.y)) {
    enemy.sees = false;
    return false;
  }
  if ((tick + enemy.id) % GLANCE_EVERY === 0) enemy.sees = canSee(grid, enemy, player);
  return enemy.sees && alarm(enemy, player);
}

export const canSee = (grid: Grid, enemy: Enemy, player: Point): boolean =>
  isClear(grid, enemy.x, enemy.y, player.x, player.y);

/** Sets it hunting. True if it was not already. */
export function alarm(enemy: Enemy, player: Point): boolean {
  const surprised = enemy.alert === 0;
  if (surprised) enemy.rest = Math.max(enemy.rest, STARTLE);
  enemy.alert = MEMORY;
  enemy.seenX = player.x;
  enemy.seenY = player.y;
  return surprised;
}
