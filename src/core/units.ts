/** Every position is a whole number of thousandths of a tile, with y up. */
export const TILE = 1000;
export const TICKS_PER_SECOND = 60;

export interface Point {
  x: number;
  y: number;
}

/** A point counted in whole tiles. */
export type Cell = Point;

/** Left or right, as the sign of x. */
export type Facing = -1 | 1;

/**
 * Undoes the -0 of a negative number times zero. The engine keeps that, and any sum with it, as a
 * fraction, and then stores that field of every object of the same shape more slowly.
 */
export const whole = (value: number): number => value | 0;

export const tiles = (count: number): number => whole(Math.round(count * TILE));
export const seconds = (count: number): number => Math.round(count * TICKS_PER_SECOND);
/** Rounds down. Nearly every position is positive, where a quicker, integer division does that. */
export const tileOf = (position: number): number =>
  position >= 0 ? (position / TILE) | 0 : Math.floor(position / TILE);
export const centreOf = (tile: number): number => whole(tile * TILE + TILE / 2);
export const cellOf = ({ x, y }: Point): Cell => ({ x: tileOf(x), y: tileOf(y) });

/** Rounds halves away from zero, so that left mirrors right, and never gives -0. */
export function divide(dividend: number, divisor: number): number {
  const size = Math.floor((2 * Math.abs(dividend) + divisor) / (2 * divisor));
  return dividend < 0 ? 0 - size : size;
}

export const percent = (value: number, share: number): number => divide(value * share, 100);

export const clamp = (value: number, low: number, high: number): number =>
  Math.max(low, Math.min(high, value));

/** Whether an offset is inside a range that goes so far to each side, and so far up or down. */
export const isWithin = (range: { across: number; up: number }, dx: number, dy: number): boolean =>
  Math.abs(dx) <= range.across && Math.abs(dy) <= range.up;

export const countDown = (ticks: number): number => (ticks > 0 ? ticks - 1 : 0);

export const opposite = (facing: Facing): Facing => (facing === 1 ? -1 : 1);

export function facingOf(dx: number, otherwise: Facing): Facing {
  if (dx === 0) return otherwise;
  return dx > 0 ? 1 : -1;
}

/** The nearest offset, in steps across and up or down, that `fits`. Null if none is within `furthest`. */
export function nearestOffset(
  furthest: number,
  fits: (dx: number, dy: number) => boolean,
): Cell | null {
  for (let distance = 0; distance <= furthest; distance++) {
    for (let across = distance; across >= 0; across--) {
      const rise = distance - across;
      for (const y of [rise, 0 - rise]) {
        for (const x of [0 - across, across]) if (fits(x, y)) return { x, y };
      }
    }
  }
  return null;
}
