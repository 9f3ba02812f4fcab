// Making a world, and moving it from one location of the route to the next.

import { bossOf } from '../content/bosses/boss.ts';
import { EVENTS } from '../content/events/index.ts';
import { heroWith } from '../content/kits/kit.ts';
import { DEFAULT_KIT, KITS } from '../content/kits/kits.ts';
import { provide } from '../content/pair/provisions.ts';
import { rewardAt } from '../content/rewards.ts';
import { TUTORIAL_MAP } from '../content/tutorial/course.ts';
import { burdened } from '../content/vices/vices.ts';
import { FIRST_ZONE, ZONES } from '../content/zones/zones.ts';
import { NOBODY } from '../engine/actors/actor.ts';
import { EFFECTS } from '../engine/effects/effect.ts';
import { addEffect } from '../engine/effects/holding.ts';
import { resolveTriggers } from '../engine/effects/triggers.ts';
import type { EnemyId, KitId, ZoneId } from '../engine/ids.ts';
import type { Location } from '../engine/places.ts';
import { emptyTally } from '../engine/tally.ts';
import { startActiveTiles } from '../engine/terrain/active-tiles.ts';
import { copyOfLevel } from '../engine/terrain/level.ts';
import { TILES } from '../engine/terrain/tile.ts';
import { partyOf } from '../engine/world.ts';
import { parseTextMap } from '../maps/text-map.ts';
import { reviveIfDown } from './falling.ts';
import type { SurveyedLevel } from './generation/generator.ts';
import { levelAt } from './levels.ts';
import { outfit } from './outfit.ts';
import { beginFloorForPair, greetFloor } from './party.ts';
import { defaultRouteTo, locationAt, onwardFrom } from './route.ts';
import { furnishSecret } from './secret.ts';
import '../content/index.ts';

import { digest } from '../core/digest.ts';
import { placeHero } from '../engine/actors/hero-turn.ts';
import { surveyOf } from '../engine/navigation/survey.ts';
import { emptyLevel, type Level } from '../engine/terrain/level.ts';
import { emit, takeEvents, type World } from '../engine/world.ts';
import { chaptersOnward, leaveChapter, restoreChapter } from './chapters.ts';
import { furnish } from './furnish.ts';

/** All that decides how a run begins. */
export interface Setup {
  seed: string;
  depth: number;
  kit?: KitId;
  vice?: number;
  /** A map to play in place of the generated depths. */
  level: Level | null;
  /** A boss to practise against. It decides the depth. */
  boss?: EnemyId;
  tutorial?: boolean;
}

/** The events of the first floor wait in the new world's outbox. */
export function createWorld(setup: Setup): World {
  const { depth, level, boss } = setup;
  const world = emptyWorld(setup);
  if (setup.tutorial) beginTutorial(world);
  else if (boss) beginPractice(world, boss);
  else if (level) enterMap(world, level);
  else goToDepth(world, depth);
  return world;
}

function enterMap(world: World, level: Level): void {
  const { depth, zone } = locationAt(world.depth);
  const location: Location = { depth, zone: level.zone ?? zone, stage: 'custom' };
  if (level.chapter) location.chapter = { index: level.chapter.index, name: level.name };
  enter(world, location, { level, survey: surveyOf(level, true) });
}

function beginTutorial(world: World): void {
  addEffect(world.heroes[0], 'pupil');
  enterMap(world, parseTextMap('Tutorial', TUTORIAL_MAP).level);
  // A map is strewn with loot, and the lessons give all that they need.
  world.loot = [];
  // They open their own gates, too.
  world.encounters = [];
  for (const enemy of world.enemies) enemy.drop = null;
  world.ranked = false;
}

/** Nothing lies beyond its arena, so to beat the boss is to win. */
function beginPractice(world: World, boss: EnemyId): void {
  const { depth } = bossOf(boss).arena;
  const usual = locationAt(depth, 'arena');
  const homes = (Object.keys(ZONES) as ZoneId[]).filter((id) => ZONES[id].bosses.includes(boss));
  const zone = homes.find((id) => ZONES[id].bosses[0] === boss) ?? homes[0] ?? usual.zone;
  outfit(world, world.heroes[0], depth);
  // The gear is given in silence, so that the boss has the first word.
  takeEvents(world);
  travelTo(world, { depth, zone, stage: 'arena', boss });
  world.onward = [];
  world.ranked = false;
}

