// Where a hero can get to with no potion or charm, and no hazard touched.
// Loot placement, the `check` command, the generator, pursuing enemies and the bot all ask here.

import type { Cell } from '../../core/units.ts';
import { feelForFooting } from '../../physics/body.ts';
import type { Grid, Place } from '../../physics/grid.ts';
import { cellAt, FOOTING, isLadder, placeOf, Tile, tileAt } from '../../physics/grid.ts';
import { PLAIN_MOBILITY } from '../../physics/walker.ts';
import { skippingFalls } from './long-falls.ts';
import { MOVES } from './moves.ts';
import type { Chart, Landing, Move, Plan } from './plan.ts';
import { rehearse } from './rehearsal.ts';
import { canStand, walkerResting } from './resting.ts';
import { isOneLift, withDocks } from './riding.ts';

export function chartOf(level: Grid, daring: boolean, skilled = false): Chart {
  const grid = withDocks(level);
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
  return {
    level,
    grid,
    daring,
    skilled,
    isForEnemies: false,
    ledges,
    moves: new Array(tiles.length),
    shafts: new Map(),
  };
}

export function movesFrom(chart: Chart, place: Place): readonly Move[] {
  chart.moves[place] ??= findMoves(chart, cellAt(chart.grid, place));
  return chart.moves[place];
}

function findMoves(chart: Chart, from: Cell): Move[] {
  const { grid, ledges } = chart;
  const moves: Move[] = [];
  for (const kind of Object.keys(MOVES) as Plan['kind'][]) {
    const { isPlain, plan, ticks, suits } = MOVES[kind];
    if ((!isPlain && !chart.skilled) || (chart.isForEnemies && suits === null)) continue;
    plan(chart, from, (goal, delay = 0, runUp = 0) => {
      const landing = ticks
        ? { cell: goal, ticks }
        : landingOf(chart, from, { kind, goal, runUp, delay });
      if (!landing) return 0;
      const to = placeOf(grid, landing.cell);
      if (to !== placeOf(grid, from) && !moves.some((known) => known.to === to))
        moves.push({ kind, goal, runUp, delay, to, ticks: landing.ticks });
      return ledges[to] as number;
    });
  }
  return moves;
}

function landingOf(chart: Chart, from: Cell, plan: Plan): Landing | null {
  const { grid, shafts } = chart;
  const walker = walkerResting(grid, from);
  const stage = MOVES[plan.kind].stage?.(chart, from);
  if (!stage) {
    const skip = skippingFalls(grid, shafts, walker);
    const landing = rehearse(grid, plan, walker, PLAIN_MOBILITY, skip);
    return landing && isOneLift(chart, from, landing.cell) ? null : landing;
  }
  feelForFooting(stage, walker);
  return rehearse(stage, plan, walker);
}
