// What the bot knows of a floor's ways, and the search for the nearest place that serves a purpose.

import type { Cell } from '../core/units.ts';
import { chartOf } from '../engine/navigation/navigation.ts';
import { PlaceSet } from '../engine/navigation/place-set.ts';
import type { Chart, Move } from '../engine/navigation/plan.ts';
import { leadingTo, reachableFrom } from '../engine/navigation/reach.ts';
import { chartAfter } from '../engine/navigation/recharting.ts';
import type { Found } from '../engine/navigation/search.ts';
import { nearest } from '../engine/navigation/search.ts';
import { exitPlaces } from '../engine/navigation/survey.ts';
import type { Level } from '../engine/terrain/level.ts';
import type { Place } from '../physics/grid.ts';

export interface Atlas {
  chart: Chart;
  /** The state of the terrain that it is true of. */
  routeRevision: number;
  reached: PlaceSet;
  /** Where it may go: the places that lead to an exit or, with no way out, all of them. */
  open: PlaceSet;
  /** The places from which it can come back to where it is. It clears these before moving on. */
  region: PlaceSet;
  /** How often it could not make each leap, as under a Speed potion. It then tries other ways. */
  balked: Map<number, number>;
}

const BALK_COST = 200;
const BALKS_BEFORE_DARING = 3;

/** Tells one leap from another, in any chart of the floor. */
const keyOf = ({ to, ticks, goal }: Move): number => (to * 1024 + goal.y) * 1024 + ticks;

/** What it has learnt of the floor outlasts a change to the terrain, so the `old` atlas is handed on. */
export function atlasOf(level: Level, from: Cell, daring: boolean, old?: Atlas): Atlas {
  const chart = old ? chartAfter(old.chart, level) : chartOf(level, daring, true);
  const reached = reachableFrom(chart, from);
  const exits = exitPlaces(level, reached);
  const open = exits.length > 0 ? leadingTo(chart, reached.list, exits) : reached;
  return {
    chart,
    routeRevision: level.routeRevision,
    reached,
    open,
    region: new PlaceSet(level),
    balked: old?.balked ?? new Map(),
  };
}

export function noteBalk({ balked }: Atlas, move: Move): void {
  balked.set(keyOf(move), (balked.get(keyOf(move)) ?? 0) + 1);
}

/** It has come back to this move so often that there is no other way. */
export const isUnavoidable = ({ balked }: Atlas, move: Move | null): boolean =>
  move !== null && (balked.get(keyOf(move)) ?? 0) >= BALKS_BEFORE_DARING;

export function regionAround(atlas: Atlas, place: Place): PlaceSet {
  if (!atlas.region.has(place)) atlas.region = leadingTo(atlas.chart, atlas.reached.list, [place]);
  return atlas.region;
}

/** The nearest prize inside `bounds`, by leaps that it has not balked at. */
export const nearestIn = <T>(
  { chart, balked }: Atlas,
  start: Place,
  bounds: PlaceSet,
  prizeAt: (cell: Cell, place: Place) => T | undefined,
  furthest = Number.POSITIVE_INFINITY,
): Found<T> | null =>
  nearest(
    chart,
    start,
    (move, _, ticks) =>
      bounds.has(move.to) && ticks < furthest ? BALK_COST * (balked.get(keyOf(move)) ?? 0) : null,
    prizeAt,
  );
