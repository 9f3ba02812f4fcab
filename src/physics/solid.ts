// A solid is a piece of terrain that moves. It goes to and fro by the tick alone, so its future is
// known, unless it is steered.

import type { Point } from '../core/units.ts';
import { clamp, divide } from '../core/units.ts';
import { type Box, boundsOfBoxes } from './box.ts';

export interface Solid extends Box {
  /** From 1, so that 0 can mean none. */
  id: number;
  /** What it is to a body, in the flags of a tile: a wall, a platform or a hazard. */
  flags: number;
  /** Where its middle is at each end of its track. */
  from: Point;
  to: Point;
  /** For a track that bends: its corners from `from` to `to`, and from there home. */
  ways?: { out: Point[]; back: Point[] };
  /** The ticks that it waits at each end, and takes to go out and to come back. */
  pause: number;
  outTicks: number;
  backTicks: number;
  /** Ticks since it last came back. */
  age: number;
  /** One that has this is steered: it keeps no timetable, and goes this far a tick within its track. */
  velocity?: Point;
}

export const isSteered = ({ velocity }: Solid): boolean => velocity !== undefined;

export const cycleOf = ({ pause, outTicks, backTicks }: Solid): number =>
  2 * pause + outTicks + backTicks;

const stepsBetween = (a: Point, b: Point): number => Math.abs(b.x - a.x) + Math.abs(b.y - a.y);

export const lengthOfWay = (way: readonly Point[]): number =>
  way.reduce((sum, corner, index) => sum + stepsBetween(way[index - 1] ?? corner, corner), 0);

function placeOnWay(way: readonly Point[], age: number, ticks: number): Point {
  let left = divide(lengthOfWay(way) * clamp(age, 0, ticks), ticks);
  let from = way[0] as Point;
  for (const to of way) {
    const length = stepsBetween(from, to);
    if (left < length)
      return {
        x: from.x + divide((to.x - from.x) * left, length),
        y: from.y + divide((to.y - from.y) * left, length),
      };
    left -= length;
    from = to;
  }
  return { x: from.x, y: from.y };
}

export function placeAt(solid: Solid, age: number): Point {
  const { from, to, ways, pause, outTicks, backTicks } = solid;
  const isOutward = age <= 2 * pause + outTicks;
  const ticks = isOutward ? outTicks : backTicks;
  if (ways)
    return isOutward
      ? placeOnWay(ways.out, age - pause, ticks)
      : placeOnWay(ways.back, age - 2 * pause - outTicks, ticks);
  const along = clamp(isOutward ? age - pause : 2 * pause + outTicks + backTicks - age, 0, ticks);
  return {
    x: from.x + divide((to.x - from.x) * along, ticks),
    y: from.y + divide((to.y - from.y) * along, ticks),
  };
}

const between = (value: number, a: number, b: number): number =>
  clamp(value, Math.min(a, b), Math.max(a, b));

/** Moves its clock on by a tick, and gives how far it must go in that tick. */
export function advance(solid: Solid): Point {
  const { velocity, from, to } = solid;
  if (velocity)
    return {
      x: between(solid.x + velocity.x, from.x, to.x) - solid.x,
      y: between(solid.y + velocity.y, from.y, to.y) - solid.y,
    };
  const { age } = solid;
  const isResting = restLeft(solid) > 1;
  solid.age = (age + 1) % cycleOf(solid);
  if (isResting) return { x: 0, y: 0 };
  const before = placeAt(solid, age);
  const { x, y } = placeAt(solid, solid.age);
  return { x: x - before.x, y: y - before.y };
}

/** The ticks for which it will go on waiting. 0 while it moves. */
export function restLeft({ age, pause, outTicks }: Solid): number {
  if (age < pause) return pause - age;
  return age < pause + outTicks ? 0 : Math.max(0, 2 * pause + outTicks - age);
}

/** The places of its middle that its track joins with straight lines. */
export const cornersOf = ({ from, to, ways }: Solid): Point[] =>
  ways ? [...ways.out, ...ways.back.slice(1)] : [from, to];

/** A box round all the space that it ever covers. */
export function trackOf(solid: Solid): Box {
  const { from, to, ways, halfWidth, halfHeight } = solid;
  if (ways)
    return boundsOfBoxes(cornersOf(solid).map(({ x, y }) => ({ x, y, halfWidth, halfHeight })));
  const across = (Math.abs(to.x - from.x) + 1) >> 1;
  const up = (Math.abs(to.y - from.y) + 1) >> 1;
  return {
    x: Math.min(from.x, to.x) + across,
    y: Math.min(from.y, to.y) + up,
    halfWidth: halfWidth + across,
    halfHeight: halfHeight + up,
  };
}
