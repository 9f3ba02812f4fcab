// Where the player can get to with no dash, potion or charm, and no hazard touched.
// Loot placement, the `check` command, the generator and the bot all ask here.

import { type Cell, TILE } from '../../core/units.ts';
import type { Place } from '../../physics/grid.ts';
import { cellAt, type Grid, isLadder, isSolid, placeOf, Tile, tileAt } from '../../physics/grid.ts';
import { FEEL, PLAIN_MOBILITY, walk } from '../../physics/walker.ts';
import { type Area, contains } from '../terrain/level.ts';
import { landingOf } from './known-flights.ts';
import type { Shafts } from './long-falls.ts';
import { canRest, canStand, type Plan, restingCell, walkerResting } from './moves.ts';

export interface Move extends Plan {
  to: Place;
  ticks: number;
}

/** A grid's moves, worked out as they are asked for. */
export interface Chart {
  grid: Grid;
  /** Whether to count jumps that need exact timing. Generated floors never rely on them. */
  daring: boolean;
  /** For each place, the unbroken floor or ladder that it belongs to; 0 where none can rest. */
  ledges: Int32Array;
  moves: Map<Place, Move[]>;
  shafts: Shafts;
}

const JUMP = { across: 5, daringAcross: 7, up: 3, down: 6, overhangDelay: 10, runUp: 7 } as const;
const WALK_TICKS = Math.ceil(TILE / FEEL.runSpeed);
const CLIMB_TICKS = Math.ceil(TILE / FEEL.climbSpeed);

export function chartOf(grid: Grid, daring: boolean): Chart {
  const { width, height } = grid;
  const ledges = new Int32Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const place = y * width + x;
      if ((grid.tiles[place] as number) & Tile.solid) continue;
      let joins = place;
      if (canStand(grid, x, y)) {
        if (canStand(grid, x - 1, y)) joins = place - 1;
      } else if (!isLadder(grid, x, y)) continue;
      else if (isLadder(grid, x, y - 1)) joins = place - width;
      ledges[place] = ledges[joins] || place + 1;
    }
  }
  return { grid, daring, ledges, moves: new Map(), shafts: new Map() };
}

export function movesFrom(chart: Chart, place: Place): readonly Move[] {
  let moves = chart.moves.get(place);
  if (!moves) {
    moves = findMoves(chart, cellAt(chart.grid, place));
    chart.moves.set(place, moves);
  }
  return moves;
}

function findMoves(chart: Chart, from: Cell): Move[] {
  const { grid } = chart;
  const { x, y } = from;
  const standing = canStand(grid, x, y);
  const moves: Move[] = [];
  const step = (kind: Plan['kind'], goal: Cell, ticks: number): void => {
    moves.push({ kind, goal, runUp: 0, delay: 0, to: placeOf(grid, goal), ticks });
  };
  const attempt = (kind: Plan['kind'], column: number, delay: number, runUp = 0): void => {
    const goal = { x: column, y };
    const landing = landingOf(grid, chart.shafts, from, { kind, goal, runUp, delay });
    if (!landing) return;
    const to = placeOf(grid, landing.cell);
    if (to === placeOf(grid, from)) return;
    for (const move of moves) if (move.to === to) return;
    moves.push({ kind, goal, runUp, delay, to, ticks: landing.ticks });
  };

  const below = tileAt(grid, x, y - 1);
  const onLadder = isLadder(grid, x, y);
  if (onLadder && canRest(grid, x, y + 1)) step('climb', { x, y: y + 1 }, CLIMB_TICKS);
  if (below & Tile.ladder) step('climb', { x, y: y - 1 }, CLIMB_TICKS);

  for (const side of [-1, 1]) {
    if (canStand(grid, x + side, y)) step('walk', { x: x + side, y }, WALK_TICKS);
    else if (!isSolid(grid, x + side, y)) {
      const furthest = standing ? JUMP.across : 2;
      for (let out = 1; out <= furthest; out++) attempt('fall', x + side * out, 0);
    }
  }
  if (below & Tile.platform) attempt('drop', x, 0);

  const across = chart.daring ? JUMP.daringAcross : JUMP.across;
  for (let dx = -across; dx <= across; dx++) {
    const rise = worthJumping(chart, from, dx);
    if (rise === null) continue;
    attempt('jump', x + dx, 0);
    if (rise > 0 && dx !== 0 && Math.abs(dx) <= 3) attempt('jump', x + dx, JUMP.overhangDelay);
    if (!chart.daring || !standing) continue;
    // From the very edge a jump goes further, or hooks back onto the ledge overhead.
    for (const side of dx === 0 ? [-1, 1] : [Math.sign(dx)]) {
      if (canStand(grid, x + side, y) || isSolid(grid, x + side, y)) continue;
      attempt('jump', x + dx, 0, side * JUMP.runUp);
      if (rise > 0) attempt('jump', x + dx, JUMP.overhangDelay, side * JUMP.runUp);
    }
  }
  return moves;
}

