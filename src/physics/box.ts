import type { Cell } from '../core/units.ts';
import { centreOf, divide, TILE } from '../core/units.ts';

/** An axis-aligned box, kept as a centre and half sizes so that it mirrors exactly. */
export interface Box {
  x: number;
  y: number;
  halfWidth: number;
  halfHeight: number;
}

export interface Segment {
  x0: number;
  y0: number;
  x1: number;
  y1: number;
}

/** Boxes that only share an edge do not overlap. */
export function overlaps(a: Box, b: Box): boolean {
  // Both are negative. One test is quicker than two, when the first is as often true as not.
  return (gapAcross(a, b) & gapUp(a, b)) < 0;
}

export const boxOfCell = ({ x, y }: Cell): Box => ({
  x: centreOf(x),
  y: centreOf(y),
  halfWidth: TILE / 2,
  halfHeight: TILE / 2,
});

/** A box that holds a thick line. */
export const boxAround = ({ x0, y0, x1, y1 }: Segment, radius: number): Box => ({
  x: divide(x0 + x1, 2),
  y: divide(y0 + y1, 2),
  halfWidth: divide(Math.abs(x1 - x0), 2) + radius + 1,
  halfHeight: divide(Math.abs(y1 - y0), 2) + radius + 1,
});

/** A box that holds all of these. There must be at least one. */
export function boundsOfBoxes(boxes: readonly Box[]): Box {
  let [left, right, bottom, top] = [MISS, -MISS, MISS, -MISS];
  for (const { x, y, halfWidth, halfHeight } of boxes) {
    left = Math.min(left, x - halfWidth);
    right = Math.max(right, x + halfWidth);
    bottom = Math.min(bottom, y - halfHeight);
    top = Math.max(top, y + halfHeight);
  }
  const [halfWidth, halfHeight] = [(right - left + 1) >> 1, (top - bottom + 1) >> 1];
  return { x: left + halfWidth, y: bottom + halfHeight, halfWidth, halfHeight };
}

export const MISS = Number.POSITIVE_INFINITY;

/** How far along a segment, from 0 to 1, it first touches a box grown by `margin`; or MISS. */
export function entryAlong({ x0, y0, x1, y1 }: Segment, box: Box, margin = 0): number {
  const width = box.halfWidth + margin;
  const height = box.halfHeight + margin;
  const enter = Math.max(
    0,
    slabEntry(x0 - box.x, x1 - x0, width),
    slabEntry(y0 - box.y, y1 - y0, height),
  );
  // Leaving a slab is entering it with time run backwards.
  const leave = Math.min(
    1,
    -slabEntry(x0 - box.x, x0 - x1, width),
    -slabEntry(y0 - box.y, y0 - y1, height),
  );
  return enter <= leave ? enter : MISS;
}

/** When a point that starts at `offset` and moves by `travel` comes within `half` of zero. */
function slabEntry(offset: number, travel: number, half: number): number {
  if (travel === 0) return Math.abs(offset) <= half ? -MISS : MISS;
  return ((travel > 0 ? -half : half) - offset) / travel;
}

/** The space between two boxes, across or in height. Below 0, they overlap that way. */
export const gapAcross = (a: Box, b: Box): number =>
  Math.abs(a.x - b.x) - a.halfWidth - b.halfWidth;

export const gapUp = (a: Box, b: Box): number => Math.abs(a.y - b.y) - a.halfHeight - b.halfHeight;
