// The plain way across a floor, and the proof of what the other moves add to it: a short cut and a cache.

import type { Job } from '../../core/job.ts';
import type { Cell } from '../../core/units.ts';
import { centreOf, isWithin } from '../../core/units.ts';
import { MOVES } from '../../engine/navigation/moves.ts';
import { movesFrom } from '../../engine/navigation/navigation.ts';
import type { Chart } from '../../engine/navigation/plan.ts';
import { nearest } from '../../engine/navigation/search.ts';
import type { Survey } from '../../engine/navigation/survey.ts';
import type { Area } from '../../engine/terrain/level.ts';
import { cellsOfArea } from '../../engine/terrain/level.ts';
import { cellAt, placeOf } from '../../physics/grid.ts';
import { isClear } from '../../physics/sweep.ts';
import { isSameCell } from './plan.ts';

/** A place on a way: the ticks that it takes to get there, and whether it is left by a plain move. */
export interface Waypoint extends Cell {
  ticks: number;
  isPlain: boolean;
}

/** It is all on the screen at 80x24. */
const IN_VIEW = { across: 18, up: 8 } as const;
/** In ticks: the least that a short cut saves, beyond what each of its leaps would gain on level ground. */
const SAVING = { least: 50, aLeap: 50 } as const;

/** The quickest way from one cell to another. Empty if there is none. */
export function wayBetween(chart: Chart, start: Cell, goal: Cell): Waypoint[] {
  const { grid } = chart;
  const found = nearest(
    chart,
    placeOf(grid, start),
    () => 0,
    (cell) => isSameCell(cell, goal) || undefined,
  );
  const steps: Waypoint[] = [];
  for (let place = placeOf(grid, start), ticks = 0; found; ) {
    const move = found.route.get(place);
    steps.push({ ...cellAt(grid, place), ticks, isPlain: !move || MOVES[move.kind].isPlain });
    if (!move) break;
    ticks += move.ticks;
    place = move.to;
  }
  return steps;
}

export const ticksOf = (way: readonly Waypoint[]): number => way.at(-1)?.ticks ?? 0;

/** A finished chart, with every move in one room. Those are costly to rehearse, and no other needs them. */
function* skilledIn(plain: Chart, room: Area): Job<Chart> {
  const chart = { ...plain, skilled: true, moves: plain.moves.slice() };
  for (const cell of cellsOfArea(room)) {
    const place = placeOf(chart.grid, cell);
    if (!chart.ledges[place]) continue;
    chart.moves[place] = undefined;
    movesFrom(chart, place);
    yield;
  }
  return chart;
}

const isSeenFrom = ({ level }: Chart, way: readonly Waypoint[], { x, y }: Cell): boolean =>
  way.some(
    (step) =>
      isWithin(IN_VIEW, step.x - x, step.y - y) &&
      [0, 1, 2].some((rise) =>
        isClear(level, centreOf(step.x), centreOf(step.y + rise), centreOf(x), centreOf(y)),
      ),
  );

/** Whether a room makes the way much quicker, by a move whose take-off can be seen from the plain one. */
export function* provingShortCut(
  { chart, start }: Survey,
  way: readonly Waypoint[],
  room: Area,
): Job<boolean> {
  const quick = wayBetween(yield* skilledIn(chart, room), start, way.at(-1) as Waypoint);
  const leaps = quick.filter(({ isPlain }) => !isPlain);
  const [takeOff] = leaps;
  return (
    takeOff !== undefined &&
    ticksOf(way) - ticksOf(quick) >= SAVING.least + SAVING.aLeap * leaps.length &&
    isSeenFrom(chart, way, takeOff)
  );
}

/** Whether a cell of a room can be seen from the plain way, and reached by the other moves alone. */
export function* provingCache(
  { chart, start, reached }: Survey,
  way: readonly Waypoint[],
  room: Area,
  cache: Cell,
): Job<boolean> {
  if (reached.has(placeOf(chart.grid, cache)) || !isSeenFrom(chart, way, cache)) return false;
  return wayBetween(yield* skilledIn(chart, room), start, cache).length > 0;
}
