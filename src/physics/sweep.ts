// Every move is swept: it looks at each tile and solid on the way, so no speed can pass through one.
// These are queries, and change nothing.

import { centreOf, clamp, divide, TILE, tileOf } from '../core/units.ts';
import { type Box, boxAround, entryAlong, gapAcross, gapUp, MISS, type Segment } from './box.ts';
import { solidsAround } from './broad-phase.ts';
import { type Grid, isSolid, Tile, tileBears } from './grid.ts';

/** How much of a sideways move a box can make before it meets a wall. */
export function sweepX(grid: Grid, box: Box, dx: number): number {
  let free = sweepTilesX(grid, box, dx);
  if (grid.solids.length === 0) return free;
  for (const solid of solidsAround(grid.solids, box, free))
    if (solid.flags & Tile.solid && gapUp(solid, box) < 0)
      free = shortened(free, solid.x - box.x, gapAcross(solid, box));
  return free;
}

/** The same, up or down. Only walls stop a rise; any of the kinds in `footing` stops a fall. */
export function sweepY(grid: Grid, box: Box, dy: number, footing: number): number {
  let free = sweepTilesY(grid, box, dy, footing);
  if (grid.solids.length === 0) return free;
  for (const solid of solidsAround(grid.solids, box, free))
    if (solid.flags & (dy > 0 ? Tile.solid : footing) && gapAcross(solid, box) < 0)
      free = shortened(free, solid.y - box.y, gapUp(solid, box));
  return free;
}

/** A move, cut short at something that lies `gap` away, on the side that `offset` points to. */
function shortened(move: number, offset: number, gap: number): number {
  if (gap < 0 || move * offset <= 0) return move;
  return move > 0 ? Math.min(move, gap) : Math.max(move, 0 - gap);
}

export function sweepTilesX(grid: Grid, box: Box, dx: number): number {
  if (dx > 0) {
    const edge = box.x + box.halfWidth;
    for (let x = tileOf(edge - 1) + 1; x * TILE < edge + dx; x++) {
      if (columnBlocks(grid, box, x)) return x * TILE - edge;
    }
  } else {
    const edge = box.x - box.halfWidth;
    for (let x = tileOf(edge); x * TILE > edge + dx; x--) {
      if (columnBlocks(grid, box, x - 1)) return x * TILE - edge;
    }
  }
  return dx;
}

export function sweepTilesY(grid: Grid, box: Box, dy: number, footing: number): number {
  if (dy > 0) {
    const edge = box.y + box.halfHeight;
    for (let y = tileOf(edge - 1) + 1; y * TILE < edge + dy; y++) {
      if (rowBlocks(grid, box, y, Tile.solid)) return y * TILE - edge;
    }
  } else {
    const edge = box.y - box.halfHeight;
    for (let y = tileOf(edge); y * TILE > edge + dy; y--) {
      if (rowBlocks(grid, box, y - 1, footing)) return y * TILE - edge;
    }
  }
  return dy;
}

function columnBlocks(grid: Grid, box: Box, x: number): boolean {
  for (let y = tileOf(box.y - box.halfHeight); y * TILE < box.y + box.halfHeight; y++) {
    if (isSolid(grid, x, y)) return true;
  }
  return false;
}

function rowBlocks(grid: Grid, box: Box, y: number, kinds: number): boolean {
  for (let x = tileOf(box.x - box.halfWidth); x * TILE < box.x + box.halfWidth; x++) {
    if (tileBears(grid, x, y, kinds)) return true;
  }
  return false;
}

/** How far along a segment, from 0 to 1, the first wall is; or MISS. */
export function wallAlong(grid: Grid, line: Segment): number {
  const left = tileOf(Math.min(line.x0, line.x1) - 1);
  const right = tileOf(Math.max(line.x0, line.x1));
  const top = tileOf(Math.max(line.y0, line.y1));
  let first = MISS;
  for (let y = tileOf(Math.min(line.y0, line.y1) - 1); y <= top; y++) {
    for (let x = left; x <= right; x++) {
      if (!isSolid(grid, x, y)) continue;
      const wall = { x: centreOf(x), y: centreOf(y), halfWidth: TILE / 2, halfHeight: TILE / 2 };
      first = Math.min(first, entryAlong(line, wall));
    }
  }
  if (grid.solids.length === 0) return first;
  for (const solid of solidsAround(grid.solids, boxAround(line, 0), 0))
    if (solid.flags & Tile.solid) first = Math.min(first, entryAlong(line, solid));
  return first;
}

export const isClear = (grid: Grid, x0: number, y0: number, x1: number, y1: number): boolean =>
  wallAlong(grid, { x0, y0, x1, y1 }) === MISS;

/** The part of a segment before its first wall: the segment itself where it meets none. */
export function clipToWalls(grid: Grid, line: Segment): Segment {
  const wall = wallAlong(grid, line);
  if (wall === MISS) return line;
  const { x0, y0, x1, y1 } = line;
  const share = Math.floor(wall * TILE);
  return {
    x0,
    y0,
    x1: x0 + divide((x1 - x0) * share, TILE),
    y1: y0 + divide((y1 - y0) * share, TILE),
  };
}

/** How far along a thick line it meets a box, or MISS. A wall between its start and the box shields it. */
export function reachAlong(grid: Grid, line: Segment, radius: number, box: Box): number {
  const along = entryAlong(line, box, radius);
  if (along === MISS) return MISS;
  const nearestX = box.x + clamp(line.x0 - box.x, 1 - box.halfWidth, box.halfWidth - 1);
  const nearestY = box.y + clamp(line.y0 - box.y, 1 - box.halfHeight, box.halfHeight - 1);
  return isClear(grid, line.x0, line.y0, nearestX, nearestY) ? along : MISS;
}
