import { clamp } from '../core/units.ts';
import type { Box } from './box.ts';
import type { Grid } from './grid.ts';
import { isOnIce } from './grid.ts';
import { sweepX, sweepY } from './sweep.ts';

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
}

/**
 * A body at rest, to try a move or a fit with. V8 reads a field quickly from four shapes of object
 * at most, and the sweeps already see the player, enemies and rehearsals.
 */
export const bodyOf = ({ x, y, halfWidth, halfHeight }: Box): Body => ({
  x,
  y,
  halfWidth,
  halfHeight,
  vx: 0,
  vy: 0,
  push: 0,
  grounded: false,
});

export function fall(body: Body): void {
  body.vy = Math.max(body.vy - GRAVITY, -FASTEST_FALL);
}

/** One tick of travel: sideways first, then up or down onto any of the kinds in `footing`. */
export function moveBody(grid: Grid, body: Body, footing: number): void {
  const dx = body.vx + body.push;
  if (dx !== 0) body.x += sweepX(grid, body, dx);
  if (body.push !== 0) {
    const drag = body.grounded && isOnIce(grid, body) ? PUSH_DRAG.onIce : PUSH_DRAG.usual;
    body.push -= clamp(body.push, -drag, drag);
  }

  const dy = sweepY(grid, body, body.vy, footing);
  body.y += dy;
  body.grounded = dy > body.vy;
  if (dy !== body.vy) body.vy = 0;
}
