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
import { surveyedChapter } from './chapters.ts';
import type { SurveyedLevel } from './generation/generator.ts';
import { generating } from './generation/generator.ts';
import { isBeneath } from './route.ts';

interface Order {
  job: Job<SurveyedLevel>;
  made: SurveyedLevel | null;
}

/** About a second away at the fastest. Many runs end before they come so near. */
const NEAR_EXIT = { across: tiles(24), up: tiles(16) };

/** The levels that are being made ahead, by location, until the world next travels. */
const ahead = new WeakMap<World, Map<string, Order>>();

const keyOf = (location: Location): string => JSON.stringify(location);

export function levelAt(world: World, location: Location): SurveyedLevel {
  const { campaign } = world.level.chapter ?? {};
  if (campaign && location.chapter) return surveyedChapter(campaign, location.chapter);
  const order = ahead.get(world)?.get(keyOf(location));
  ahead.delete(world);
  return order?.made ?? finish(order?.job ?? making(world.seed, location));
}

/** Does a little of the work on a level that this world may go to next. False if none is left. */
export function workOn(world: World, location: Location): boolean {
  if (location.chapter) return false;
  const orders = ahead.get(world) ?? new Map<string, Order>();
  const key = keyOf(location);
  const order = orders.get(key) ?? { job: making(world.seed, location), made: null };
  if (order.made) return false;
  ahead.set(world, orders.set(key, order));
  const step = order.job.next();
  if (step.done) order.made = step.value;
  return true;
}

const isNear = (hero: Point, exit: Cell): boolean =>
  isWithin(NEAR_EXIT, hero.x - centreOf(exit.x), hero.y - centreOf(exit.y));

/** As `workOn`, for the levels beyond the exits, once a hero nears one. */
export const workAhead = (world: World): boolean =>
  world.level.exits.some((exit) => world.heroes.some((hero) => isNear(hero, exit))) &&
  world.onward.some((location) => workOn(world, location));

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
