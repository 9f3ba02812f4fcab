import type { Cell } from '../core/units.ts';
import { centreOf, percent, TILE, tileOf } from '../core/units.ts';
import type { Box } from './box.ts';
import { solidsAround, solidsNear } from './broad-phase.ts';
import type { Solid } from './solid.ts';

/** Bit flags: a tile may have several, and one number can stand for a set of kinds. */
export const Tile = {
  empty: 0,
  solid: 1,
  platform: 2,
  ladder: 4,
  /** Always hurts. No route crosses it. */
  hazard: 8,
  slow: 16,
  slippery: 32,
  /** Hurts, or is about to, but only for a while. */
  harmful: 64,
  /** Does something else to whoever touches it. */
  responsive: 128,
  /** A blade that is held out below bounces off it. */
  springy: 256,
} as const;

/** Whatever can be stood on. Of a ladder, that is only its top. */
export const FOOTING = Tile.solid | Tile.platform | Tile.ladder;

/** The flags that a move can depend on. */
export const SHAPES_MOVEMENT = FOOTING | Tile.hazard | Tile.slow | Tile.slippery | Tile.springy;

export interface Grid {
  width: number;
  height: number;
  /** Row by row, bottom row first. */
  tiles: number[];
  solids: readonly Solid[];
}

/** A place is a cell's index in the grid. */
export type Place = number;

export const placeOf = (grid: Grid, { x, y }: Cell): Place => y * grid.width + x;

export const cellAt = (grid: Grid, place: Place): Cell => ({
  x: place % grid.width,
  y: Math.floor(place / grid.width),
});

/** The sides and top of a map are walls. Its bottom is open. */
export function tileAt(grid: Grid, x: number, y: number): number {
  if (x < 0 || x >= grid.width || y >= grid.height) return Tile.solid;
  return y < 0 ? Tile.empty : (grid.tiles[y * grid.width + x] as number);
}

export const isSolid = (grid: Grid, x: number, y: number): boolean =>
  (tileAt(grid, x, y) & Tile.solid) !== 0;
export const isLadder = (grid: Grid, x: number, y: number): boolean =>
  (tileAt(grid, x, y) & Tile.ladder) !== 0;

/** Whether this tile, if of one of the given kinds, stops something that falls on it. */
export function tileBears(grid: Grid, x: number, y: number, kinds: number = FOOTING): boolean {
  const tile = tileAt(grid, x, y) & kinds;
  return tile === Tile.ladder ? !isLadder(grid, x, y + 1) : tile !== 0;
}

/** Whether there is footing in this cell now: its tile, or a solid whose top is in the row above. */
export function bearsWeight(grid: Grid, x: number, y: number): boolean {
  if (tileBears(grid, x, y)) return true;
  if (grid.solids.length === 0) return false;
  const middle = { x: centreOf(x), y: centreOf(y + 1) };
  return solidsNear(grid.solids, middle, TILE).some(
    (solid) =>
      solid.flags & FOOTING &&
      tileOf(solid.y + solid.halfHeight) === y + 1 &&
      Math.abs(solid.x - middle.x) <= solid.halfWidth,
  );
}

/** The kinds of tile and solid that a box overlaps, or would overlap if shifted. */
export function tilesUnder(grid: Grid, box: Box, dx = 0, dy = 0): number {
  const left = tileOf(box.x + dx - box.halfWidth);
  const right = tileOf(box.x + dx + box.halfWidth - 1);
  const top = tileOf(box.y + dy + box.halfHeight - 1);
  let kinds = 0;
  for (let y = tileOf(box.y + dy - box.halfHeight); y <= top; y++) {
    for (let x = left; x <= right; x++) kinds |= tileAt(grid, x, y);
  }
  return grid.solids.length === 0 ? kinds : kinds | solidsUnder(grid, box, dx, dy);
}

function solidsUnder({ solids }: Grid, box: Box, dx: number, dy: number): number {
  let kinds = 0;
  for (const solid of solidsAround(solids, box, Math.abs(dx) + Math.abs(dy)))
    if (
      Math.abs(box.x + dx - solid.x) < box.halfWidth + solid.halfWidth &&
      Math.abs(box.y + dy - solid.y) < box.halfHeight + solid.halfHeight
    )
      kinds |= solid.flags;
  return kinds;
}

/** The cells that a box overlaps, bottom row first. */
export function cellsUnder(box: Box): Cell[] {
  const cells: Cell[] = [];
  for (let y = tileOf(box.y - box.halfHeight); y * TILE < box.y + box.halfHeight; y++)
    for (let x = tileOf(box.x - box.halfWidth); x * TILE < box.x + box.halfWidth; x++)
      cells.push({ x, y });
  return cells;
}

/** The column that holds a position. On a boundary, the one that `direction` points into. */
export const columnToward = (x: number, direction: number): number =>
  tileOf(direction < 0 ? x - 1 : x);

/** The row where a fall from this cell ends, unless that is too far, a hazard or the void. */
export function safeLanding(grid: Grid, x: number, y: number, longestDrop: number): number | null {
  for (let row = y; row >= Math.max(0, y - longestDrop); row--) {
    if (tileAt(grid, x, row) & (Tile.solid | Tile.hazard)) return null;
    if (bearsWeight(grid, x, row - 1)) return row;
  }
  return null;
}

export const feetRow = (box: Box): number => Math.floor((box.y - box.halfHeight) / TILE);

/** Percent of its speed that a body keeps in water or a web. */
const WADING = 55;

export const paceIn = (grid: Grid, { x, y }: Box, speed: number): number =>
  tileAt(grid, tileOf(x), tileOf(y)) & Tile.slow ? percent(speed, WADING) : speed;

/** For a body that is on the ground. */
export const isOnIce = (grid: Grid, box: Box): boolean =>
  (tileAt(grid, tileOf(box.x), feetRow(box) - 1) & Tile.slippery) !== 0;

/** The same tiles, with other solids or none. */
export const withSolids = ({ width, height, tiles }: Grid, solids: readonly Solid[]): Grid => ({
  width,
  height,
  tiles,
  solids,
});

export const withoutSolids = (grid: Grid): Grid => withSolids(grid, []);
