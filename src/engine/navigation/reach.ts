// Which places lead to which, by the moves of a chart, and what can be touched from them.

import type { Cell } from '../../core/units.ts';
import type { Grid, Place } from '../../physics/grid.ts';
import { cellAt, placeOf, Tile, tileAt } from '../../physics/grid.ts';
import { PLAIN_MOBILITY, walk } from '../../physics/walker.ts';
import { type Area, contains } from '../terrain/level.ts';
import { movesFrom } from './navigation.ts';
import { PlaceSet } from './place-set.ts';
import { JUMP } from './plain-moves.ts';
import type { Chart } from './plan.ts';
import { restingCell, walkerResting } from './resting.ts';

/** Where a player who appears in a cell comes to rest, or null if they fall out. */
function settle(grid: Grid, cell: Cell): Place | null {
  const walker = walkerResting(grid, cell);
  while (!walker.grounded && !walker.climbing && walker.y >= 0)
    walk(grid, walker, 0, PLAIN_MOBILITY);
  const rest = restingCell(grid, walker);
  return rest && placeOf(grid, rest);
}

export function reachableFrom(chart: Chart, start: Cell): PlaceSet {
  const reached = new PlaceSet(chart.grid);
  const first = settle(chart.grid, start);
  if (first !== null) reached.add(first);
  // An array's iterator sees what is added meanwhile, which makes this a breadth-first search.
  for (const place of reached.list) for (const { to } of movesFrom(chart, place)) reached.add(to);
  return reached;
}

/** Those of `places` from which one of `goals` can be reached. */
export function leadingTo(
  chart: Chart,
  places: readonly Place[],
  goals: readonly Place[],
): PlaceSet {
  // The moves into each place form a chain through two flat lists, which spares a list for each.
  const firstLink = new Int32Array(chart.ledges.length);
  const sources: Place[] = [0];
  const nextLink: number[] = [0];
  for (const place of places.toReversed()) {
    for (const { to } of movesFrom(chart, place)) {
      nextLink.push(firstLink[to] as number);
      firstLink[to] = sources.push(place) - 1;
    }
  }
  const leading = new PlaceSet(chart.grid);
  for (const place of goals) leading.add(place);
  for (const place of leading.list)
    for (let link = firstLink[place]; link; link = nextLink[link])
      leading.add(sources[link] as Place);
  return leading;
}

/** Whether resting in a place, or jumping straight up from it, touches a wanted cell. */
export function touchesAny(grid: Grid, place: Place, isWanted: (cell: Cell) => boolean): boolean {
  const { x, y } = cellAt(grid, place);
  for (let row = y; row <= y + JUMP.up; row++) {
    if (tileAt(grid, x, row) & (Tile.solid | Tile.hazard)) return false;
    if (isWanted({ x, y: row })) return true;
  }
  return false;
}

export const touches = (grid: Grid, place: Place, area: Area): boolean =>
  touchesAny(grid, place, (cell) => contains(area, cell));

/** Whether a cell can be touched from any of `places`. */
export function canTouch(grid: Grid, places: PlaceSet, { x, y }: Cell): boolean {
  for (let row = y; row >= y - JUMP.up; row--) {
    const place = placeOf(grid, { x, y: row });
    if (places.has(place) && touchesAny(grid, place, (cell) => cell.y === y)) return true;
  }
  return false;
}
