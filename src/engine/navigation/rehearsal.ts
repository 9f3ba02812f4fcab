// `pilot` turns a plan into buttons, and `rehearse` runs those through the game's own walker to see
// where it really ends.

import type { Buttons } from '../../core/buttons.ts';
import { Button, buttonToward } from '../../core/buttons.ts';
import { centreOf, seconds } from '../../core/units.ts';
import type { Grid } from '../../physics/grid.ts';
import { Tile, tilesUnder } from '../../physics/grid.ts';
import { gridAhead, walkAhead } from '../../physics/look-ahead.ts';
import type { Mobility, Walker } from '../../physics/walker.ts';
import { PLAIN_MOBILITY, runSpeedOf } from '../../physics/walker.ts';
import { MOVES } from './moves.ts';
import type { Landing, Plan } from './plan.ts';
import { restingCell } from './resting.ts';

const LONGEST_RUN_UP = 16;
/** Ticks. Only a fall takes longer, and that is skipped. */
const LONGEST_FLIGHT = seconds(60);

/** The buttons for one tick of a plan. It steers by position, so any speed can follow it. */
export function pilot(
  grid: Grid,
  plan: Plan,
  walker: Walker,
  age: number,
  mobility: Mobility,
): Buttons {
  const sinceRunUp = age - Math.abs(plan.runUp);
  if (sinceRunUp < 0) return buttonToward(plan.runUp);
  const dx = centreOf(plan.goal.x) - walker.x;
  const arrived = Math.abs(dx) * 2 <= runSpeedOf(walker, mobility);
  const steer = arrived || sinceRunUp < plan.delay ? 0 : buttonToward(dx);
  return MOVES[plan.kind].pilot(grid, plan, walker, sinceRunUp, steer);
}

/**
 * Flies a plan, moving `walker`. Null where it comes to harm or never takes off. `skip` is called after
 * each tick, and gives how many more it has moved the walker on by.
 */
export function rehearse(
  level: Grid,
  plan: Plan,
  walker: Walker,
  mobility: Mobility = PLAIN_MOBILITY,
  skip?: (walker: Walker, age: number) => number,
): Landing | null {
  const grid = gridAhead(level, walker);
  const { isOver } = MOVES[plan.kind];
  let tookOff = false;
  for (let age = 0; isOver || age < (tookOff ? LONGEST_FLIGHT : LONGEST_RUN_UP); age++) {
    const buttons = pilot(grid, plan, walker, age, mobility);
    if (!walkAhead(grid, walker, buttons, mobility) || tilesUnder(grid, walker) & Tile.hazard)
      return null;
    if (skip) age += skip(walker, age);
    const isSupported = walker.grounded || walker.climbing;
    const hasEnded = isOver
      ? isOver(grid, plan, walker, age)
      : isSupported && (tookOff || (buttons & Button.up) !== 0);
    if (hasEnded === null) return null;
    if (hasEnded) {
      const cell = restingCell(grid, walker);
      return cell && { cell, ticks: age + 1 };
    }
    tookOff ||= !isSupported;
  }
  return null;
}
