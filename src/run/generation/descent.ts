// The descent: a route that winds from the top storey to the bottom one, and crosses itself.

import type { Architecture } from '../../content/zones/zone.ts';
import type { Random } from '../../core/random.ts';
import { chance, pick, sample } from '../../core/random.ts';
import { contains } from '../../engine/terrain/level.ts';
import type { FloorPlan, Plot } from './plan.ts';
import { addLink, isSameCell, layRoute, siteAt } from './plan.ts';

const GRID = { x: 0, y: 0, width: 5, height: 4 } as const;
const ROUTE_PLOTS = { fewest: 16, most: 17 } as const;
const SIDEWAYS_FIRST = 70;
/** The most steps that a loop may span, so that it is a choice of ways and no short cut. */
const LONGEST_LOOP = 5;
/** In plots, by the loop and straight across large rooms. */
const SHORTEST_WAY = 11;
const SECRET_WAY = 60;

export function descent(plan: FloorPlan, merges: Architecture['merges'], random: Random): boolean {
  let route: Plot[] | null = null;
  while (!route) route = wander(random);
  layRoute(plan, route, merges, random);

  const crossings = sample(random, crossingsOf(plan, route));
  const loop = crossings.find(({ steps }) => steps <= LONGEST_LOOP);
  if (!loop) return false;
  addLink(plan, loop.from, loop.to);
  if (quickestWay(plan, route) < SHORTEST_WAY) return false;
  const secret = crossings.find((way) => way !== loop && way.from.y === way.to.y);
  if (secret && chance(random, SECRET_WAY)) addLink(plan, secret.from, secret.to, true);
  return true;
}

/**
 * A route from the top storey to the bottom one, that ends well across from its start. It goes sideways
 * at both ends and after each change of storey, so every room has to be crossed. Null if it is boxed in:
 * to try afresh is far quicker than to search every way out.
 */
function wander(random: Random): Plot[] | null {
  const start = { x: random(GRID.width), y: GRID.height - 1 };
  const route = [start];
  for (let { x, y } = start; route.length <= ROUTE_PLOTS.most; ) {
    const isFree = (next: Plot): boolean =>
      contains(GRID, next) && !route.some((plot) => isSameCell(plot, next));
    const wentSideways = route.at(-2)?.y === y;
    const isFarEnough = y === 0 && wentSideways && Math.abs(x - start.x) >= 2;
    if (isFarEnough && route.length >= ROUTE_PLOTS.fewest) return route;
    const across = [
      { x: x - 1, y },
      { x: x + 1, y },
    ].filter(isFree);
    const upOrDown = wentSideways
      ? [
          { x, y: y - 1 },
          { x, y: y + 1 },
        ].filter(isFree)
      : [];
    const goesAcross =
      upOrDown.length === 0 || (across.length > 0 && chance(random, SIDEWAYS_FIRST));
    const ways = goesAcross ? across : upOrDown;
    if (ways.length === 0) return null;
    const next = pick(random, ways);
    route.push(next);
    ({ x, y } = next);
  }
  return null;
}

/** Where the route passes close by itself, with some other room on the way between. */
function crossingsOf(plan: FloorPlan, route: Plot[]): { from: Plot; to: Plot; steps: number }[] {
  const inner = route.slice(1, -1);
  const orderOf = (plot: Plot): number => plan.sites.findIndex(({ span }) => contains(span, plot));
  return inner.flatMap((from, index) =>
    inner
      .slice(index)
      .map((to, steps) => ({ from, to, steps }))
      .filter(({ to }) => areNeighbours(from, to))
      .filter(({ to }) => orderOf(to) - orderOf(from) > 1),
  );
}

/** How many steps from plot to plot lead from one end of a route to the other. */
function quickestWay({ sites, links }: FloorPlan, route: Plot[]): number {
  const areJoined = (a: Plot, b: Plot): boolean =>
    areNeighbours(a, b) &&
    (siteAt(sites, a) === siteAt(sites, b) ||
      links.some(({ from, to }) => [from, to].every((end) => end === a || end === b)));
  const steps = new Map([[route[0] as Plot, 0]]);
  for (const [plot, taken] of steps)
    for (const next of route)
      if (!steps.has(next) && areJoined(plot, next)) steps.set(next, taken + 1);
  return steps.get(route.at(-1) as Plot) as number;
}

const areNeighbours = (a: Plot, b: Plot): boolean =>
  Math.abs(a.x - b.x) + Math.abs(a.y - b.y) === 1;