/**
 * Rehearsing is the costly part, so a jump is tried only where it could join two ledges:
 * straight up, or from or to the end of one. Gives the rise to the highest such ledge.
 */
function worthJumping({ grid, ledges }: Chart, from: Cell, dx: number): number | null {
  const x = from.x + dx;
  if (x < 0 || x >= grid.width) return null;
  const side = Math.sign(dx);
  const own = ledges[placeOf(grid, from)];
  const fromEnd =
    dx === 0 || (canStand(grid, from.x, from.y) && !canStand(grid, from.x + side, from.y));
  const lowest = fromEnd && dx !== 0 ? Math.max(0, from.y - JUMP.down) : from.y;
  for (let y = Math.min(from.y + JUMP.up, grid.height - 1); y >= lowest; y--) {
    const ledge = ledges[y * grid.width + x];
    if (!ledge || ledge === own) continue;
    if (fromEnd || !canStand(grid, x - side, y)) return y - from.y;
  }
  return null;
}

/** Where a player who appears in a cell comes to rest, or null if they fall out. */
function settle(grid: Grid, cell: Cell): Place | null {
  const walker = walkerResting(grid, cell);
  while (!walker.grounded && !walker.climbing && walker.y >= 0)
    walk(grid, walker, 0, PLAIN_MOBILITY);
  const rest = restingCell(grid, walker);
  return rest && placeOf(grid, rest);
}

export function reachableFrom(chart: Chart, start: Cell): Set<Place> {
  const first = settle(chart.grid, start);
  if (first === null) return new Set();
  const isReached = new Uint8Array(chart.ledges.length);
  isReached[first] = 1;
  // An array's iterator sees what is added meanwhile, which makes this a breadth-first search.
  const reached = [first];
  for (const place of reached) {
    for (const { to } of movesFrom(chart, place)) {
      if (!isReached[to]) reached.push(to);
      isReached[to] = 1;
    }
  }
  return new Set(reached);
}

/** Those of `places` from which one of `goals` can be reached. */
export function leadingTo(
  chart: Chart,
  places: Iterable<Place>,
  goals: Iterable<Place>,
): Set<Place> {
  // The moves into each place form a chain through two flat lists, which spares a list for each.
  const firstLink = new Int32Array(chart.ledges.length);
  const sources: Place[] = [0];
  const nextLink: number[] = [0];
  for (const place of [...places].reverse()) {
    for (const { to } of movesFrom(chart, place)) {
      nextLink.push(firstLink[to] as number);
      firstLink[to] = sources.push(place) - 1;
    }
  }
  const leading = [...new Set(goals)];
  const leads = new Uint8Array(chart.ledges.length);
  for (const place of leading) leads[place] = 1;
  for (const place of leading) {
    for (let link = firstLink[place]; link; link = nextLink[link]) {
      const source = sources[link] as Place;
      if (!leads[source]) leading.push(source);
      leads[source] = 1;
    }
  }
  return new Set(leading);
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
export function canTouch(grid: Grid, places: ReadonlySet<Place>, { x, y }: Cell): boolean {
  for (let row = y; row >= y - JUMP.up; row--) {
    const place = placeOf(grid, { x, y: row });
    if (places.has(place) && touchesAny(grid, place, (cell) => cell.y === y)) return true;
  }
  return false;
}
