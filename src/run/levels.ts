// The level of each location. It follows from the seed and the location alone, so those beyond a
// floor's exits can be made while the floor is played. That changes when the work is done, and
// nothing else.

import { bossOf } from '../content/bosses/boss.ts';
import { rewardAt } from '../content/rewards.ts';
import { UNDERNEATH } from '../content/secret/depths.ts';
import { ZONES } from '../content/zones/zones.ts';
import type { Job } from '../core/job.ts';
import { finish } from '../core/job.ts';
import { type Cell, centreOf, isWithin, type Point, tiles } from '../core/units.ts';
import type { Survey } from '../engine/navigation/survey.ts';
import { surveying } from '../engine/navigation/survey.ts';
import type { Location } from '../engine/places.ts';
import type { Level } from '../engine/terrain/level.ts';
import type { World } from '../engine/world.ts';
import { shippedMap } from '../maps/assets.ts';
import { parseTextMap } from '../maps/text-map.ts';
import type { SurveyedLevel } from './generation/generator.ts';
import { generating } from './generation/generator.ts';
import { isBeneath } from './route.ts';

interface Order {
  job: Job<SurveyedLevel>;
  made: SurveyedLevel | null;
}

/** The levels that are being made ahead, by location, and the exits that they are for. */
interface Orders {
  onward: readonly Location[];
  byLocation: Map<string, Order>;
}

/** At least two seconds away. Many runs end before they come so near. */
const NEAR_EXIT = { across: tiles(30), up: tiles(40) };

const ahead = new WeakMap<World, Orders>();

const keyOf = (location: Location): string => JSON.stringify(location);

export function levelAt(world: World, location: Location): SurveyedLevel {
  const orders = ahead.get(world)?.byLocation;
  const order = orders?.get(keyOf(location));
  orders?.delete(keyOf(location));
  return order?.made ?? finish(order?.job ?? making(world.seed, location));
}

/** Once a hero nears an exit, does a little of the work on the levels beyond. False if there is none to do. */
export function workAhead(world: World): boolean {
  if (!world.level.exits.some((exit) => world.heroes.some((hero) => isNear(hero, exit))))
    return false;
  for (const order of ordersOf(world).byLocation.values()) {
    if (order.made) continue;
    const step = order.job.next();
    if (step.done) order.made = step.value;
    return true;
  }
  return false;
}

const isNear = (hero: Point, exit: Cell): boolean =>
  isWithin(NEAR_EXIT, hero.x - centreOf(exit.x), hero.y - centreOf(exit.y));

function ordersOf(world: World): Orders {
  const { seed, onward } = world;
  const before = ahead.get(world);
  if (before?.onward === onward) return before;
  const orders = { onward, byLocation: new Map<string, Order>() };
  for (const location of onward)
    orders.byLocation.set(keyOf(location), { job: making(seed, location), made: null });
  ahead.set(world, orders);
  return orders;
}

function* making(seed: string, location: Location): Job<SurveyedLevel> {
  const { depth, zone, stage } = location;
  const altars = 1 + (rewardAt(location)?.extraAltars ?? 0);
  if (stage === 'floor') return yield* generating(seed, { ...location, altars });
  const { name, map } = drawingOf(location);
  const { level } = parseTextMap(`${name} ${depth}`, map);
  const survey = yield* surveying(level);
  if (stage === 'arena' && ZONES[zone].next.length > 1) addSecondExit(level, survey);
  return { level, survey };
}

function drawingOf(location: Location): { name: string; map: string } {
  const { stage, zone, boss } = location;
  if (stage === 'shop') return { name: 'Shop', map: shippedMap('shop.txt') };
  return isBeneath(location) ? UNDERNEATH : bossOf(boss ?? ZONES[zone].bosses[0]).arena;
}

/** Where there is a choice of zones, an arena that is drawn with one exit has the other by its entrance. */
function addSecondExit(level: Level, { start }: Survey): void {
  if (level.exits.length === 1) level.exits.push({ x: start.x, y: start.y, width: 1, height: 1 });
}
