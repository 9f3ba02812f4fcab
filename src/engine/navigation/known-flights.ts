// A flight depends only on the tiles that the walker passes or touches, and most flights meet the
// same ones as some earlier flight, on this floor or another. So each is flown once, by the real
// walker, and then looked up by those tiles. This changes how long charting takes, and nothing else.

import { type Cell, TILE, tileOf } from '../../core/units.ts';
import { feetRow, type Grid } from '../../physics/grid.ts';
import { copyOfWalker, PLAIN_MOBILITY, type Walker } from '../../physics/walker.ts';
import { type Shafts, skippingFalls } from './long-falls.ts';
import { type Landing, type Plan, rehearse, walkerResting } from './moves.ts';
import { TileTree } from './tile-tree.ts';

/** A flight is remembered until it is this many rows below its start. The rest is a long fall. */
const DEEPEST = 12;

/** How a flight ends, measured from the cell where it began. */
interface Ending {
  dx: number;
  dy: number;
  ticks: number;
  /** The walker, if it is still falling. */
  falling: Walker | null;
}

const LOST: Ending = { dx: 0, dy: 0, ticks: 0, falling: null };
const KINDS: readonly Plan['kind'][] = ['jump', 'fall', 'drop'];
const endings = new TileTree<Ending>();

/** What `rehearse` gives for a walker of plain mobility that rests in `from`. */
export function landingOf(grid: Grid, shafts: Shafts, from: Cell, plan: Plan): Landing | null {
  const { kind, goal, delay, runUp } = plan;
  const key = (((goal.x - from.x) * 64 + runUp) * 64 + delay) * 4 + KINDS.indexOf(kind);
  const ending = endings.find(key, grid, from) ?? learn(key, grid, from, plan);
  if (ending === LOST) return null;
  if (!ending.falling)
    return { cell: { x: from.x + ending.dx, y: from.y + ending.dy }, ticks: ending.ticks };
  const walker = shifted(ending.falling, from, 1);
  const watcher = skippingFalls(grid, shafts, walker);
  return rehearse(grid, plan, walker, PLAIN_MOBILITY, watcher, ending.ticks);
}

function shifted(walker: Walker, by: Cell, sign: number): Walker {
  const copy = copyOfWalker(walker);
  copy.x += sign * by.x * TILE;
  copy.y += sign * by.y * TILE;
  return copy;
}

function learn(key: number, grid: Grid, from: Cell, plan: Plan): Ending {
  const walker = walkerResting(grid, from);
  const { halfWidth, halfHeight } = walker;
  let { x, y } = walker;
  /** Adds the tiles that the walker has passed or touched since the last call. */
  const trail = (margin: number): void => {
    endings.add(
      tileOf(Math.min(x, walker.x) - halfWidth - 1),
      tileOf(Math.max(x, walker.x) + halfWidth),
      tileOf(Math.min(y, walker.y) - halfHeight - 1 - margin),
      tileOf(Math.max(y, walker.y) + halfHeight + margin),
    );
    x = walker.x;
    y = walker.y;
  };

  endings.begin(key, grid, from);
  let ending = LOST;
  const landing = rehearse(grid, plan, walker, PLAIN_MOBILITY, (_, ticks) => {
    trail(0);
    if (walker.y >= (from.y - DEEPEST) * TILE || walker.grounded || walker.climbing) return 0;
    ending = { dx: 0, dy: 0, ticks, falling: shifted(walker, from, -1) };
    return null;
  });
  // To tell which cell holds a walker that is not squarely on the floor, rows above and below count.
  const isSquare = walker.grounded && landing?.cell.y === feetRow(walker);
  trail(!isSquare && (walker.grounded || walker.climbing) ? TILE : 0);
  if (landing) {
    const { cell, ticks } = landing;
    ending = { dx: cell.x - from.x, dy: cell.y - from.y, ticks, falling: null };
  }
  endings.end(ending);
  return ending;
}
