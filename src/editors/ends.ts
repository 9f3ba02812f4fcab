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
const EASY_SHARE = 0.8;

/** Ground with nothing on it that slows or harms. */
const calmGround = (level: Level): Cell[] =>
  findGround(level, null).filter(({ x, y }) => tileAt(level, x, y) === Tile.empty);

/**
 * The ground from which an exit, and then the most of the level, can be reached. Of equals, that
 * which is clear of enemies and furthest from the exit, or from the right-hand side.
 */
export function chooseStart(level: Level): Cell | null {
  const chart = chartOf(level, true);
  const endX = level.exits.length > 0 ? Math.max(...level.exits.map(({ x }) => x)) : level.width;
  const watched = new Set<Place>();
  for (const { x, y } of level.enemies)
    for (let dx = -ELBOW_ROOM; dx <= ELBOW_ROOM; dx++)
      watched.add(placeOf(level, { x: x + dx, y }));
  const appeal = (cell: Cell): number =>
    Math.abs(cell.x - endX) - (watched.has(placeOf(level, cell)) ? level.width : 0);

  const seen = new Set<Place>();
  let best: { cell: Cell; worth: number } | null = null;
  let tries = 0;
  for (const cell of calmGround(level).sort((a, b) => appeal(b) - appeal(a))) {
    // What an earlier start reaches can reach no more than that one does.
    if (seen.has(placeOf(level, cell))) continue;
    if (++tries > MOST_TRIES) break;
    const reached = reachableFrom(chart, cell);
    for (const place of reached.list) seen.add(place);
    const canWin = exitPlaces(level, reached).length > 0;
    const worth = reached.size + (canWin ? level.tiles.length : 0);
    // A perch that only adds itself to what the floor reaches is no better a start.
    if (!best || worth - best.worth > reached.size / 4) best = { cell, worth };
  }
  return best?.cell ?? null;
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
