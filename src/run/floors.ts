// Making a world, and moving it from one location of the route to the next.

import { playerWith, wanderer } from '../content/kits/kits.ts';
import { ZONES } from '../content/zones/zones.ts';
import type { ZoneId } from '../engine/ids.ts';
import { findActiveTiles } from '../engine/terrain/active-tiles.ts';
import { copyOfLevel } from '../engine/terrain/level.ts';
import { TILES } from '../engine/terrain/tile.ts';
import type { SurveyedLevel } from './generation/generator.ts';
import type { Location } from './route.ts';
import { locationAt, onwardFrom } from './route.ts';
import '../content/index.ts';

import { digest } from '../core/digest.ts';
import { placePlayer } from '../engine/actors/player-turn.ts';
import { surveyOf } from '../engine/navigation/survey.ts';
import { emptyLevel, type Level } from '../engine/terrain/level.ts';
import { emit, type World } from '../engine/world.ts';
import { shippedMap } from '../maps/assets.ts';
import { parseTextMap } from '../maps/text-map.ts';
import { furnish } from './furnish.ts';
import { generateFloor } from './generation/generator.ts';

/** All that decides how a run begins. */
export interface Setup {
  seed: string;
  depth: number;
  /** A map to play in place of the generated depths. */
  level: Level | null;
}

/** The events of the first floor wait in the new world's outbox. */
export function createWorld({ seed, depth, level }: Setup): World {
  const location = locationAt(depth);
  const world: World = {
    seed,
    tick: 0,
    depth,
    zone: location.zone,
    stage: 'floor',
    outcome: 'playing',
    cause: null,
    ranked: depth === 1 && !level,
    debug: false,
    nextId: 1,
    level: emptyLevel('', 0, 0),
    levelDigest: '',
    activeTiles: {},
    player: playerWith(wanderer),
    enemies: [],
    props: [],
    hitboxes: [],
    loot: [],
    coins: [],
    chests: [],
    stock: [],
    triggers: [],
    chain: [],
    events: [],
  };
  if (level)
    enter(world, { ...location, stage: 'custom' }, { level, survey: surveyOf(level, true) });
  else travelTo(world, location);
  return world;
}

export function travelTo(world: World, location: Location): void {
  enter(world, location, levelAt(world.seed, location));
}

export function takeExit(world: World): void {
  const [next] = onwardFrom(world);
  if (next) travelTo(world, next);
  else world.outcome = 'won';
}

function levelAt(seed: string, location: Location): SurveyedLevel {
  const { depth, zone, stage } = location;
  if (stage === 'floor') return generateFloor(seed, location);
  const { arena } = ZONES[zone];
  const [name, file] =
    stage === 'shop' ? ['Shop', 'shop.txt'] : [arena.name, `arenas/${arena.boss}.txt`];
  const { level } = parseTextMap(`${name} ${depth}`, shippedMap(file));
  return { level, survey: surveyOf(level, false) };
}

function enter(
  world: World,
  { depth, zone, stage }: Location,
  { level, survey }: SurveyedLevel,
): void {
  Object.assign(world, { depth, zone, stage, level: copyOfLevel(level) });
  fillPools(world.level, zone);
  world.activeTiles = findActiveTiles(world.level);
  // The name is left out, so that renaming a map's file does not break its recordings.
  world.levelDigest = digest({ ...level, name: null, tiles: null, marks: level.marks.join('') });
  placePlayer(world, survey.start);
  furnish(world, survey);
  emit(world, { type: 'floor', name: level.name, seed: world.seed, depth });
}

/** A map's `~` is lava, or whatever else the zone's pools are full of. */
export function fillPools({ marks, tiles }: Level, zone: ZoneId): void {
  const { mark, flags } = TILES[ZONES[zone].pool];
  for (const [index, drawn] of marks.entries()) {
    if (drawn !== TILES.lava.mark) continue;
    marks[index] = mark;
    tiles[index] = flags;
  }
}
