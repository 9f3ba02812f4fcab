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

/** A flight that has become a long fall. The walker is measured from the cell where it began. */
interface Fall {
  walker: Walker;
  ticks: number;
}

// How a flight ends is one number. A landing is its ticks, and the row and column from the start in
// six bits each. A fall is an index into `falls`, so it is below any landing.
const LANDED = 1 << 28;
const LOST = LANDED - 1;
const MIDDLE = 32;
const KINDS: readonly Plan['kind'][] = ['jump', 'fall', 'drop'];

const endings = new TileTree();
const falls: Fall[] = [];

/** What `rehearse` gives for a walker of plain mobility that rests in `from`. */
export function landingOf(grid: Grid, shafts: Shafts, from: Cell, plan: Plan): Landing | null {
  const { kind, goal, delay, runUp } = plan;
  const key = (((goal.x - from.x) * 64 + runUp) * 64 + delay) * 4 + KINDS.indexOf(kind);
  const ending = endings.find(key, grid, from) ?? learn(key, grid, from, plan);
  if (ending === LOST) return null;
  if (ending >= LANDED) {
    const cell = { x: from.x + (ending & 63) - MIDDLE, y: from.y + ((ending >> 6) & 63) - MIDDLE };
    return { cell, ticks: (ending - LANDED) >> 12 };
  }
  const fall = falls[ending] as Fall;
  const walker = shifted(fall.walker, from, 1);
  const watcher = skippingFalls(grid, shafts, walker);
  return rehearse(grid, plan, walker, PLAIN_MOBILITY, watcher, fall.ticks);
}

function shifted(walker: Walker, by: Cell, sign: number): Walker {
  const copy = copyOfWalker(walker);
  copy.x += sign * by.x * TILE;
  copy.y += sign * by.y * TILE;
  return copy;
}

function learn(key: number, grid: Grid, from: Cell, plan: Plan): number {
  if (endings.isFull) {
    endings.clear();
    falls.length = 0;
  }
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
    ending = falls.push({ walker: shifted(walker, from, -1), ticks }) - 1;
    return null;
  });
  // To tell which cell holds a walker that is not squarely on the floor, rows above and below count.
  const isSquare = walker.grounded && landing?.cell.y === feetRow(walker);
  trail(!isSquare && (walker.grounded || walker.climbing) ? TILE : 0);
  if (landing) {
    const { cell, ticks } = landing;
    ending = LANDED + (ticks << 12) + ((cell.y - from.y + MIDDLE) << 6) + cell.x - from.x + MIDDLE;
  }
  endings.end(ending);
  return ending;
}
