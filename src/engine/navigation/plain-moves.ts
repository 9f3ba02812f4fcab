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
const OUTWARD = [0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, -6, 6, -7, 7];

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
  plan(chart, { x, y }, propose) {
    const { grid } = chart;
    const furthest = canStand(grid, x, y) ? JUMP.across : 2;
    for (const side of SIDES) {
      if (canStand(grid, x + side, y) || isSolid(grid, x + side, y)) continue;
      const joined = [propose({ x: x + side, y })];
      for (let out = 2; out <= furthest; out++) {
        const goal = { x: x + side * out, y };
        if (!isOver(chart, goal, joined)) joined.push(propose(goal));
      }
    }
  },
  pilot: fly,
});

/** Whether what lies straight under a cell is one of these ledges. */
function isOver({ grid, ledges }: Chart, { x, y }: Cell, joined: number[]): boolean {
  let row = y;
  while (row >= 0 && !isSolid(grid, x, row) && !ledges[row * grid.width + x]) row--;
  return (
    row >= 0 && !isSolid(grid, x, row) && joined.includes(ledges[row * grid.width + x] as number)
  );
}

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

/** Rehearsing is the costly part, so each ledge is tried for from the nearest column outward, until a jump gets there. */
function planJumps(chart: Chart, from: Cell, propose: Propose): void {
  const { grid, ledges } = chart;
  const { x, y } = from;
  const standing = canStand(grid, x, y);
  const across = chart.daring ? JUMP.daringAcross : JUMP.across;
  const joined = [ledges[placeOf(grid, from)] as number];
  for (const dx of OUTWARD) {
    if (Math.abs(dx) > across) break;
    const fromEnd = dx === 0 || (standing && !canStand(grid, x + Math.sign(dx), y));
    const target = worthJumping(chart, from, dx, fromEnd, joined);
    if (!target) continue;
    const ledge = ledges[placeOf(grid, target)] as number;
    const attempt = (delay: number, runUp: number): void => {
      if (!joined.includes(ledge)) joined.push(propose({ x: target.x, y }, delay, runUp));
    };
    const rises = target.y > y;
    attempt(0, 0);
    if (rises && dx !== 0 && Math.abs(dx) <= 3) attempt(JUMP.overhangDelay, 0);
    if (!chart.daring || !standing) continue;
    // From the very edge a jump goes further, or hooks back onto the ledge overhead.
    for (const side of dx === 0 ? SIDES : [Math.sign(dx)]) {
      if (canStand(grid, x + side, y) || isSolid(grid, x + side, y)) continue;
      attempt(0, side * JUMP.runUp);
      if (rises) attempt(JUMP.overhangDelay, side * JUMP.runUp);
    }
  }
}

/** The highest place in a column where a jump could join a new ledge: straight up, or from or to the end of one. */
function worthJumping(
  { grid, ledges }: Chart,
  from: Cell,
  dx: number,
  fromEnd: boolean,
  joined: readonly number[],
): Cell | null {
  const x = from.x + dx;
  if (x < 0 || x >= grid.width) return null;
  const lowest = fromEnd && dx !== 0 ? Math.max(0, from.y - JUMP.down) : from.y;
  for (let y = Math.min(from.y + JUMP.up, grid.height - 1); y >= lowest; y--) {
    const ledge = ledges[y * grid.width + x];
    if (!ledge || joined.includes(ledge)) continue;
    if (fromEnd || !canStand(grid, dx < 0 ? x + 1 : x - 1, y)) return { x, y };
  }
  return null;
}
