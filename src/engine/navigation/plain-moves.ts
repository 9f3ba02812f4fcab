// Running, jumping and climbing.

import type { Buttons } from '../../core/buttons.ts';
import { Button } from '../../core/buttons.ts';
import type { Cell } from '../../core/units.ts';
import { centreOf, TILE, tileOf } from '../../core/units.ts';
import type { Grid } from '../../physics/grid.ts';
import { isLadder, isSolid, placeOf, Tile, tileAt } from '../../physics/grid.ts';
import type { Walker } from '../../physics/walker.ts';
import { FEEL } from '../../physics/walker.ts';
import type { Propose } from './move-definition.ts';
import { move } from './move-definition.ts';
import type { Chart, Plan } from './plan.ts';
import { canRest, canStand } from './resting.ts';

export const JUMP = {
  across: 5,
  daringAcross: 7,
  up: 3,
  down: 6,
  overhangDelay: 10,
  runUp: 7,
} as const;

const SIDES = [-1, 1];

/** Steers through the air, and catches a ladder that is the goal. */
function fly(grid: Grid, { goal }: Plan, walker: Walker, _age: number, steer: Buttons): Buttons {
  const isOverGoal = Math.abs(centreOf(goal.x) - walker.x) < TILE / 2;
  return isOverGoal && isLadder(grid, goal.x, tileOf(walker.y)) ? Button.up : steer;
}

export const climb = move({
  name: 'climb',
  isPlain: true,
  ticks: Math.ceil(TILE / FEEL.climbSpeed),
  plan({ grid }, { x, y }, propose) {
    if (isLadder(grid, x, y) && canRest(grid, x, y + 1)) propose({ x, y: y + 1 });
    if (isLadder(grid, x, y - 1)) propose({ x, y: y - 1 });
  },
  pilot: (_, { goal }, walker) =>
    goal.y * TILE > walker.y - walker.halfHeight ? Button.up : Button.down,
  suits: ({ climbs }) => climbs,
});

export const stroll = move({
  name: 'walk',
  isPlain: true,
  ticks: Math.ceil(TILE / FEEL.runSpeed),
  plan({ grid }, { x, y }, propose) {
    for (const side of SIDES) if (canStand(grid, x + side, y)) propose({ x: x + side, y });
  },
  pilot: (_grid, _plan, _walker, _age, steer) => steer,
});

export const stepOff = move({
  name: 'fall',
  isPlain: true,
  plan({ grid }, { x, y }, propose) {
    const furthest = canStand(grid, x, y) ? JUMP.across : 2;
    for (const side of SIDES) {
      if (canStand(grid, x + side, y) || isSolid(grid, x + side, y)) continue;
      for (let out = 1; out <= furthest; out++) propose({ x: x + side * out, y });
    }
  },
  pilot: fly,
});

export const dropThrough = move({
  name: 'drop',
  isPlain: true,
  plan({ grid }, from, propose) {
    if (tileAt(grid, from.x, from.y - 1) & Tile.platform) propose(from);
  },
  pilot: (grid, plan, walker, age, steer) =>
    age === 0 ? Button.down : fly(grid, plan, walker, age, steer),
});

export const jump = move({
  name: 'jump',
  isPlain: true,
  plan: planJumps,
  pilot: (grid, plan, walker, age, steer) =>
    age === 0 ? steer | Button.jump : fly(grid, plan, walker, age, steer),
});

function planJumps(chart: Chart, from: Cell, propose: Propose): void {
  const { grid } = chart;
  const { x, y } = from;
  const standing = canStand(grid, x, y);
  const across = chart.daring ? JUMP.daringAcross : JUMP.across;
  const atLeftEnd = standing && !canStand(grid, x - 1, y);
  const atRightEnd = standing && !canStand(grid, x + 1, y);
  for (let dx = -across; dx <= across; dx++) {
    const fromEnd = dx === 0 || (dx < 0 ? atLeftEnd : atRightEnd);
    const rise = worthJumping(chart, from, dx, fromEnd);
    if (rise === null) continue;
    propose({ x: x + dx, y }, 0);
    if (rise > 0 && dx !== 0 && Math.abs(dx) <= 3) propose({ x: x + dx, y }, JUMP.overhangDelay);
    if (!chart.daring || !standing) continue;
    // From the very edge a jump goes further, or hooks back onto the ledge overhead.
    for (const side of dx === 0 ? SIDES : [Math.sign(dx)]) {
      if (canStand(grid, x + side, y) || isSolid(grid, x + side, y)) continue;
      propose({ x: x + dx, y }, 0, side * JUMP.runUp);
      if (rise > 0) propose({ x: x + dx, y }, JUMP.overhangDelay, side * JUMP.runUp);
    }
  }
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
