// Rehearsing is costly, so the chart of changed terrain keeps the moves that pass nowhere near a change.

import type { Cell } from '../../core/units.ts';
import type { Grid, Place } from '../../physics/grid.ts';
import { cellAt, SHAPES_MOVEMENT } from '../../physics/grid.ts';
import { chartOf } from './navigation.ts';
import type { Chart, Move } from './plan.ts';

/** In tiles: no move strays further than this from the box between its two ends. */
const STRAY = { across: 8, up: 5, down: 2 } as const;

/** Every move that it keeps still works, though it may lack a long one that a change has made possible. */
export function chartAfter(before: Chart, level: Grid): Chart {
  const chart = chartOf(level, before.daring, before.skilled);
  const { grid } = chart;
  const changes: Cell[] = [];
  for (let place = 0; place < grid.tiles.length; place++)
    if (((grid.tiles[place] as number) ^ (before.grid.tiles[place] as number)) & SHAPES_MOVEMENT)
      changes.push(cellAt(grid, place));
  for (let place = 0; place < grid.tiles.length; place++) {
    const moves = before.moves[place];
    if (moves && !passNear(grid, place, moves, changes)) chart.moves[place] = moves;
  }
  return chart;
}

function passNear(grid: Grid, from: Place, moves: readonly Move[], cells: Cell[]): boolean {
  let { x: left, y: bottom } = cellAt(grid, from);
  let [right, top] = [left, bottom];
  for (const { to } of moves) {
    const { x, y } = cellAt(grid, to);
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [bottom, top] = [Math.min(bottom, y), Math.max(top, y)];
  }
  return cells.some(
    ({ x, y }) =>
      x >= left - STRAY.across &&
      x <= right + STRAY.across &&
      y >= bottom - STRAY.down &&
      y <= top + STRAY.up,
  );
}
