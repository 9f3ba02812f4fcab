// Follows a route. Its state is a small plain record, so a look-ahead can copy it and run it on.

import { Button, type Buttons, buttonToward } from '../core/buttons.ts';
import { type Cell, centreOf, seconds, TILE, whole } from '../core/units.ts';
import { isLeap, MOVES } from '../engine/navigation/moves.ts';
import type { Chart, Move, Plan } from '../engine/navigation/plan.ts';
import { pilot, rehearse } from '../engine/navigation/rehearsal.ts';
import { restingCell } from '../engine/navigation/resting.ts';
import { canStepTo, isUnderWay } from '../engine/navigation/riding.ts';
import type { Route } from '../engine/navigation/search.ts';
import type { Grid } from '../physics/grid.ts';
import { placeOf } from '../physics/grid.ts';
import { gridAhead } from '../physics/look-ahead.ts';
import { copyOfWalker, FEEL, type Mobility, runSpeedOf, type Walker } from '../physics/walker.ts';

export interface RouteProgress {
  route: Route;
  /** The leap under way, the ticks since it began, and how many it takes. */
  leap: Plan | null;
  age: number;
  ticks: number;
  /** The chart's move that the latest leap was for. */
  move: Move | null;
  /** How often it has been in place for the next leap, and found that it would miss. */
  balks: number;
  /** Ticks spent waiting for a machine to come, or to go. */
  waited: number;
}

export const startOf = (route: Route = new Map()): RouteProgress => ({
  route,
  leap: null,
  age: 0,
  ticks: 0,
  move: null,
  balks: 0,
  waited: 0,
});

export const isLeaping = ({ leap, age, ticks }: RouteProgress): boolean =>
  leap !== null && age < ticks;

const MOST_BALKS = 12;
const WAIT_A_BALK = seconds(1);
/** Ticks between two rehearsals of a leap that waits for a machine. */
const TRY_EVERY = 5;
export const isBalking = ({ balks }: RouteProgress): boolean => balks >= MOST_BALKS;

/** A chart's leaps were flown from the middle of a cell at plain speed. These make up for being off. */
const ADJUSTMENTS = [
  ...[0, 3, 6, 10, 14].map((delay) => ({ delay, runUp: 0 })),
  ...[3, 6, 9].map((runUp) => ({ delay: 0, runUp })),
];
/** The slack between the player's head and the top of a cell. */
const HEADROOM = TILE - 2 * FEEL.halfHeight;

/** The buttons of this tick, on the level as it is now. Null where the route says nothing: at its end, or off it. */
export function follow(
  chart: Chart,
  level: Grid,
  progress: RouteProgress,
  walker: Walker,
  mobility: Mobility,
): Buttons | null {
  const { grid } = chart;
  if (progress.leap && isLeaping(progress))
    return pilot(level, progress.leap, walker, progress.age++, mobility);
  progress.leap = null;

  const cell = restingCell(grid, walker);
  const move = cell && progress.route.get(placeOf(grid, cell));
  if (!move) return null;
  if (move.kind === 'climb') return pilot(grid, move, walker, 0, mobility);
  // The chart's cells are those of a lift at rest.
  if (move.kind !== 'ride' && isUnderWay(level, walker)) return 0;
  const levelling = levelWith(cell, walker);
  if (!isLeap(move) && !canStepTo(level, move.goal, walker)) return 0;
  if (!isLeap(move)) return levelling || pilot(grid, move, walker, 0, mobility);

  const offCentre = centreOf(cell.x) - walker.x;
  if (!MOVES[move.kind].stage && Math.abs(offCentre) * 2 > runSpeedOf(walker, mobility))
    return buttonToward(offCentre);
  const isDue = levelling || progress.waited % TRY_EVERY === 0;
  if (isDue && takeOff(chart, level, progress, move, walker, mobility))
    return follow(chart, level, progress, walker, mobility);
  if (levelling) return levelling;
  const isWaiting = !isDue || gridAhead(level, walker).solids.length > 0;
  if (isWaiting && ++progress.waited % WAIT_A_BALK !== 0) return 0;
  // It shuffles, and tries again from there.
  progress.balks++;
  if (walker.climbing) return progress.balks % 2 === 0 ? Button.up : Button.down;
  return Button.creep | buttonToward(offCentre || 1);
}

/** On a ladder, brings the feet to the bottom of their cell. */
export function levelWith(cell: Cell, walker: Walker): Buttons {
  if (!walker.climbing) return 0;
  const height = walker.y - walker.halfHeight - cell.y * TILE;
  if (height > HEADROOM) return Button.down;
  return height <= HEADROOM - FEEL.climbSpeed ? Button.up : 0;
}

/** Looks before it leaps: begins the move only if, from exactly here, it ends on the right ledge. */
function takeOff(
  chart: Chart,
  level: Grid,
  progress: RouteProgress,
  move: Move,
  walker: Walker,
  mobility: Mobility,
): boolean {
  const { grid, ledges } = chart;
  const { kind, goal } = move;
  const toward = Math.sign(centreOf(goal.x) - walker.x);
  for (const { delay, runUp } of ADJUSTMENTS) {
    const leap = {
      kind,
      goal,
      runUp: move.runUp + whole(toward * runUp),
      delay: move.delay + delay,
    };
    const landing = rehearse(level, leap, copyOfWalker(walker), mobility);
    if (!landing || ledges[placeOf(grid, landing.cell)] !== ledges[move.to]) continue;
    progress.leap = leap;
    progress.move = move;
    progress.age = 0;
    progress.balks = 0;
    progress.ticks = landing.ticks;
    return true;
  }
  return false;
}
