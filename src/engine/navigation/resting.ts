// Where a walker can stay.

import type { Cell } from '../../core/units.ts';
import { tileOf } from '../../core/units.ts';
import type { Grid } from '../../physics/grid.ts';
import { bearsWeight, feetRow, isLadder, Tile, tileAt } from '../../physics/grid.ts';
import type { Walker } from '../../physics/walker.ts';
import { walkerAt } from '../../physics/walker.ts';

export const canStand = (grid: Grid, x: number, y: number): boolean =>
  !(tileAt(grid, x, y) & (Tile.solid | Tile.hazard)) && bearsWeight(grid, x, y - 1);

/** Whether a hero can stay in a cell unharmed, on their feet or on a ladder. */
export const canRest = (grid: Grid, x: number, y: number): boolean =>
  isLadder(grid, x, y) || canStand(grid, x, y);

export function walkerResting(grid: Grid, cell: Cell): Walker {
  const walker = walkerAt(cell);
  walker.grounded = canStand(grid, cell.x, cell.y);
  walker.climbing = !walker.grounded && isLadder(grid, cell.x, cell.y);
  return walker;
}

/** The cell where a walker rests, if it does. One that overhangs an edge counts as on it. */
export function restingCell(grid: Grid, walker: Walker): Cell | null {
  if (!walker.grounded && !walker.climbing) return null;
  const near = tileOf(walker.x);
  const far = tileOf(walker.x - walker.halfWidth) + tileOf(walker.x + walker.halfWidth - 1) - near;
  const holds = walker.climbing ? canRest : canStand;
  for (const y of [tileOf(walker.y), feetRow(walker), feetRow(walker) + 1]) {
    if (holds(grid, near, y)) return { x: near, y };
    if (holds(grid, far, y)) return { x: far, y };
  }
  return null;
}
