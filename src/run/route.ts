// A run is a walk through a graph of locations. The depth only says how hard each one is.

import { OMEN_IDS } from '../content/index.ts';
import { PRIZE, rewardsFor } from '../content/rewards.ts';
import { OPENING_SHAPES, SHAPE_IDS } from '../content/zones/shapes.ts';
import { FIRST_ZONE, ZONES } from '../content/zones/zones.ts';
import { chance, pick, sample, stream } from '../core/random.ts';
import type { RewardId, ShapeId, ZoneId } from '../engine/ids.ts';
import type { Location } from '../engine/places.ts';

/** A zone's last depth is a shop and then an arena. The others are generated floors. */
const DEPTHS_IN_A_ZONE = 3;
export const floorIndexOf = (depth: number): number => (depth - 1) % DEPTHS_IN_A_ZONE;
export const isBossDepth = (depth: number): boolean => depth % DEPTHS_IN_A_ZONE === 0;

/** In percent: how often one of two exits promises the prize, and how often a floor has an omen. */
const ODDS = { prize: 70, omen: 35 };

function zonesFrom(zone: ZoneId): ZoneId[] {
  const [next] = ZONES[zone].next;
  return [zone, ...(next ? zonesFrom(next) : [])];
}

const DEFAULT_ZONES = zonesFrom(FIRST_ZONE);
export const LAST_DEPTH = DEFAULT_ZONES.length * DEPTHS_IN_A_ZONE;

/** The secret depth, under the last. No exit of `onwardFrom` leads there. */
export const isBeneath = ({ depth }: Pick<Location, 'depth'>): boolean => depth === LAST_DEPTH + 1;

/** The zone and the stage of a depth on the default route, which no seed changes. */
export function locationAt(depth: number, part: 'shop' | 'arena' = 'shop'): Location {
  const zone = DEFAULT_ZONES[Math.floor((depth - 1) / DEPTHS_IN_A_ZONE)] as ZoneId;
  return { depth, zone, stage: isBossDepth(depth) ? part : 'floor' };
}

/** Where each of a location's exits leads. With none, the run is won there. */
export function onwardFrom(seed: string, { depth, zone, stage, boss }: Location): Location[] {
  switch (stage) {
    case 'floor':
      return isBossDepth(depth + 1)
        ? shopsAt(seed, depth + 1, zone)
        : floorsAt(seed, depth + 1, [zone, zone]);
    case 'shop':
      return [{ depth, zone, stage: 'arena', boss: boss ?? ZONES[zone].bosses[0] }];
    case 'arena':
      return floorsAt(seed, depth + 1, ZONES[zone].next);
    case 'custom':
      return [];
  }
}

/** Two floors never share a shape or a reward, and only one has an omen, so the choice is a real one. */
function floorsAt(seed: string, depth: number, zones: readonly ZoneId[]): Location[] {
  const random = stream(seed, 'exits', depth);
  const shapes = sample(random, SHAPE_IDS);
  const others = sample(random, rewardsFor('floor'));
  const rewards = sample(random, [
    chance(random, ODDS.prize) ? PRIZE : (others[1] as RewardId),
    others[0] as RewardId,
  ]);
  const omen = chance(random, 2 * ODDS.omen) ? pick(random, OMEN_IDS) : undefined;
  // The omen goes with the prize. A newcomer who takes the first exit meets none in the first zone.
  const omenExit = depth < DEPTHS_IN_A_ZONE ? 1 : Math.max(0, rewards.indexOf(PRIZE));
  return zones.map((zone, index) => ({
    depth,
    zone,
    stage: 'floor',
    shape: shapes[index] as ShapeId,
    reward: rewards[index] as RewardId,
    ...(omen && index === omenExit && { omen }),
  }));
}

function shopsAt(seed: string, depth: number, zone: ZoneId): Location[] {
  const bosses = ZONES[zone].bosses;
  const rewards = sample(stream(seed, 'exits', depth), rewardsFor('shop'));
  return bosses.map((guardian, index) => ({
    depth,
    zone,
    stage: 'shop',
    reward: rewards[index] as RewardId,
    boss: guardian,
  }));
}

function startOf(seed: string): Location {
  const shape = pick(stream(seed, 'opening'), OPENING_SHAPES);
  return { depth: 1, zone: FIRST_ZONE, stage: 'floor', shape };
}

/** The way to a depth through every first exit, which `--depth` and `goto` take. */
export function defaultRouteTo(
  seed: string,
  depth: number,
  part: 'shop' | 'arena' = 'shop',
): Location[] {
  const goal = locationAt(depth, part);
  const route = [startOf(seed)];
  for (
    let last = route[0] as Location;
    last.depth !== depth || last.stage !== goal.stage;
    route.push(last)
  )
    last = onwardFrom(seed, last)[0] as Location;
  return route;
}

/** Every location that some route of a seed passes, by depth. */
export function allLocations(seed: string): Location[] {
  const start = startOf(seed);
  const found = new Map([[JSON.stringify(start), start]]);
  // A Map's iterator sees what is added meanwhile.
  for (const location of found.values())
    for (const next of onwardFrom(seed, location)) found.set(JSON.stringify(next), next);
  return [...found.values()];
}
