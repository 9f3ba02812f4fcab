// The plan of a floor: a grid of plots, a winding route through it, and side rooms off the route.
import type { Architecture } from '../../content/zones/zone.ts';
import { between, chance, pick, type Random, sample } from '../../core/random.ts';
import type { RoomKind } from './templates.ts';

export const COLUMNS = 5;
export const STOREYS = 4;

/** A square of the grid, numbered along each storey from the bottom left. */
export type Plot = number;

export const columnOf = (plot: Plot): number => plot % COLUMNS;
export const storeyOf = (plot: Plot): number => Math.floor(plot / COLUMNS);
export const areLevel = (a: Plot, b: Plot): boolean => storeyOf(a) === storeyOf(b);

export interface Site {
  kind: RoomKind;
  plots: Plot[];
  /** How far along the route it lies, from 0 to 100. */
  progress: number;
  /** For a dead end, the plot that it is entered from. */
  entrance: Plot | null;
}

export interface FloorPlan {
  /** The route from start to exit, and then the side rooms. */
  sites: Site[];
  /** Neighbouring plots, in different sites, that must be joined. */
  links: [Plot, Plot][];
}

const PLOTS: readonly Plot[] = Array.from({ length: COLUMNS * STOREYS }, (_, plot) => plot);
const ROUTE_PLOTS = { fewest: 16, most: 17 } as const;
const SIDEWAYS_FIRST = 70;
const SECOND_VAULT = 60;
const SPARE_ROOM = 50;

const isPlot = (plot: Plot): boolean => plot >= 0 && plot < PLOTS.length;
const beside = (plot: Plot): Plot[] => [plot - 1, plot + 1].filter((next) => areLevel(plot, next));
const stacked = (plot: Plot): Plot[] => [plot - COLUMNS, plot + COLUMNS].filter(isPlot);

export function planFloor(architecture: Architecture, random: Random): FloorPlan | null {
  const route = [(STOREYS - 1) * COLUMNS + random(COLUMNS)];
  if (!wander(route, between(random, ROUTE_PLOTS.fewest, ROUTE_PLOTS.most), random)) return null;
  const plan: FloorPlan = { sites: [], links: [] };
  for (let index = 0; index < route.length; ) {
    const site = siteAt(route, index, plan, architecture, random);
    if (index > 0) plan.links.push([route[index - 1] as Plot, route[index] as Plot]);
    plan.sites.push(site);
    index += site.plots.length;
  }
  const hosts = route.slice(1, -1);
  if (!addSideRoom(plan, hosts, 'vault', random)) return null;
  if (chance(random, SECOND_VAULT)) addSideRoom(plan, hosts, 'vault', random);
  if (chance(random, SPARE_ROOM)) addSideRoom(plan, hosts, 'room', random);
  return plan;
}

/**
 * Extends a route until it ends on the bottom storey, well across from its start. It goes
 * sideways at both ends and after each change of storey, so every room has to be crossed.
 */
function wander(route: Plot[], length: number, random: Random): boolean {
  const here = route.at(-1) as Plot;
  if (route.length === length) {
    return storeyOf(here) === 0 && Math.abs(columnOf(here) - columnOf(route[0] as Plot)) >= 2;
  }
  const mayClimb =
    route.length > 1 && route.length < length - 1 && areLevel(here, route.at(-2) as Plot);
  const across = sample(random, beside(here));
  const upOrDown = mayClimb ? sample(random, stacked(here)) : [];
  const ways = chance(random, SIDEWAYS_FIRST) ? [...across, ...upOrDown] : [...upOrDown, ...across];
  for (const next of ways) {
    if (route.includes(next)) continue;
    route.push(next);
    if (wander(route, length, random)) return true;
    route.pop();
  }
  return false;
}

/** The room that begins at a step of the route. A large one takes in the next steps too. */
function siteAt(
  route: Plot[],
  index: number,
  plan: FloorPlan,
  architecture: Architecture,
  random: Random,
): Site {
  const last = route.length - 1;
  const progress = Math.floor((100 * index) / last);
  const site = (kind: RoomKind, steps: number, entrance: Plot | null = null): Site => ({
    kind,
    plots: route.slice(index, index + steps),
    progress,
    entrance,
  });
  if (index === 0) return site('gate', 1, route[1]);
  if (index === last) return site('gate', 1, route[last - 1]);

  const [here, next, third, fourth] = route.slice(index, last) as [Plot, ...Plot[]];
  if (next === undefined) return site('room', 1);
  const count = (kind: RoomKind): number =>
    plan.sites.filter((other) => other.kind === kind).length;
  const isSquare = fourth !== undefined && third !== undefined && fourth - third === here - next;
  if (isSquare && count('great') === 0 && chance(random, architecture.merges.great))
    return site('great', 4);
  const kind = areLevel(here, next) ? 'wide' : 'tall';
  return count(kind) < 3 && chance(random, architecture.merges[kind])
    ? site(kind, 2)
    : site('room', 1);
}

/** Puts a dead end in a free plot next to one of `hosts`: beside it if any is, else over or under. */
function addSideRoom(plan: FloorPlan, hosts: Plot[], kind: RoomKind, random: Random): boolean {
  const isFree = (plot: Plot): boolean => !plan.sites.some(({ plots }) => plots.includes(plot));
  for (const neighbours of [beside, stacked]) {
    const links = hosts.flatMap((host) =>
      neighbours(host)
        .filter(isFree)
        .map((plot): [Plot, Plot] => [host, plot]),
    );
    if (links.length === 0) continue;
    const [host, plot] = pick(random, links);
    const { progress } = plan.sites.find(({ plots }) => plots.includes(host)) as Site;
    plan.sites.push({ kind, plots: [plot], progress, entrance: host });
    plan.links.push([host, plot]);
    return true;
  }
  return false;
}
