import type { Cell } from '../../core/units.ts';
import { type Grid, Tile, tileAt } from '../../physics/grid.ts';

/** Light is kept finer than it is shown, so that a flicker can move its edges. */
export const LIGHT_STEP = 16;
export const BRIGHTEST = 4;

/** The light from one source, over a square of `2 * radius + 1` tiles, two columns a tile. */
export interface Glow extends Cell {
  radius: number;
  columns: Uint8Array;
}

/** Spreads light through open tiles. It lights the face of a wall, and goes no further. */
export function shine(grid: Grid, { x, y }: Cell, radius: number, strength: number): Glow {
  const side = 2 * radius + 1;
  const columns = new Uint8Array(2 * side * side);
  const queued = new Uint8Array(side * side);
  const queue = [radius * side + radius];
  for (const index of queue) {
    const dx = (index % side) - radius;
    const dy = Math.floor(index / side) - radius;
    for (const half of [0, 1]) {
      const across = dx + half / 2 - 0.25;
      columns[2 * index + half] = Math.max(
        0,
        strength * (1 - Math.sqrt(across * across + dy * dy) / radius),
      );
    }
    if (dx * dx + dy * dy >= radius * radius || tileAt(grid, x + dx, y + dy) === Tile.solid)
      continue;
    for (const next of [index - 1, index + 1, index - side, index + side]) {
      if (!queued[next]) queue.push(next);
      queued[next] = 1;
    }
  }
  return { x, y, radius, columns };
}

export function glowAt({ x, y, radius, columns }: Glow, column: number, row: number): number {
  const across = column - 2 * (x - radius);
  const up = row - y + radius;
  const side = 2 * radius + 1;
  return across < 0 || across >= 2 * side || up < 0 || up >= side
    ? 0
    : (columns[up * 2 * side + across] as number);
}
