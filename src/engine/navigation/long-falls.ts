// A fall at full speed past tiles that are all alike is one tick over and over, so it is skipped.

import { TILE, tileOf, whole } from '../../core/units.ts';
import { FOOTING, type Grid, Tile, tileAt, tilesUnder } from '../../physics/grid.ts';
import type { Walker } from '../../physics/walker.ts';
import type { Shafts } from './plan.ts';

/** Tiles that differ in nothing else are alike: water, for one, slows only a run. */
const ENDS_A_FALL = FOOTING | Tile.hazard;

function bottomOfRun(grid: Grid, shafts: Shafts, x: number, y: number): number {
  let bottoms = shafts.get(x);
  if (!bottoms) {
    bottoms = new Int32Array(grid.height);
    for (let row = 1; row < grid.height; row++) {
      const isAlike = ((tileAt(grid, x, row) ^ tileAt(grid, x, row - 1)) & ENDS_A_FALL) === 0;
      bottoms[row] = isAlike ? (bottoms[row - 1] as number) : row;
    }
    shafts.set(x, bottoms);
  }
  return bottoms[y] ?? y;
}

/** By this tick of a plan, nothing that it does goes by the clock any more. */
const SETTLED = 60;

/** The `skip` of a rehearsal, on a grid with no solids. */
export function skippingFalls(
  grid: Grid,
  shafts: Shafts,
  first: Walker,
): (walker: Walker, age: number) => number {
  let { x, y, vy } = first;
  return (walker, age) => {
    const isSteady = age >= SETTLED && walker.x === x && walker.vy === vy && vy < 0;
    const top = tileOf(y + walker.halfHeight);
    let ticks = 0;
    if (isSteady && !(tilesUnder(grid, walker) & Tile.platform)) {
      // A wall that it is pressed against counts too: there may be a way into it further down.
      let bottom = 0;
      const right = tileOf(x + walker.halfWidth);
      for (let column = tileOf(x - walker.halfWidth - 1); column <= right; column++)
        bottom = Math.max(bottom, bottomOfRun(grid, shafts, column, top));
      ticks = Math.max(0, Math.floor((walker.y - walker.halfHeight - bottom * TILE) / -vy));
      walker.y += whole(ticks * vy);
    }
    ({ x, y, vy } = walker);
    return ticks;
  };
}
