// What a level offers a player who starts at its spawn.

import type { Job } from '../../core/job.ts';
import type { Cell } from '../../core/units.ts';
import type { Place } from '../../physics/grid.ts';
import { cellAt, placeOf, Tile } from '../../physics/grid.ts';
import type { Level } from '../terrain/level.ts';
import { findGround } from './ground.ts';
import { chartOf, movesFrom } from './navigation.ts';
import type { PlaceSet } from './place-set.ts';
import type { Chart } from './plan.ts';
import { reachableFrom, touchesAny } from './reach.ts';

export interface Survey {
  chart: Chart;
  start: Cell;
  reached: PlaceSet;
  ground: Cell[];
  /** The ground that real movement gets to. */
  reachableGround: Cell[];
}

const PLACES_A_PIECE = 4;

export const surveyOf = (level: Level, daring: boolean): Survey =>
  surveyBy(chartOf(level, daring), level);

/** The same for a level of the game's own, where nearly every ledge can be reached. */
export function* surveying(level: Level): Job<Survey> {
  const chart = chartOf(level, false);
  yield* charting(chart);
  return surveyBy(chart, level);
}

/** Works out the moves from every place of rest that has none yet. */
export function* charting(chart: Chart): Job<void> {
  const { ledges, moves } = chart;
  for (let place = 0, count = 0; place < ledges.length; place++) {
    if (!ledges[place] || moves[place]) continue;
    movesFrom(chart, place);
    if (++count % PLACES_A_PIECE === 0) yield;
  }
}

function surveyBy(chart: Chart, level: Level): Survey {
  const ground = findGround(level, level.spawn);
  const firstOpen = level.tiles.findIndex((tile) => !(tile & Tile.solid));
  const start = level.spawn ?? ground[0] ?? cellAt(level, firstOpen);
  const reached = reachableFrom(chart, start);
  const reachableGround = ground.filter((cell) => reached.has(placeOf(level, cell)));
  return { chart, start, reached, ground, reachableGround };
}

/** Those of `places` from which an exit can be used. */
export function exitPlaces(level: Level, places: PlaceSet): Place[] {
  const inExit = new Uint8Array(level.tiles.length);
  for (const { x, y, width, height } of level.exits) {
    for (let row = y; row < y + height; row++) {
      const first = placeOf(level, { x, y: row });
      inExit.fill(1, first, first + width);
    }
  }
  const isExit = (cell: Cell): boolean => inExit[placeOf(level, cell)] === 1;
  return places.list.filter((place) => touchesAny(level, place, isExit));
}
