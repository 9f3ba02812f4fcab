// Proves a floor by the game's own movement, with each of its pockets shut and open.

import type { Job } from '../../core/job.ts';
import type { Cell } from '../../core/units.ts';
import { flood } from '../../engine/navigation/ground.ts';
import type { PlaceSet } from '../../engine/navigation/place-set.ts';
import type { Chart } from '../../engine/navigation/plan.ts';
import { leadingTo, reachableFrom } from '../../engine/navigation/reach.ts';
import { chartAfter } from '../../engine/navigation/recharting.ts';
import type { Survey } from '../../engine/navigation/survey.ts';
import { charting } from '../../engine/navigation/survey.ts';
import { cellsBeside } from '../../engine/terrain/changes.ts';
import type { Level } from '../../engine/terrain/level.ts';
import { Mark } from '../../maps/legend.ts';
import type { Place } from '../../physics/grid.ts';
import { cellAt, placeOf, Tile } from '../../physics/grid.ts';

/** Each body of cracked rock, and each gate. */
function pocketsOf(level: Level): Cell[][] {
  const pockets: Cell[][] = [];
  const loose = new Set<Place>();
  for (const mark of [Mark.gate, Mark.crackedRock])
    for (let at = level.marks.indexOf(mark); at >= 0; at = level.marks.indexOf(mark, at + 1))
      loose.add(at);
  for (const first of loose) {
    loose.delete(first);
    const pocket = [cellAt(level, first)];
    for (const cell of pocket)
      pocket.push(...cellsBeside(cell).filter((next) => loose.delete(placeOf(level, next))));
    pockets.push(pocket);
  }
  return pockets;
}

/**
 * Gives the places that can be reached once every pocket is open, or null if the floor is unsound
 * with none, any one or all of them open. `landmarks` must be within reach throughout.
 */
export function* proving(
  level: Level,
  { chart, start, reached: atFirst }: Survey,
  landmarks: readonly Cell[],
): Job<PlaceSet | null> {
  const pockets = pocketsOf(level);
  let reached = atFirst;
  if (!isSound(chart, start, reached, landmarks)) return null;
  for (const cells of pockets.length > 1 ? [...pockets, pockets.flat()] : pockets) {
    yield;
    const open = opened(chart, cells);
    yield* charting(open);
    reached = reachableFrom(open, start);
    if (!isSound(open, start, reached, landmarks)) return null;
  }
  return reached;
}

/**
 * Every landmark can be reached from the start, and the start from every place of rest that walls
 * do not shut off, however the player came there. So there is no trap, and nothing is missed for good.
 */
function isSound(
  chart: Chart,
  start: Cell,
  reached: PlaceSet,
  landmarks: readonly Cell[],
): boolean {
  const { grid, ledges } = chart;
  if (!landmarks.every((cell) => reached.has(placeOf(grid, cell)))) return false;
  const open = flood(grid, start, Tile.solid);
  const places: Place[] = [];
  for (let place = 0; place < ledges.length; place++)
    if (ledges[place] && open[place]) places.push(place);
  return leadingTo(chart, places, [placeOf(grid, start)]).size === places.length;
}

/** The chart with some cells made air. */
function opened(chart: Chart, cells: readonly Cell[]): Chart {
  const { width, height, solids } = chart.level;
  const grid = { width, height, tiles: chart.level.tiles.slice(), solids };
  for (const cell of cells) grid.tiles[placeOf(grid, cell)] = Tile.empty;
  return chartAfter(chart, grid);
}
