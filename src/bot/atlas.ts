// What the bot knows of a floor's ways, and the search for the nearest place that serves a purpose.
import type { Cell } from '../core/units.ts';
import {
  type Chart,
  cellAt,
  chartOf,
  leadingTo,
  type Move,
  movesFrom,
  type Place,
  reachableFrom,
} from '../engine/navigation/navigation.ts';
import { exitPlaces } from '../engine/navigation/survey.ts';
import type { Level } from '../engine/terrain/level.ts';

export interface Atlas {
  chart: Chart;
  reached: Set<Place>;
  /** Where it may go: the places that lead to an exit or, with no way out, all of them. */
  open: Set<Place>;
  /** The places from which it can come back to where it is. It clears these before moving on. */
  region: Set<Place>;
  /** How often it could not make each leap, as under a Speed potion. It then tries other ways. */
  balked: Map<Move, number>;
}

/** The move to make from each place on the way. */
export type Route = ReadonlyMap<Place, Move>;

export interface Found<T> {
  prize: T;
  goal: Place;
  route: Route;
  ticks: number;
}

/** A leap counts for more than its ticks, or the bot would hop where anyone else would walk. */
const LEAP_COST = 10;
const BALK_COST = 200;

export function atlasOf(level: Level, from: Cell, daring: boolean): Atlas {
  const chart = chartOf(level, daring);
  const reached = reachableFrom(chart, from);
  const exits = exitPlaces(level, reached);
  const open = exits.length > 0 ? leadingTo(chart, reached, exits) : reached;
  return { chart, reached, open, region: new Set(), balked: new Map() };
}

export function regionAround(atlas: Atlas, place: Place): Set<Place> {
  if (!atlas.region.has(place)) atlas.region = leadingTo(atlas.chart, atlas.reached, [place]);
  return atlas.region;
}

/** Dijkstra's search, inside `bounds`. Costs are small whole numbers, so its queue is a list of lists. */
export function nearest<T>(
  { chart, balked }: Atlas,
  start: Place,
  bounds: ReadonlySet<Place>,
  prizeAt: (cell: Cell, place: Place) => T | undefined,
): Found<T> | null {
  const ways = new Map<Place, Way>();
  const queue: Way[][] = [[{ place: start, ticks: 0, last: null }]];
  for (let ticks = 0; ticks < queue.length; ticks++) {
    const due = queue[ticks];
    if (!due) continue;
    for (const way of due) {
      if (way.last && ways.get(way.place) !== way) continue;
      const prize = prizeAt(cellAt(chart.grid, way.place), way.place);
      if (prize !== undefined) return { prize, goal: way.place, route: routeOf(way), ticks };
      for (const move of movesFrom(chart, way.place)) {
        const risk = isLeap(move) ? LEAP_COST + BALK_COST * (balked.get(move) ?? 0) : 0;
        const cost = ticks + move.ticks + risk;
        const known = ways.get(move.to);
        if (move.to === start || (known && known.ticks <= cost) || !bounds.has(move.to)) continue;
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

export const isLeap = ({ kind }: Move): boolean => kind !== 'walk' && kind !== 'climb';
