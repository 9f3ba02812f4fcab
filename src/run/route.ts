// A run is a walk through a graph of locations. The depth only says how hard each one is.

import { FIRST_ZONE, ZONES } from '../content/zones/zones.ts';
import type { ZoneId } from '../engine/ids.ts';
import type { Stage } from '../engine/world.ts';

export interface Location {
  depth: number;
  zone: ZoneId;
  stage: Stage;
}

/** A zone's last depth is a shop and then an arena. The others are generated floors. */
const DEPTHS_IN_A_ZONE = 3;
export const floorIndexOf = (depth: number): number => (depth - 1) % DEPTHS_IN_A_ZONE;
export const isBossDepth = (depth: number): boolean => depth % DEPTHS_IN_A_ZONE === 0;

/** Where each of a location's exits leads. With none, the run is won there. */
export function onwardFrom({ depth, zone, stage }: Location): Location[] {
  switch (stage) {
    case 'floor':
      return [{ depth: depth + 1, zone, stage: isBossDepth(depth + 1) ? 'shop' : 'floor' }];
    case 'shop':
      return [{ depth, zone, stage: 'arena' }];
    case 'arena':
      return ZONES[zone].next.map((next) => ({ depth: depth + 1, zone: next, stage: 'floor' }));
    case 'custom':
      return [];
  }
}

function routeFrom(location: Location): Location[] {
  const [next] = onwardFrom(location);
  return [location, ...(next ? routeFrom(next) : [])];
}

/** The way through every first exit, which `--depth` and `goto` take. */
const DEFAULT_ROUTE = routeFrom({ depth: 1, zone: FIRST_ZONE, stage: 'floor' });
export const LAST_DEPTH = (DEFAULT_ROUTE.at(-1) as Location).depth;

export function locationAt(depth: number, part: 'shop' | 'arena' = 'shop'): Location {
  const there = DEFAULT_ROUTE.filter((location) => location.depth === depth);
  return there.at(part === 'arena' ? -1 : 0) as Location;
}
