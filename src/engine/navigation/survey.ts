// What a level offers a player who starts at its spawn.
import type { Cell } from '../../core/units.ts';
import { Tile } from '../../physics/grid.ts';
import type { Level } from '../terrain/level.ts';
import { findGround } from './ground.ts';
import {
  type Chart,
  cellAt,
  chartOf,
  type Place,
  placeOf,
  reachableFrom,
  touchesAny,
} from './navigation.ts';

export interface Survey {
  chart: Chart;
  start: Cell;
  reached: Set<Place>;
  ground: Cell[];
  /** The ground that real movement gets to. */
  reachableGround: Cell[];
}

export function surveyOf(level: Level, daring: boolean): Survey {
  const chart = chartOf(level, daring);
  const ground = findGround(level, level.spawn);
  const firstOpen = level.tiles.findIndex((tile) => !(tile & Tile.solid));
  const start = level.spawn ?? ground[0] ?? cellAt(level, firstOpen);
  const reached = reachableFrom(chart, start);
  const reachableGround = ground.filter((cell) => reached.has(placeOf(level, cell)));
  return { chart, start, reached, ground, reachableGround };
}

/** Those of `places` from which an exit can be used. */
export function exitPlaces(level: Level, places: Iterable<Place>): Place[] {
  const inExit = new Uint8Array(level.tiles.length);
  for (const { x, y, width, height } of level.exits) {
    for (let row = y; row < y + height; row++) {
      const first = placeOf(level, { x, y: row });
      inExit.fill(1, first, first + width);
    }
  }
  const isExit = (cell: Cell): boolean => inExit[placeOf(level, cell)] === 1;
  return [...places].filter((place) => touchesAny(level, place, isExit));
}
