// Trying moves on a copy of a walker, with the solids near it going on as they really will.

import type { Buttons } from '../core/buttons.ts';
import { POGO } from '../core/buttons.ts';
import { tiles } from '../core/units.ts';
import type { Box } from './box.ts';
import { gapAcross, gapUp } from './box.ts';
import { copiesOf } from './broad-phase.ts';
import { moveSolids } from './carrying.ts';
import type { Grid } from './grid.ts';
import { withSolids } from './grid.ts';
import { trackOf } from './solid.ts';
import type { Mobility, Walker } from './walker.ts';
import { FEEL, walk } from './walker.ts';

/** Further than a walker gets in the time that anyone looks ahead. */
const NEAR = tiles(24);

/** The grid to try moves on. It shares the tiles, which a look-ahead never changes. */
export function gridAhead(grid: Grid, walker: Walker): Grid {
  if (grid.solids.length === 0) return grid;
  const isNear = (track: Box): boolean =>
    Math.max(gapAcross(track, walker), gapUp(track, walker)) < NEAR;
  return withSolids(grid, copiesOf(grid.solids.filter((solid) => isNear(trackOf(solid)))));
}

/** One tick, on a grid from `gridAhead`. False if it ends with the walker crushed, or out of the map. */
export function walkAhead(
  grid: Grid,
  walker: Walker,
  buttons: Buttons,
  mobility: Mobility,
): boolean {
  const isCrushed = grid.solids.length > 0 && moveSolids(grid, [walker]).length > 0;
  walk(grid, walker, buttons, mobility);
  const isStabbingDown = (buttons & POGO) === POGO && mobility.canPogo && !walker.grounded;
  if (isStabbingDown) walker.pogoTicks ||= FEEL.pogoTicks;
  return !isCrushed && walker.y >= 0;
}
