import type { Cell } from '../../core/units.ts';
import type { Place } from '../../physics/grid.ts';
import { cellAt } from '../../physics/grid.ts';
import { isLeap } from './moves.ts';
import { movesFrom } from './navigation.ts';
import type { Chart, Move } from './plan.ts';

/** The move to make from each place on the way. */
export type Route = ReadonlyMap<Place, Move>;

export interface Found<T> {
  prize: T;
  goal: Place;
  route: Route;
  ticks: number;
}

/** A leap counts for more than its ticks, or a route would hop where anyone else would walk. */
const LEAP_COST = 10;

/**
 * Dijkstra's search for the nearest place with a prize. `penaltyOf` adds to a move's cost, or rules
 * it out with null. Costs are small whole numbers, so the queue is a list of lists.
 */
export function nearest<T>(
  chart: Chart,
  start: Place,
  penaltyOf: (move: Move, from: Cell, ticks: number) => number | null,
  prizeAt: (cell: Cell, place: Place) => T | undefined,
): Found<T> | null {
  const ways = new Map<Place, Way>();
  const queue: Way[][] = [[{ place: start, ticks: 0, last: null }]];
  for (let ticks = 0; ticks < queue.length; ticks++) {
    for (const way of queue[ticks] as Way[]) {
      if (way.last && ways.get(way.place) !== way) continue;
      const cell = cellAt(chart.grid, way.place);
      const prize = prizeAt(cell, way.place);
      if (prize !== undefined) return { prize, goal: way.place, route: routeOf(way), ticks };
      for (const move of movesFrom(chart, way.place)) {
        const penalty = move.to === start ? null : penaltyOf(move, cell, ticks);
        if (penalty === null) continue;
        const cost = ticks + move.ticks + penalty + (isLeap(move) ? LEAP_COST : 0);
        if ((ways.get(move.to)?.ticks ?? cost + 1) <= cost) continue;
        const next = { place: move.to, ticks: cost, last: { way, move } };
        ways.set(move.to, next);
        while (queue.length <= cost) queue.push([]);
        queue[cost]?.push(next);
      }
    }
  }
  return null;
}

interface Way {
  place: Place;
  ticks: number;
  last: { way: Way; move: Move } | null;
}

function routeOf({ last }: Way): Route {
  const route = new Map<Place, Move>();
  for (let link = last; link; link = link.way.last) route.set(link.way.place, link.move);
  return route;
}
