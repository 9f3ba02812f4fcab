// The ways in which makers draw where a machine goes: a line, a long rectangle, or some places.
import type { Cell, Point } from '../core/units.ts';
import type { MachineId } from '../engine/ids.ts';
import { MACHINES } from '../engine/machines/machine.ts';
import type { Area } from '../engine/terrain/level.ts';
import { Tile } from '../physics/grid.ts';
import { blockOf, extentOf, footOf, middleOf } from './shapes.ts';
import type { Geometry, Shaped } from './sketch.ts';

/** A machine's size, and the cells that its top left corner goes through. */
export interface Course {
  width: number;
  height: number;
  corners: Cell[];
}

/** In tiles: the width of a platform that is given none. */
const DECK = 3;
const LEAST_TRAVEL = 2;
/** A line that begins this near a machine is drawn from it. */
const SLACK = 1;

const carries = (type: MachineId): boolean => (MACHINES[type].flags & Tile.platform) !== 0;

export const isLong = ({ width, height }: Area): boolean =>
  Math.abs(width - height) >= LEAST_TRAVEL;

/** One that is drawn with no size. A platform lies under the point, and anything else stands on it. */
function bodyAt(point: Point, type: MachineId): Area {
  const { x, y } = footOf({ points: [point], isFilled: true });
  if (!carries(type)) return { x, y, width: 1, height: 1 };
  return { x: x - (DECK >> 1), y: Math.floor(point.y + 0.25), width: DECK, height: 1 };
}

function bodyOf({ form }: Shaped, type: MachineId): Area {
  if (form.points.length === 1 || !form.isFilled) return bodyAt(form.points[0] as Point, type);
  const block = blockOf(form);
  return carries(type) ? { ...block, height: 1 } : block;
}

/** It moves as the points lie from `origin`. */
function shifted({ x, y, width, height }: Area, origin: Point, points: Point[]): Course {
  const corners = points.map((point) => ({
    x: x + Math.round(point.x - origin.x),
    y: y + Math.round(point.y - origin.y),
  }));
  return { width, height, corners };
}

/** `own` is the point of it that goes to each place, unless the first place is in line with another. */
export function toPlaces(piece: Shaped, type: MachineId, [own, ...places]: Point[]): Course {
  const { x, y, width, height } = extentOf(piece.form.points);
  const [first] = places as [Point];
  const origin = {
    x: first.x >= x && first.x <= x + width ? first.x : (own as Point).x,
    y: first.y >= y && first.y <= y + height ? first.y : (own as Point).y,
  };
  return shifted(bodyOf(piece, type), origin, [origin, ...places]);
}

/** From the end that it is nearest to. A polygon is gone round. */
export function alongLine(piece: Shaped, type: MachineId, line: Geometry): Course {
  const middle = middleOf(piece.form);
  const { points, isFilled } = line;
  const distances = points.map(({ x, y }) => Math.hypot(x - middle.x, y - middle.y));
  const nearest = distances.indexOf(distances.reduce((a, b) => Math.min(a, b)));
  const isReversed = (distances.at(-1) as number) < (distances[0] as number);
  const way = isFilled
    ? [...points.slice(nearest), ...points.slice(0, nearest + 1)]
    : isReversed
      ? points.toReversed()
      : points;
  const [first] = way as [Point];
  const { width, height } = extentOf(piece.form.points);
  const isDrawnFromIt =
    Math.abs(first.x - middle.x) <= width / 2 + SLACK &&
    Math.abs(first.y - middle.y) <= height / 2 + SLACK;
  return shifted(bodyOf(piece, type), isDrawnFromIt ? first : middle, way);
}

export const alongRail = (piece: Shaped, type: MachineId, rail: Area): Course =>
  betweenEnds(bodyOf(piece, type), rail, rail.width > rail.height);

function betweenEnds(body: Area, rail: Area, isAcross: boolean): Course {
  const { x, y, width, height } = body;
  const ends = isAcross
    ? [rail.x, rail.x + Math.max(0, rail.width - width)].map((end) => ({ x: end, y }))
    : [rail.y, rail.y + Math.max(0, rail.height - height)].map((end) => ({ x, y: end }));
  const distanceOf = (end: Cell): number => Math.abs(end.x - x) + Math.abs(end.y - y);
  return { width, height, corners: ends.sort((a, b) => distanceOf(a) - distanceOf(b)) };
}

/** For a machine that is drawn as its own path. A platform begins at the bottom, and anything else at the top. */
export function ownCourse(piece: Shaped, type: MachineId): Course | null {
  const { points, isDrawn, isFilled } = piece.form;
  const [first] = points as [Point];
  if (isDrawn) return shifted(bodyAt(first, type), first, isFilled ? [...points, first] : points);
  const rail = blockOf(piece.form);
  const { y, width, height } = rail;
  const depth = carries(type) ? 1 : Math.min(width, LEAST_TRAVEL);
  if (height >= depth + LEAST_TRAVEL && (height > width || carries(type))) {
    const top = carries(type) ? y + height - 1 : y;
    return betweenEnds({ ...rail, y: top, height: depth }, rail, false);
  }
  const body = carries(type) ? { ...rail, width: DECK, height: 1 } : { ...rail, width: height };
  return width >= body.width + LEAST_TRAVEL ? betweenEnds(body, rail, true) : null;
}
