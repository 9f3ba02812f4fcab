// Where the player can get to with no dash, potion or charm, and no hazard touched.
// Loot placement, the `check` command, the generator and the bot all ask here.

import { type Cell, TILE } from '../../core/units.ts';
import type { Place } from '../../physics/grid.ts';
import {
  cellAt,
  FOOTING,
  type Grid,
  isLadder,
  isSolid,
  placeOf,
  Tile,
  tileAt,
} from '../../physics/grid.ts';
import { FEEL } from '../../physics/walker.ts';
import { landingOf } from './known-flights.ts';
import type { Shafts } from './long-falls.ts';
import { canRest, canStand, type Plan } from './moves.ts';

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
  /** By place. */
  moves: (readonly Move[] | undefined)[];
  shafts: Shafts;
}

export const JUMP = {
  across: 5,
  daringAcross: 7,
  up: 3,
  down: 6,
  overhangDelay: 10,
  runUp: 7,
} as const;
const WALK_TICKS = Math.ceil(TILE / FEEL.runSpeed);
const CLIMB_TICKS = Math.ceil(TILE / FEEL.climbSpeed);

export function chartOf(grid: Grid, daring: boolean): Chart {
  const { width, height, tiles } = grid;
  const ledges = new Int32Array(tiles.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0, place = y * width; x < width; x++, place++) {
      const tile = tiles[place] as number;
      // Most of a floor is rock, or air over air.
      if (tile & Tile.solid || !(tile & Tile.ladder || tileAt(grid, x, y - 1) & FOOTING)) continue;
      let joins = place;
      if (canStand(grid, x, y)) {
        if (canStand(grid, x - 1, y)) joins = place - 1;
      } else if (!isLadder(grid, x, y)) continue;
      else if (isLadder(grid, x, y - 1)) joins = place - width;
      ledges[place] = ledges[joins] || place + 1;
    }
  }
  return { grid, daring, ledges, moves: new Array(tiles.length), shafts: new Map() };
}

export function movesFrom(chart: Chart, place: Place): readonly Move[] {
  chart.moves[place] ??= findMoves(chart, cellAt(chart.grid, place));
  return chart.moves[place];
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
  const atLeftEnd = standing && !canStand(grid, x - 1, y);
  const atRightEnd = standing && !canStand(grid, x + 1, y);
  for (let dx = -across; dx <= across; dx++) {
    const fromEnd = dx === 0 || (dx < 0 ? atLeftEnd : atRightEnd);
    const rise = worthJumping(chart, from, dx, fromEnd);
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
function worthJumping(
  { grid, ledges }: Chart,
  from: Cell,
  dx: number,
  fromEnd: boolean,
): number | null {
  const x = from.x + dx;
  if (x < 0 || x >= grid.width) return null;
  const own = ledges[placeOf(grid, from)];
  const lowest = fromEnd && dx !== 0 ? Math.max(0, from.y - JUMP.down) : from.y;
  for (let y = Math.min(from.y + JUMP.up, grid.height - 1); y >= lowest; y--) {
    const ledge = ledges[y * grid.width + x];
    if (!ledge || ledge === own) continue;
    if (fromEnd || !canStand(grid, dx < 0 ? x + 1 : x - 1, y)) return y - from.y;
  }
  return null;
}
