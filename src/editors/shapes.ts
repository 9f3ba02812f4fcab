// Which tiles a shape covers.
import type { Cell, Point } from '../core/units.ts';
import { type Area, contains } from '../engine/terrain/level.ts';
import type { Budget, Geometry } from './sketch.ts';

export function extentOf(points: readonly Point[]): Area {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function middleOf({ points }: Geometry): Point {
  const { x, y, width, height } = extentOf(points);
  return { x: x + width / 2, y: y + height / 2 };
}

/** The tiles whose middles lie between two edges. What is thinner than a tile still gets one. */
function span(from: number, to: number, thin = Math.floor((from + to) / 2)): [number, number] {
  const [first, end] = [Math.round(from), Math.round(to)];
  return end > first ? [first, end] : [thin, thin + 1];
}

/** Feet that sink this far into the floor, as a hand places them, still stand on it. */
const SINK = 0.25;

/** The tile where something of this shape stands. */
export function footOf({ points }: Geometry): Cell {
  const { x, y, width, height } = extentOf(points);
  return { x: Math.floor(x + width / 2), y: Math.ceil(y + height - SINK) - 1 };
}

/** The block of whole tiles that is most like a shape. */
export function blockOf(shape: Geometry): Area {
  if (shape.points.length === 1) return { ...footOf(shape), width: 1, height: 1 };
  const { x, y, width, height } = extentOf(shape.points);
  const [left, right] = span(x, x + width);
  const [top, bottom] = span(y, y + height);
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** A thin thing that `isTrodden` goes in the row whose top is nearest its own. */
export function cellsOf(shape: Geometry, bounds: Area, isTrodden: boolean, budget: Budget): Cell[] {
  const { points, isFilled } = shape;
  const cells: Cell[] = [];
  const fill = ([left, right]: [number, number], y: number): void => {
    const [first, end] = [Math.max(left, bounds.x), Math.min(right, bounds.x + bounds.width)];
    budget.spend(Math.max(1, end - first));
    for (let x = first; x < end; x++) if (contains(bounds, { x, y })) cells.push({ x, y });
  };
  const eachRow = ([top, bottom]: [number, number], visit: (y: number) => void): void => {
    for (let y = Math.max(top, bounds.y); y < Math.min(bottom, bounds.y + bounds.height); y++)
      visit(y);
  };
  if (points.length === 1) return [footOf(shape)].filter((cell) => contains(bounds, cell));

  const edges = points.map((from, index) => [from, points.at(index - 1)] as [Point, Point]);
  const { x, y, width, height } = extentOf(points);
  if (isFilled && height < 1) {
    fill(span(x, x + width), isTrodden ? Math.round(y) : Math.floor(y + height / 2));
  } else if (isFilled) {
    eachRow(span(y, y + height), (row) => {
      budget.spend(edges.length);
      const crossings = edges
        .filter(([a, b]) => a.y < row + 0.5 !== b.y < row + 0.5)
        .map((edge) => crossing(edge, row + 0.5))
        .sort((a, b) => a - b);
      for (let index = 0; index < crossings.length; index += 2)
        fill(span(crossings[index] as number, crossings[index + 1] as number), row);
    });
  } else {
    for (const edge of edges.slice(1)) {
      const { x, y, width, height } = extentOf(edge);
      // The map's sides are walls already.
      if (width === 0 && x <= bounds.x) continue;
      eachRow([Math.round(y), Math.round(y + height) + (width > 0 ? 1 : 0)], (row) => {
        const ends = [Math.max(y, row - 0.5), Math.min(y + height, row + 0.5)];
        const [a = x, b = x + width] = height > 0 ? ends.map((end) => crossing(edge, end)) : [];
        fill(span(Math.min(a, b), Math.max(a, b)), row);
      });
    }
  }
  return cells;
}

const crossing = ([a, b]: [Point, Point], y: number): number =>
  a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
