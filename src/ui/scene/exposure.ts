// Shadows, for both light and sight. Each tile takes its share from the two tiles that lie between
// it and the source, so one pass does it, and an edge grows softer with distance.
import type { Cell } from '../../core/units.ts';
import { type Grid, Tile, tileAt } from '../../physics/grid.ts';

/** A rectangle of tiles round a middle one, which reaches so many to each side, and up and down. */
export interface Reach {
  across: number;
  up: number;
}

const FAINTEST = 0.01;

export const widthOfReach = ({ across }: Reach): number => 2 * across + 1;
export const tilesInReach = (reach: Reach): number => widthOfReach(reach) * (2 * reach.up + 1);

/** Fills `shares`, bottom row first, with how much of the source each tile sees. Rock gets 0. */
export function expose(grid: Grid, source: Cell, reach: Reach, shares: Float32Array): void {
  const width = widthOfReach(reach);
  const middle = reach.up * width + reach.across;
  shares.fill(0);
  shares[middle] = 1;
  for (let quarter = 0; quarter < 4; quarter++) {
    const right = quarter & 1 ? -1 : 1;
    const up = quarter & 2 ? -1 : 1;
    // How far out the row before had any share. Past that, a row ends at its first dark tile.
    let furthest = 0;
    for (let dy = 0; dy <= reach.up && furthest >= 0; dy++) {
      const before = furthest;
      furthest = dy === 0 ? 0 : -1;
      for (let dx = dy === 0 ? 1 : 0; dx <= reach.across; dx++) {
        const at = middle + up * dy * width + right * dx;
        const beside = dx > 0 ? (shares[at - right] as number) : 0;
        const below = dy > 0 ? (shares[at - up * width] as number) : 0;
        if (beside === 0 && dx > before) break;
        // Nothing passes between two rocks that touch at a corner.
        if (beside + below === 0) continue;
        const corner = dx > 0 && dy > 0 ? (shares[at - right - up * width] as number) : 0;
        const share =
          dx >= dy ? beside + ((corner - beside) * dy) / dx : below + ((corner - below) * dx) / dy;
        const isRock = tileAt(grid, source.x + right * dx, source.y + up * dy) & Tile.solid;
        if (isRock || share < FAINTEST) continue;
        shares[at] = share;
        furthest = dx;
      }
    }
  }
}
