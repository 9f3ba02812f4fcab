// A floor while it is being drawn: one character of the standard legend for each tile.

import { emptyLevel, type Level } from '../../engine/terrain/level.ts';
import { Mark, TILE_OF_MARK } from '../../maps/legend.ts';
import { Tile } from '../../physics/grid.ts';

/** A `Grid` too, so that the rules of footing can be asked of it at any stage. */
export interface Canvas {
  width: number;
  height: number;
  tiles: number[];
  marks: string[];
}

export const solidRock = (width: number, height: number): Canvas => ({
  width,
  height,
  tiles: new Array<number>(width * height).fill(Tile.solid),
  marks: new Array<string>(width * height).fill(Mark.wall),
});

const isInside = ({ width, height }: Canvas, x: number, y: number): boolean =>
  x > 0 && x < width - 1 && y > 0 && y < height - 1;

export const markAt = (canvas: Canvas, x: number, y: number): string =>
  isInside(canvas, x, y) ? (canvas.marks[y * canvas.width + x] as string) : Mark.wall;

export const isRock = (canvas: Canvas, x: number, y: number): boolean =>
  markAt(canvas, x, y) === Mark.wall;

/** The outermost tiles stay rock, whatever is painted on them. */
export function paint(canvas: Canvas, x: number, y: number, mark: string): void {
  if (!isInside(canvas, x, y)) return;
  canvas.marks[y * canvas.width + x] = mark;
  canvas.tiles[y * canvas.width + x] = TILE_OF_MARK.get(mark) ?? Tile.empty;
}

/** Paints a column from row `low` to row `high`, both included. */
export function paintColumn(
  canvas: Canvas,
  x: number,
  low: number,
  high: number,
  mark: string,
): void {
  for (let y = low; y <= high; y++) paint(canvas, x, y, mark);
}

/** How many tiles are free of rock from a cell upward. */
export function headroom(canvas: Canvas, x: number, y: number): number {
  let top = y;
  while (!isRock(canvas, x, top)) top++;
  return top - y;
}

export const levelOf = ({ width, height, tiles, marks }: Canvas, name: string): Level =>
  // A spread would give it a hidden class of its own, and slow every rule that reads a tile.
  Object.assign(emptyLevel(name, width, height), { tiles, marks: marks.join('') });
