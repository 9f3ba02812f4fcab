// Plans a floor: the route of its shape, the stops along that, the rooms between them, and a short cut.

import { ZONES } from '../../content/zones/zones.ts';
import type { Job } from '../../core/job.ts';
import type { Random } from '../../core/random.ts';
import { chance, sample } from '../../core/random.ts';
import { LAYOUTS } from './layouts.ts';
import type { FloorPlan, Plot } from './plan.ts';
import {
  addLink,
  addSite,
  boundsOf,
  isOrdinary,
  isSameCell,
  layRoute,
  siteAt,
  squaredUp,
} from './plan.ts';
import type { FloorRequest } from './request.ts';
import { shapeOf } from './request.ts';

/** The rooms that the route goes straight through: their width in plots, and their earliest place on it. */
const STOPS = {
  sanctum: { width: 2, from: 25 },
  stage: { width: 2, from: 10 },
  nook: { width: 1, from: 10 },
  vault: { width: 1, from: 10 },
} as const;
type Stop = keyof typeof STOPS;

/** From plot to plot, with no set piece. */
const STEPS = 12;
/** How many of them a short cut leaves out. */
const SKIPPED = { fewest: 5, most: 8 } as const;
const LONGEST_DIG = 3;
const TRIES = 300;
/** From this depth, this share of the floors that have one altar have it in the open. */
const LONE_OPEN_ALTAR = { depth: 5, share: 25 } as const;

export function* planning(
  request: FloorRequest,
  hasSetPiece: boolean,
  random: Random,
): Job<FloorPlan | null> {
  const { depth, zone, altars = 1 } = request;
  const shape = shapeOf(request);
  const isOpenOnly =
    altars === 1 && depth >= LONE_OPEN_ALTAR.depth && chance(random, LONE_OPEN_ALTAR.share);
  const stops: Stop[] = ['nook', 'vault'];
  if (hasSetPiece) stops.unshift('stage');
  if (shape !== 'ring' && !isOpenOnly) stops.unshift('sanctum');
  for (let attempt = 0; attempt < TRIES; attempt++) {
    yield;
    const plan: FloorPlan = { sites: [], links: [] };
    const route = LAYOUTS[shape](plan, STEPS + (hasSetPiece ? STOPS.stage.width : 0), random);
    if (!stops.every((kind) => addStop(plan, route, kind, random))) continue;
    layRoute(plan, route, ZONES[zone].architecture.merges, random);
    if (addShortCut(plan, route, random)) return squaredUp(plan, chance(random, 50));
  }
  return null;
}

/** False if no level stretch of the route is left for it. */
function addStop(plan: FloorPlan, route: readonly Plot[], kind: Stop, random: Random): boolean {
  const { width, from } = STOPS[kind];
  for (const index of sample(random, [...route.keys()].slice(1, -width))) {
    const plots = route.slice(index, index + width);
    const isLevel = boundsOf(route.slice(index - 1, index + width + 1)).height === 1;
    if (100 * index < from * route.length || !isLevel) continue;
    if (plots.some((plot) => siteAt(plan.sites, plot))) continue;
    addSite(plan, kind, boundsOf(plots), width);
    return true;
  }
  return false;
}

/** A room beside a turn of the route, from which a chute or a passage leads to a later part of it. */
function addShortCut(plan: FloorPlan, route: readonly Plot[], random: Random): boolean {
  const isHost = (plot: Plot): boolean => {
    const site = siteAt(plan.sites, plot);
    return site !== undefined && isOrdinary(site);
  };
  for (const [index, entrance] of sample(random, [...route.entries()])) {
    for (const side of isHost(entrance) ? [-1, 1] : []) {
      const plot = { x: entrance.x + side, y: entrance.y };
      if (siteAt(plan.sites, plot)) continue;
      const end = [firstMet(plan, plot, 0, -1), firstMet(plan, plot, side, 0)].find((met) => {
        const skipped = route.findIndex((other) => isSameCell(other, met)) - index;
        return skipped >= SKIPPED.fewest && skipped <= SKIPPED.most && isHost(met);
      });
      if (!end) continue;
      addSite(plan, 'shortcut', plot).entrance = entrance;
      addLink(plan, entrance, plot, true);
      addLink(plan, plot, end, true);
      return true;
    }
  }
  return false;
}

/** Where a straight dig from a plot comes to a room, or gives up. */
function firstMet({ sites }: FloorPlan, { x, y }: Plot, dx: number, dy: number): Plot {
  const at = (steps: number): Plot => ({ x: x + dx * steps, y: y + dy * steps });
  let steps = 1;
  while (steps < LONGEST_DIG && !siteAt(sites, at(steps))) steps++;
  return at(steps);
}
