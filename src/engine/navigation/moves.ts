// A move is a short plan from one resting place to another. `pilot` turns it into buttons, and
// `rehearse` runs those through the game's own walker to see where it really ends.

import { Button, type Buttons, buttonToward } from '../../core/buttons.ts';
import { type Cell, centreOf, TILE, tileOf } from '../../core/units.ts';
import {
  bearsWeight,
  feetRow,
  type Grid,
  isLadder,
  Tile,
  tileAt,
  tilesUnder,
} from '../../physics/grid.ts';
import {
  type Mobility,
  PLAIN_MOBILITY,
  runSpeedOf,
  type Walker,
  walk,
  walkerAt,
} from '../../physics/walker.ts';

export interface Plan {
  /** `walk` and `climb` go to the next cell. The others leave the ground. */
  kind: 'walk' | 'climb' | 'jump' | 'fall' | 'drop';
  /** The cell to steer for. Its row matters to a climb alone. */
  goal: Cell;
  /** Ticks of running before a jump, to take off from the very edge. Negative runs left. */
  runUp: number;
  /** Ticks before steering begins, to get round an overhang. */
  delay: number;
}

export interface Landing {
  cell: Cell;
  ticks: number;
}

const LONGEST_RUN_UP = 16;

export const canStand = (grid: Grid, x: number, y: number): boolean =>
  !(tileAt(grid, x, y) & (Tile.solid | Tile.hazard)) && bearsWeight(grid, x, y - 1);

/** Whether the player can stay in a cell unharmed, on their feet or on a ladder. */
export const canRest = (grid: Grid, x: number, y: number): boolean =>
  isLadder(grid, x, y) || canStand(grid, x, y);

export function walkerResting(grid: Grid, cell: Cell): Walker {
  const walker = walkerAt(cell);
  walker.grounded = canStand(grid, cell.x, cell.y);
  walker.climbing = !walker.grounded && isLadder(grid, cell.x, cell.y);
  return walker;
}

/** The cell where a walker rests, if it does. One that overhangs an edge counts as on it. */
export function restingCell(grid: Grid, walker: Walker): Cell | null {
  if (!walker.grounded && !walker.climbing) return null;
  const near = tileOf(walker.x);
  const far = tileOf(walker.x - walker.halfWidth) + tileOf(walker.x + walker.halfWidth - 1) - near;
  const holds = walker.climbing ? canRest : canStand;
  for (const y of [tileOf(walker.y), feetRow(walker), feetRow(walker) + 1]) {
    if (holds(grid, near, y)) return { x: near, y };
    if (holds(grid, far, y)) return { x: far, y };
  }
  return null;
}

/** The buttons for one tick of a plan. It steers by position, so any speed can follow it. */
export function pilot(
  grid: Grid,
  plan: Plan,
  walker: Walker,
  age: number,
  mobility: Mobility,
): Buttons {
  const airTime = age - Math.abs(plan.runUp);
  if (airTime < 0) return buttonToward(plan.runUp);
  const dx = centreOf(plan.goal.x) - walker.x;
  const arrived = Math.abs(dx) * 2 <= runSpeedOf(walker, mobility);
  const steer = arrived || airTime < plan.delay ? 0 : buttonToward(dx);
  if (plan.kind === 'walk') return steer;
  if (plan.kind === 'climb') {
    return plan.goal.y * TILE > walker.y - walker.halfHeight ? Button.up : Button.down;
  }
  if (airTime === 0 && plan.kind === 'jump') return steer | Button.jump;
  if (airTime === 0 && plan.kind === 'drop') return Button.down;
  const atLadder = Math.abs(dx) < TILE / 2 && isLadder(grid, plan.goal.x, tileOf(walker.y));
  return atLadder ? Button.up : steer;
}

/** Called after each tick. It gives how many more ticks it has moved the walker on by, or null to stop. */
export type Watcher = (walker: Walker, ticks: number) => number | null;

/**
 * Flies a plan, moving `walker`. Null where it touches a hazard, falls out or never takes off.
 * `flown` takes up a flight that was stopped in the air after so many ticks.
 */
export function rehearse(
  grid: Grid,
  plan: Plan,
  walker: Walker,
  mobility: Mobility = PLAIN_MOBILITY,
  watcher?: Watcher,
  flown = 0,
): Landing | null {
  let tookOff = flown > 0;
  for (let age = flown; tookOff || age < LONGEST_RUN_UP; age++) {
    const buttons = pilot(grid, plan, walker, age, mobility);
    walk(grid, walker, buttons, mobility);
    if (walker.y < 0 || tilesUnder(grid, walker) & Tile.hazard) return null;
    const skipped = watcher ? watcher(walker, age + 1) : 0;
    if (skipped === null) return null;
    age += skipped;
    if (!walker.grounded && !walker.climbing) tookOff = true;
    else if (tookOff || buttons & Button.up) {
      const cell = restingCell(grid, walker);
      return cell && { cell, ticks: age + 1 };
    }
  }
  return null;
}
