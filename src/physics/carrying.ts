// A solid moves, then pushes the bodies that it meets and carries those that ride it. It never gives
// way: a body that cannot is crushed, and squeezed out to the nearest free space.

import type { Point } from '../core/units.ts';
import { nearestOffset, TILE, tiles, whole } from '../core/units.ts';
import type { Body } from './body.ts';
import { feelForFooting } from './body.ts';
import { gapAcross, gapUp, overlaps } from './box.ts';
import { solidsAround } from './broad-phase.ts';
import type { Grid } from './grid.ts';
import { FOOTING, Tile, tilesUnder, withoutSolids } from './grid.ts';
import type { Solid } from './solid.ts';
import { advance } from './solid.ts';
import { isClear, sweepX, sweepY } from './sweep.ts';

/** `isFreed` is false where there was no space to squeeze it into. */
export interface Crush<S, B> {
  solid: S;
  body: B;
  isFreed: boolean;
}

/** A solid moves a tile at most, and so may the one that pushes a body toward it. */
const IN_RANGE = tiles(2);
const SQUEEZE = { step: tiles(0.25), steps: 64 };

/** Moves each solid on by a tick. */
export function moveSolids<S extends Solid, B extends Body>(
  grid: Grid & { solids: readonly S[] },
  bodies: readonly B[],
): Crush<S, B>[] {
  const near = new Map<S, B[]>();
  for (const body of bodies)
    for (const solid of solidsAround<S>(grid.solids, body, TILE))
      if (gapAcross(solid, body) <= IN_RANGE && gapUp(solid, body) <= IN_RANGE)
        if (!near.get(solid)?.push(body)) near.set(solid, [body]);
  const crushes: Crush<S, B>[] = [];
  for (const solid of grid.solids as readonly S[]) {
    const { x, y } = advance(solid);
    const met = near.get(solid);
    if (!met) {
      solid.x += x;
      solid.y += y;
      continue;
    }
    moveSolid(grid, solid, x, y, met);
    for (const body of met)
      if (solid.flags & Tile.solid && overlaps(solid, body))
        crushes.push({ solid, body, isFreed: squeezeOut(grid, body, solid) });
  }
  return crushes;
}

/** A body that cannot get out of its way is left overlapping it. */
export function moveSolid(
  grid: Grid,
  solid: Solid,
  dx: number,
  dy: number,
  bodies: readonly Body[],
): void {
  if (dx === 0 && dy === 0) return;
  const { flags } = solid;
  // While it moves them, it is not in their way.
  solid.flags = Tile.empty;
  const moved = bodies.filter((body) => isRidingOrNear(solid, body, dx, dy));
  for (const body of moved) shiftAcross(grid, solid, flags, body, dx);
  solid.x += dx;
  for (const body of moved) shiftUp(grid, solid, flags, body, dy);
  solid.y += dy;
  solid.flags = flags;
  for (const body of moved) if (body.grounded) keepFooting(grid, body);
}

const isRidingOrNear = (solid: Solid, body: Body, dx: number, dy: number): boolean =>
  body.riding === solid.id ||
  (gapAcross(solid, body) <= Math.abs(dx) && gapUp(solid, body) <= Math.abs(dy));

/** How far something that moves by `move` pushes what lies `gap` away, on the side that `offset` points to. */
function pushFrom(move: number, offset: number, gap: number): number {
  if (gap < 0 || move * offset <= 0 || gap >= Math.abs(move)) return 0;
  return move > 0 ? move - gap : move + gap;
}

function shiftAcross(grid: Grid, solid: Solid, flags: number, body: Body, dx: number): void {
  const isInTheWay = flags & Tile.solid && gapUp(solid, body) < 0;
  const push = isInTheWay ? pushFrom(dx, body.x - solid.x, gapAcross(solid, body)) : 0;
  body.x += sweepX(grid, body, push || (body.riding === solid.id ? dx : 0));
}

function shiftUp(grid: Grid, solid: Solid, flags: number, body: Body, dy: number): void {
  // A platform picks up whatever stands, jumps or falls on it, and leaves alone what hovers or hangs.
  const lifts = flags & FOOTING && dy > 0 && (body.grounded || body.vy !== 0);
  const isInTheWay = (flags & Tile.solid || lifts) && gapAcross(solid, body) < 0;
  const push = isInTheWay ? pushFrom(dy, body.y - solid.y, gapUp(solid, body)) : 0;
  if (push !== 0) body.y += sweepY(grid, body, push, Tile.solid);
  else if (body.riding === solid.id && dy < 0) body.y += sweepY(grid, body, dy, FOOTING);
}

/** One that has lost its footing begins to fall, even if it was being left at rest. */
function keepFooting(grid: Grid, body: Body): void {
  feelForFooting(grid, body);
  if (!body.grounded) body.vy ||= -1;
}

/** It may slip past a solid, but never through rock. */
function squeezeOut(grid: Grid, body: Body, solid: Solid): boolean {
  const rock = withoutSolids(grid);
  // Of two ways that are as near, it takes the one that left and right agree on.
  const outward = Math.sign(body.x - solid.x || 2 * body.x - grid.width * TILE) || 1;
  const offsetOf = (across: number, up: number): Point => ({
    x: whole(-outward * across * SQUEEZE.step),
    y: up * SQUEEZE.step,
  });
  const steps = nearestOffset(SQUEEZE.steps, (across, up) => {
    const { x, y } = offsetOf(across, up);
    return (
      !(tilesUnder(grid, body, x, y) & Tile.solid) &&
      isClear(rock, body.x, body.y, body.x + x, body.y + y)
    );
  });
  if (!steps) return false;
  const { x, y } = offsetOf(steps.x, steps.y);
  body.x += x;
  body.y += y;
  keepFooting(grid, body);
  return true;
}
