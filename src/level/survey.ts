// What a level offers a player who starts at its spawn.
import type { Cell } from '../core/units.ts';
import { findGround } from '../loot/ground.ts';
import { Tile } from '../physics/grid.ts';
import type { Level } from './level.ts';
import {
  type Chart,
  cellAt,
  chartOf,
  type Place,
  placeOf,
  reachableFrom,
  touches,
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
  const firstOpen = level.tiles.findIndex((tile) => tile !== Tile.solid);
  const start = level.spawn ?? ground[0] ?? cellAt(level, firstOpen);
  const reached = reachableFrom(chart, start);
  const reachableGround = ground.filter((cell) => reached.has(placeOf(level, cell)));
  return { chart, start, reached, ground, reachableGround };
}

/** Those of `places` from which an exit can be used. */
export const exitPlaces = (level: Level, places: Iterable<Place>): Place[] =>
  [...places].filter((place) => level.exits.some((exit) => touches(level, place, exit)));
