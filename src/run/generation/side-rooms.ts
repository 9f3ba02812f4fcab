// Dead ends off the route: an altar's room, a nook for an event, and a vault.

import type { Random } from '../../core/random.ts';
import { cellsBeside } from '../../engine/terrain/changes.ts';
import type { Area } from '../../engine/terrain/level.ts';
import { contains } from '../../engine/terrain/level.ts';
import type { FloorPlan, Plot, Site } from './plan.ts';
import {
  addLink,
  boundsOf,
  boundsOfPlan,
  cellsOfArea,
  cornersOf,
  isThoroughfare,
  siteAt,
} from './plan.ts';

export type SideRoom = keyof typeof SIDE_ROOMS;

/** In plots. `from` is how far along the route its way in must lie. */
const SIDE_ROOMS = {
  sanctum: { width: 2, from: 30, takesShaft: false },
  nook: { width: 1, from: 0, takesShaft: false },
  vault: { width: 1, from: 0, takesShaft: true },
} as const;

/** A shaft costs as much as this many more plots of floor. */
const SHAFT_COST = 2;

/** Puts a side room where it makes the floor least larger. False if it fits nowhere. */
export function addSideRoom(plan: FloorPlan, kind: SideRoom, random: Random): boolean {
  const { width, from, takesShaft } = SIDE_ROOMS[kind];
  const corners = cornersOf(boundsOfPlan(plan));
  const isFree = (plot: Plot): boolean =>
    !siteAt(plan.sites, plot) && !plan.solid.some((area) => contains(area, plot));
  let best: { host: Site; entrance: Plot; door: Plot; span: Area; cost: number } | null = null;
  for (const host of plan.sites) {
    if (!isThoroughfare(host) || host.progress < from) continue;
    for (const entrance of cellsOfArea(host.span)) {
      for (const door of cellsBeside(entrance)) {
        const byShaft = door.y !== entrance.y;
        if (!isFree(door) || (byShaft && (!takesShaft || host.span.height > 2))) continue;
        const span = {
          x: door.x - (door.x < entrance.x ? width - 1 : 0),
          y: door.y,
          width,
          height: 1,
        };
        if (!cellsOfArea(span).every(isFree)) continue;
        const grown = boundsOf([...corners, ...cornersOf(span)]);
        const cost = 10 * (grown.width * grown.height + (byShaft ? SHAFT_COST : 0)) + random(10);
        if (!best || cost < best.cost) best = { host, entrance, door, span, cost };
      }
    }
  }
  if (!best) return false;
  const { host, entrance, door, span } = best;
  plan.sites.push({ kind, span, progress: host.progress, entrance });
  addLink(plan, entrance, door);
  return true;
}
