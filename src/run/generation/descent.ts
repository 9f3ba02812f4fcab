// The descent: a route that winds from the top storey to the bottom one, and crosses itself.

import type { Architecture } from '../../content/zones/zone.ts';
import type { Random } from '../../core/random.ts';
import { between, chance, sample } from '../../core/random.ts';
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
  const route = [{ x: random(GRID.width), y: GRID.height - 1 }];
  if (!wander(route, between(random, ROUTE_PLOTS.fewest, ROUTE_PLOTS.most), random)) return false;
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
 * Extends a route until it ends on the bottom storey, well across from its start. It goes
 * sideways at both ends and after each change of storey, so every room has to be crossed.
 */
function wander(route: Plot[], length: number, random: Random): boolean {
  const { x, y } = route.at(-1) as Plot;
  if (route.length === length) return y === 0 && Math.abs(x - (route[0] as Plot).x) >= 2;
  const mayClimb = route.length < length - 1 && route.at(-2)?.y === y;
  const across = sample(random, [-1, 1]).map((side) => ({ x: x + side, y }));
  const upOrDown = mayClimb ? sample(random, [-1, 1]).map((side) => ({ x, y: y + side })) : [];
  const ways = chance(random, SIDEWAYS_FIRST) ? [...across, ...upOrDown] : [...upOrDown, ...across];
  for (const next of ways) {
    if (!contains(GRID, next) || route.some((plot) => isSameCell(plot, next))) continue;
    route.push(next);
    if (wander(route, length, random)) return true;
    route.pop();
  }
  return false;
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
