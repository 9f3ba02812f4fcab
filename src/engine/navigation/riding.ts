// Lifts, as navigation knows them: a platform at each end of the track, and a ride between the two.

import type { Cell, Point } from '../../core/units.ts';
import { cellOf, centreOf, TILE } from '../../core/units.ts';
import { boxOfCell, overlaps } from '../../physics/box.ts';
import { solidsAround, solidsNear } from '../../physics/broad-phase.ts';
import type { Grid } from '../../physics/grid.ts';
import {
  bearsWeight,
  cellsUnder,
  FOOTING,
  placeOf,
  Tile,
  tileAt,
  withoutSolids,
  withSolids,
} from '../../physics/grid.ts';
import type { Solid } from '../../physics/solid.ts';
import { cycleOf, isSteered, restLeft, trackOf } from '../../physics/solid.ts';
import type { Walker } from '../../physics/walker.ts';
import { move } from './move-definition.ts';
import type { Chart } from './plan.ts';
import { canRest } from './resting.ts';

/** Enough of its wait to walk aboard. */
const TIME_TO_BOARD = 12;

const isLift = (solid: Solid): boolean => (solid.flags & Tile.platform) !== 0 && !isSteered(solid);

/** The cell where one stands on the middle of a lift whose own middle is at a point. */
const seatOf = ({ halfHeight }: Solid, { x, y }: Point): Cell => cellOf({ x, y: y + halfHeight });

/** A copy, which later changes to the level leave as it is. */
export function withDocks(level: Grid): Grid {
  const grid = withoutSolids(level);
  grid.tiles = level.tiles.slice();
  for (const lift of level.solids.filter(isLift))
    for (const { x, y } of [lift.from, lift.to]) {
      const deck = {
        x,
        y: y + lift.halfHeight - TILE / 2,
        halfWidth: lift.halfWidth,
        halfHeight: TILE / 2,
      };
      for (const cell of cellsUnder(deck))
        if (!(tileAt(grid, cell.x, cell.y) & FOOTING))
          grid.tiles[placeOf(grid, cell)] = Tile.platform;
    }
  return grid;
}

/** False for a place on a lift that is away, or about to leave without the walker. */
export function canStepTo(level: Grid, { x, y }: Cell, { riding }: Walker): boolean {
  if (level.solids.length === 0 || canRest(withoutSolids(level), x, y)) return true;
  const waits = (lift: Solid): boolean => lift.id === riding || restLeft(lift) >= TIME_TO_BOARD;
  const solids = solidsNear(level.solids, { x: centreOf(x), y: centreOf(y) }, TILE).filter(waits);
  return bearsWeight(withSolids(level, solids), x, y - 1);
}

/** Whether a walker stands on a lift that is between its ends. */
export const isUnderWay = ({ solids }: Grid, { riding }: Walker): boolean =>
  solids.some(
    (lift) => lift.id === riding && isLift(lift) && lift.pause > 0 && restLeft(lift) === 0,
  );

/** A chart has a lift at both its ends at once, but no leap leads from the one to the other. */
export function isOneLift({ level }: Chart, from: Cell, to: Cell): boolean {
  if (level.solids.length === 0) return false;
  const rock = withoutSolids(level);
  const isOn = (lift: Solid, { x, y }: Cell): boolean =>
    overlaps(trackOf(lift), boxOfCell({ x, y: y - 1 })) && !canRest(rock, x, y);
  return solidsAround(level.solids, boxOfCell(from), TILE).some(
    (lift) => isLift(lift) && isOn(lift, from) && isOn(lift, to),
  );
}

/** The lift that a cell is the seat of, as it has just come there, and the seat at its other end. */
function departureFrom({ level }: Chart, from: Cell): { lift: Solid; goal: Cell } | null {
  for (const lift of solidsNear(level.solids, { x: centreOf(from.x), y: centreOf(from.y) }, TILE)) {
    const ends = [
      { here: lift.from, there: lift.to, age: 0 },
      { here: lift.to, there: lift.from, age: lift.pause + lift.outTicks },
    ];
    for (const { here, there, age } of isLift(lift) ? ends : []) {
      const { x, y } = seatOf(lift, here);
      if (x === from.x && y === from.y)
        return { lift: { ...lift, ...here, age }, goal: seatOf(lift, there) };
    }
  }
  return null;
}

export const ride = move({
  name: 'ride',
  isPlain: true,
  plan(chart, from, propose) {
    const departure = departureFrom(chart, from);
    if (departure) propose(departure.goal);
  },
  stage: (chart, from) => withSolids(chart.level, [departureFrom(chart, from)?.lift as Solid]),
  pilot: () => 0,
  isOver(grid, { goal }, walker, age) {
    const lift = grid.solids.find(({ id }) => id === walker.riding);
    if (!lift || age > cycleOf(lift)) return null;
    const { x, y } = seatOf(lift, lift);
    return x === goal.x && y === goal.y && (restLeft(lift) > 0 || lift.pause === 0);
  },
  suits: () => true,
});
