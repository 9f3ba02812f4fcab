// How each shape of floor lies on the grid of plots. Each is one line from the start to the exits, so
// that nothing has to be walked twice. It sets off to the right, until it is mirrored.

import type { Random } from '../../core/random.ts';
import { between, chance } from '../../core/random.ts';
import type { ShapeId } from '../../engine/ids.ts';
import type { FloorPlan, Plot } from './plan.ts';
import { addLink, addSite } from './plan.ts';

/** Gives a route of about so many steps, and adds the large rooms that make the shape what it is. */
type Layout = (plan: FloorPlan, steps: number, random: Random) => Plot[];

/** So many plots across, and then so many up. */
type Leg = readonly [across: number, up: number];

const WELL_STOREYS = 3;
const DROP = WELL_STOREYS - 1;
const CAVE_PLOTS = { width: 4, height: 2 } as const;
/** The plots from one side to the other of a gallery's dip, or of a ring. */
const SPAN = 3;
const TURNS_BACK = 80;

function routeOf(...legs: Leg[]): Plot[] {
  const route = [{ x: 0, y: 0 }];
  const go = (dx: number, dy: number): void => {
    const { x, y } = route.at(-1) as Plot;
    route.push({ x: x + dx, y: y + dy });
  };
  for (const [across, up] of legs) {
    for (let step = 0; step < Math.abs(across); step++) go(Math.sign(across), 0);
    for (let step = 0; step < Math.abs(up); step++) go(0, Math.sign(up));
  }
  return route;
}

/** Storey under storey, most of them the other way from the last. */
const descent: Layout = (_, steps, random) => {
  const legs: Leg[] = [];
  for (let left = steps, way = 1; left > 0; way *= chance(random, TURNS_BACK) ? -1 : 1) {
    const wanted = between(random, 1, 5);
    const isLast = left - wanted < 3;
    legs.push(isLast ? [way * left, 0] : [way * wanted, -1]);
    left -= isLast ? left : wanted + 1;
  }
  return routeOf(...legs);
};

/** Three wells. To fall is quick, so each counts as a single step. */
const shaft: Layout = (plan, steps, random) => {
  const back = between(random, 2, 3);
  const first = Math.max(1, steps - 2 * back - 6);
  for (const [index, x] of [first, first - back, first + 1].entries())
    addSite(plan, 'well', { x, y: -DROP * (index + 1) }, 1, WELL_STOREYS);
  return routeOf([first, -DROP], [-back, -DROP], [back + 1, -DROP], [between(random, 1, 2), 0]);
};

/** A long road, that dips from one high hall to another. */
const gallery: Layout = (plan, steps, random) => {
  const level = steps - SPAN - 2;
  const first = between(random, 2, level - 2);
  for (const x of [first, first + SPAN]) addSite(plan, 'tall', { x, y: -1 }, 1, 2);
  return routeOf([first, -1], [SPAN, 1], [level - first, 0]);
};

/** Two turns lead down to the cave, and the exits lie across it. */
const cavern: Layout = (plan, steps, random) => {
  const { width, height } = CAVE_PLOTS;
  const [first, back] = [between(random, 2, 4), between(random, 1, 3)];
  const last = Math.max(width + 2, steps - first - back);
  addSite(plan, 'cave', { x: first - back + last - width, y: -1 - height }, width, height);
  return routeOf([first, -1], [-back, -1], [last, 0]);
};

/** Up one well and down another, past a door of the locked room in each. */
const ring: Layout = (plan, steps, random) => {
  const level = steps - SPAN - 2 * DROP;
  const first = between(random, 2, level - 1);
  const keep = addSite(plan, 'keep', { x: first + SPAN - 1, y: 1 });
  keep.progress = Math.floor((100 * (first + DROP + SPAN)) / steps);
  for (const x of [first, first + SPAN]) {
    addSite(plan, 'well', { x, y: 0 }, 1, WELL_STOREYS);
    addLink(plan, { x, y: 1 }, keep.span);
  }
  return routeOf([first, DROP], [SPAN, -DROP], [level - first, 0]);
};

export const LAYOUTS: Readonly<Record<ShapeId, Layout>> = {
  descent,
  shaft,
  gallery,
  cavern,
  ring,
};