/** A world that begins at any location, on the default route or off it. */
export function createWorldAt(seed: string, location: Location): World {
  const world = emptyWorld({ seed, depth: location.depth, level: null });
  travelTo(world, location);
  return world;
}

function emptyWorld({ seed, depth, level, kit = DEFAULT_KIT, vice = 0 }: Setup): World {
  return {
    seed,
    kit,
    vice,
    tick: 0,
    depth,
    zone: FIRST_ZONE,
    stage: 'floor',
    route: [],
    onward: [],
    outcome: 'playing',
    cause: null,
    ranked: depth === 1 && !level,
    debug: false,
    nextId: 1,
    level: emptyLevel('', 0, 0),
    levelDigest: '',
    activeTiles: {},
    tilesDue: {},
    heroes: [burdened(heroWith(KITS[kit]), vice)],
    enemies: [],
    props: [],
    hitboxes: [],
    loot: [],
    coins: [],
    chests: [],
    stock: [],
    encounters: [],
    altars: [],
    event: null,
    dealt: {},
    tally: emptyTally(),
    triggers: [],
    chain: [],
    events: [],
  };
}

export function travelTo(world: World, location: Location): void {
  enter(world, location, levelAt(world, location));
}

/** Straight to a depth of the default route. The reward of the exit that was skipped is not paid. */
export function goToDepth(world: World, depth: number, part?: 'shop' | 'arena'): void {
  world.route = defaultRouteTo(world.seed, depth, part);
  travelTo(world, world.route.pop() as Location);
}

export function takeExit(world: World, index = 0): void {
  const next = world.onward[index] ?? (world.level.chapter ? undefined : world.onward[0]);
  if (!next) {
    world.outcome = 'won';
    return;
  }
  resolveTriggers(world);
  leaveChapter(world);
  travelTo(world, next);
  for (const hero of world.heroes) {
    rewardAt(next)?.pay?.(world, hero);
    provide(world, hero);
  }
}

function enter(world: World, location: Location, made: SurveyedLevel): void {
  world.heroes = partyOf(world);
  world.route.push(location);
  world.onward = onwardFrom(world.seed, location);
  layOut(world, location, made);
  if (location.chapter) world.onward = chaptersOnward(world);
  emit(world, { type: 'floor', name: made.level.name, seed: world.seed, depth: location.depth });
  arrive(world, location);
}

/** Puts the heroes at the start of a level, and all that it holds in its place. */
export function layOut(world: World, location: Location, { level, survey }: SurveyedLevel): void {
  const { depth, zone, stage } = location;
  Object.assign(world, { depth, zone, stage, level: copyOfLevel(level) });
  fillPools(world.level, zone);
  startActiveTiles(world);
  // The name is left out, so that renaming a map's file does not break its recordings.
  const brief = {
    name: null,
    tiles: null,
    marks: level.marks.join(''),
    chapter: level.chapter?.index,
  };
  world.levelDigest = digest({ ...level, ...brief });
  for (const hero of world.heroes) {
    placeHero(world, hero, survey.start);
    reviveIfDown(hero);
    hero.offer = null;
    hero.load = NOBODY;
  }
  furnish(world, location, survey);
  furnishSecret(world, survey);
  restoreChapter(world);
  if (world.pair) beginFloorForPair(world, world.pair);
}

function arrive(world: World, { omen }: Location): void {
  const { heroes, event } = world;
  if (omen)
    emit(world, { type: 'news', text: `${EFFECTS[omen].name}: ${EFFECTS[omen].description}` });
  for (const hero of heroes) greetFloor(world, hero);
  resolveTriggers(world);
  if (event) EVENTS[event.id].onArrive?.(world);
}

/** A map's `~` is lava, or whatever else the zone's pools are full of. */
export function fillPools({ marks, tiles }: Level, zone: ZoneId): void {
  const { mark, flags } = TILES[ZONES[zone].pool];
  const drawn = TILES.lava.mark;
  for (let index = marks.indexOf(drawn); index >= 0; index = marks.indexOf(drawn, index + 1)) {
    marks[index] = mark;
    tiles[index] = flags;
  }
}
