// A floor while it is being drawn: one character of the standard legend for each tile.

import type { Cell } from '../../core/units.ts';
import type { Machine } from '../../engine/machines/machine.ts';
import { emptyLevel, type Level } from '../../engine/terrain/level.ts';
import { tileOfMark } from '../../engine/terrain/tile.ts';
import { Mark } from '../../maps/legend.ts';
import type { Grid } from '../../physics/grid.ts';
import { isSolid, Tile } from '../../physics/grid.ts';

/** A `Grid` too, so that the rules of footing can be asked of it at any stage. */
export interface Draft extends Grid {
  solids: Machine[];
  marks: string[];
  /** Tiles that something depends on. No later stage digs them, or puts anything there. */
  kept: Uint8Array;
}

export const solidRock = (width: number, height: number): Draft => ({
  width,
  height,
  tiles: new Array<number>(width * height).fill(Tile.solid),
  marks: new Array<string>(width * height).fill(Mark.wall),
  solids: [],
  kept: new Uint8Array(width * height),
});

const isInside = ({ width, height }: Draft, x: number, y: number): boolean =>
  x > 0 && x < width - 1 && y > 0 && y < height - 1;

export const markAt = (draft: Draft, x: number, y: number): string =>
  isInside(draft, x, y) ? (draft.marks[y * draft.width + x] as string) : Mark.wall;

export const isRock = (draft: Draft, x: number, y: number): boolean =>
  markAt(draft, x, y) === Mark.wall;

export const isKept = (draft: Draft, x: number, y: number): boolean =>
  !isInside(draft, x, y) || draft.kept[y * draft.width + x] === 1;

export function keep(draft: Draft, cells: readonly Cell[]): void {
  for (const { x, y } of cells) draft.kept[y * draft.width + x] = 1;
}

/** Air or mere ornament, that nothing depends on. */
export const isBare = (draft: Draft, x: number, y: number): boolean =>
  !isKept(draft, x, y) && tileOfMark(markAt(draft, x, y))?.isOpen === true;

/** The outermost tiles stay rock, whatever is painted on them. */
export function paint(draft: Draft, x: number, y: number, mark: string): void {
  if (!isInside(draft, x, y)) return;
  draft.marks[y * draft.width + x] = mark;
  draft.tiles[y * draft.width + x] = tileOfMark(mark)?.flags ?? Tile.empty;
}

/** Paints a column from row `low` to row `high`, both included. */
export function paintColumn(
  draft: Draft,
  x: number,
  low: number,
  high: number,
  mark: string,
): void {
  for (let y = low; y <= high; y++) paint(draft, x, y, mark);
}

/** How many tiles are free of rock from a cell upward. */
export function headroom(draft: Draft, x: number, y: number): number {
  let top = y;
  while (!isSolid(draft, x, top)) top++;
  return top - y;
}

export const levelOf = ({ width, height, tiles, marks, solids }: Draft, name: string): Level =>
  // A spread would give it a hidden class of its own, and slow every rule that reads a tile.
  Object.assign(emptyLevel(name, 0, 0), { width, height, tiles, marks, solids });
