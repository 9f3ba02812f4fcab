import { clamp } from '../core/units.ts';
import type { Box } from './box.ts';
import { gapUp } from './box.ts';
import { solidsAround } from './broad-phase.ts';
import type { Grid } from './grid.ts';
import { FOOTING, isOnIce, withoutSolids } from './grid.ts';
import type { Solid } from './solid.ts';
import { sweepTilesX, sweepTilesY, sweepX, sweepY } from './sweep.ts';

// Speeds are in thousandths of a tile a tick.
export const GRAVITY = 21;
const FASTEST_FALL = 400;
const PUSH_DRAG = { usual: 16, onIce: 4 };

export interface Body extends Box {
  vx: number;
  vy: number;
  /** Sideways speed from knockback. It adds to `vx`, and fades. */
  push: number;
  grounded: boolean;
  /** The id of the solid that carries it, or 0 on a tile or in the air. */
  riding: number;
}

/** A body at rest, to try a move or a fit with. */
export const bodyOf = ({ x, y, halfWidth, halfHeight }: Box): Body => ({
  x,
  y,
  halfWidth,
  halfHeight,
  vx: 0,
  vy: 0,
  push: 0,
  grounded: false,
  riding: 0,
});

export function fall(body: Body): void {
  body.vy = Math.max(body.vy - GRAVITY, -FASTEST_FALL);
}

/** One tick of travel: sideways first, then up or down onto any of the kinds in `footing`. */
export function moveBody(grid: Grid, body: Body, footing: number): void {
  const dx = body.vx + body.push;
  const isAmongSolids =
    solidsAround(grid.solids, body, Math.abs(dx) + Math.abs(body.vy)).length > 0;
  if (dx !== 0) body.x += isAmongSolids ? sweepX(grid, body, dx) : sweepTilesX(grid, body, dx);
  if (body.push !== 0) {
    const drag = body.grounded && isOnIce(grid, body) ? PUSH_DRAG.onIce : PUSH_DRAG.usual;
    body.push -= clamp(body.push, -drag, drag);
  }

  const dy = isAmongSolids
    ? sweepY(grid, body, body.vy, footing)
    : sweepTilesY(grid, body, body.vy, footing);
  body.y += dy;
  body.grounded = dy > body.vy;
  body.riding = body.grounded && isAmongSolids ? solidUnder(grid, body) : 0;
  if (dy !== body.vy) body.vy = 0;
}

/** Finds what a body stands on, where it has not just fallen onto it. */
export function feelForFooting(grid: Grid, body: Body): void {
  body.grounded = sweepY(grid, body, -1, FOOTING) === 0;
  body.riding = body.grounded ? solidUnder(grid, body) : 0;
}

/** One foot on a ledge and one on a solid, a body stays with whichever is under its middle. */
function solidUnder(grid: Grid, box: Box): number {
  if (grid.solids.length === 0) return 0;
  let nearest: Solid | undefined;
  const overhang = (solid: Solid): number => Math.abs(solid.x - box.x) - solid.halfWidth;
  for (const solid of solidsAround(grid.solids, box, 0)) {
    const isUnder = solid.flags & FOOTING && solid.y < box.y && gapUp(solid, box) === 0;
    if (isUnder && overhang(solid) < (nearest ? overhang(nearest) : box.halfWidth)) nearest = solid;
  }
  if (!nearest) return 0;
  const staysOnTile = overhang(nearest) > 0 && sweepY(withoutSolids(grid), box, -1, FOOTING) === 0;
  return staysOnTile ? 0 : nearest.id;
}
