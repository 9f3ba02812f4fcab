// A start and an exit for a level that has none, chosen by the game's own movement.
import type { Cell } from '../core/units.ts';
import { findGround } from '../engine/navigation/ground.ts';
import { chartOf } from '../engine/navigation/navigation.ts';
import type { Chart } from '../engine/navigation/plan.ts';
import { reachableFrom } from '../engine/navigation/reach.ts';
import { nearest } from '../engine/navigation/search.ts';
import { exitPlaces } from '../engine/navigation/survey.ts';
import type { Level } from '../engine/terrain/level.ts';
import type { Place } from '../physics/grid.ts';
import { placeOf, Tile, tileAt } from '../physics/grid.ts';

const ELBOW_ROOM = 3;
const MOST_TRIES = 200;
/** A start that reaches less than this share of what the best one does is in a pocket. */
const POCKET_SHARE = 0.25;
const EASY_SHARE = 0.8;

/** Ground with nothing on it that slows or harms. */
const calmGround = (level: Level): Cell[] =>
  findGround(level, null).filter(({ x, y }) => tileAt(level, x, y) === Tile.empty);

/**
 * Ground at one end: that furthest from the exit or, with none, the left or the bottom. It is clear
 * of enemies, is no closed pocket, and leads to the exit if any does.
 */
export function chooseStart(level: Level): Cell | null {
  const { width, height, exits } = level;
  const chart = chartOf(level, true, exits.length > 0);
  const watched = new Set<Place>();
  for (const { x, y } of level.enemies)
    for (let dx = -ELBOW_ROOM; dx <= ELBOW_ROOM; dx++)
      watched.add(placeOf(level, { x: x + dx, y }));
  const axis = height > width ? 'y' : 'x';
  const end = exits.length > 0 ? Math.max(...exits.map((exit) => exit[axis])) : width + height;
  const appeal = (cell: Cell): number =>
    Math.abs(cell[axis] - end) - (watched.has(placeOf(level, cell)) ? 2 * ELBOW_ROOM + 1 : 0);

  const seen = new Set<Place>();
  const tried: { cell: Cell; size: number }[] = [];
  for (const cell of calmGround(level).sort((a, b) => appeal(b) - appeal(a))) {
    // What an earlier start reaches can reach no more than that one does.
    if (seen.has(placeOf(level, cell))) continue;
    if (tried.length === MOST_TRIES) break;
    const reached = reachableFrom(chart, cell);
    if (exitPlaces(level, reached).length > 0) return cell;
    for (const place of reached.list) seen.add(place);
    tried.push({ cell, size: reached.size });
  }
  const most = Math.max(...tried.map(({ size }) => size));
  return tried.find(({ size }) => size >= POCKET_SHARE * most)?.cell ?? null;
}

/** The ground that takes longest to reach. Jumps that need exact timing count only if much of the level needs them. */
export function chooseExit(level: Level, start: Cell): Cell | null {
  const ground = new Set(calmGround(level).map((cell) => placeOf(level, cell)));
  const [easy, daring] = [false, true].map((isDaring) =>
    groundByDistance(chartOf(level, isDaring), start, ground),
  ) as [Cell[], Cell[]];
  const cells = easy.length >= EASY_SHARE * daring.length ? easy : daring;
  return cells.slice(1).at(-1) ?? null;
}

function groundByDistance(chart: Chart, start: Cell, ground: ReadonlySet<Place>): Cell[] {
  const [first] = reachableFrom(chart, start).list;
  const cells: Cell[] = [];
  if (first === undefined) return cells;
  const note = (cell: Cell, place: Place): undefined => {
    if (ground.has(place)) cells.push(cell);
  };
  nearest(chart, first, () => 0, note);
  return cells;
}
