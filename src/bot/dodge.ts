// A short look-ahead with the game's own walker: where would these buttons take me, and what is there then?

import { Button, type Buttons, buttonToward } from '../core/buttons.ts';
import { type Facing, tiles } from '../core/units.ts';
import { linesAhead } from '../engine/combat/hitbox.ts';
import { restingCell } from '../engine/navigation/resting.ts';
import { entryAlong, MISS, type Segment } from '../physics/box.ts';
import { type Grid, placeOf, Tile, tilesUnder } from '../physics/grid.ts';
import { gridAhead, walkAhead } from '../physics/look-ahead.ts';
import { copyOfWalker, type Mobility, type Walker } from '../physics/walker.ts';
import type { Atlas } from './atlas.ts';
import type { Threat } from './perception.ts';

/** Runs one way for so many ticks, with a jump or a dash at a given tick. */
export interface Manoeuvre {
  /** 1 is toward the enemy, -1 away. */
  heading: number;
  ticks: number;
  button: Buttons;
  at: number;
}

/** A threat as the bot expects it: the line that it covers in each tick from `start` on. */
interface Forecast {
  start: number;
  lines: Segment[];
  radius: number;
}

export interface Prospect {
  atlas: Atlas;
  walker: Walker;
  mobility: Mobility;
  forecasts: Forecast[];
  /** Ticks for which nothing can hurt it. */
  grace: number;
  /** The `Tile` flags that it keeps clear of. */
  shunned: number;
}

const HORIZON = 48;
const LONGEST_FALL = 150;
const BERTH = tiles(0.1);

const run = (heading: number, ticks: number): Manoeuvre => ({ heading, ticks, button: 0, at: 0 });
const jumps = (heading: number, ticks: number): Manoeuvre[] =>
  [0, 8, 16].map((at) => ({ heading, ticks: at + ticks, button: Button.jump, at }));
const dashes = (heading: number): Manoeuvre[] =>
  [0, 7, 14, 21].map((at) => ({ heading, ticks: at + 1, button: Button.dash, at }));

export const HOPS = jumps(1, 28);

/** The least effort first. */
export const MANOEUVRES: readonly Manoeuvre[] = [
  run(0, 6),
  run(-1, 8),
  run(1, 12),
  run(-1, 16),
  ...jumps(0, 1),
  run(1, 26),
  run(-1, 28),
  ...dashes(1),
  ...HOPS,
  ...dashes(-1),
  ...jumps(-1, 28),
  run(1, 48),
  run(-1, 48),
];

export function buttonsOf(
  { heading, ticks, button, at }: Manoeuvre,
  age: number,
  toward: Facing,
): Buttons {
  if (age < at || age >= ticks) return 0;
  return buttonToward(heading * toward) | (age === at ? button : 0);
}

export const forecastsOf = (grid: Grid, threats: readonly Threat[]): Forecast[] =>
  threats
    .filter(({ hitbox }) => hitbox.age > -HORIZON)
    .map(({ hitbox, lateBy, widerBy }) => ({
      start: Math.max(0, 0 - hitbox.age) + lateBy,
      lines: linesAhead(grid, hitbox),
      radius: hitbox.radius + widerBy + BERTH,
    }));

/** The first tick at which a way of playing comes to harm, or MISS. It always looks as far as a landing. */
export function firstHarm(
  { atlas, walker, mobility, forecasts, grace, shunned }: Prospect,
  horizon: number,
  play: (ghost: Walker, age: number, grid: Grid) => Buttons,
): number {
  const grid = gridAhead(atlas.chart.level, walker);
  const ghost = copyOfWalker(walker);
  for (let age = 0; age < LONGEST_FALL; age++) {
    if (age >= horizon && (ghost.grounded || ghost.climbing)) break;
    if (!walkAhead(grid, ghost, play(ghost, age, grid), mobility)) return age;
    if (ghost.dashTicks > 0 || age < grace) continue;
    // To overhang the edge of a pit does no harm.
    const underfoot = ghost.grounded ? tilesUnder(grid, ghost, 0, -1) & ~Tile.hazard : 0;
    if ((tilesUnder(grid, ghost) | underfoot) & shunned) return age;
    for (const { start, lines, radius } of forecasts) {
      const line = age >= start ? lines[age - start] : undefined;
      if (line && entryAlong(line, ghost, radius) !== MISS) return age;
    }
  }
  const cell = restingCell(grid, ghost);
  const place = cell && placeOf(grid, cell);
  const isTrap = place !== null && atlas.reached.has(place) && !atlas.open.has(place);
  return isTrap ? horizon : MISS;
}

/** The first idea that is safe. Failing that, the one that puts a blow off longest, if past `harm`. */
export function escapeFrom(
  outlook: Prospect,
  ideas: readonly Manoeuvre[],
  harm: number,
  toward: Facing,
): Manoeuvre | null {
  const terrainOnly = { ...outlook, forecasts: [] };
  let best: Manoeuvre | null = null;
  let latest = harm;
  for (const manoeuvre of ideas) {
    const play = (_: Walker, age: number): Buttons => buttonsOf(manoeuvre, age, toward);
    const at = firstHarm(outlook, HORIZON, play);
    if (at === MISS) return manoeuvre;
    if (at <= latest || firstHarm(terrainOnly, HORIZON, play) !== MISS) continue;
    best = manoeuvre;
    latest = at;
  }
  return best;
}
