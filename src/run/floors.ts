// The order of a run: which level comes when, and the way from one to the next.

import { isBossDepth, zoneAt } from '../content/zones/zones.ts';
import { digest } from '../core/digest.ts';
import { createPlayer } from '../engine/actors/player.ts';
import { type Survey, surveyOf } from '../engine/navigation/survey.ts';
import { placePlayer } from '../engine/terrain/hazards.ts';
import { emptyLevel, type Level } from '../engine/terrain/level.ts';
import { emit, type Stage, type World } from '../engine/world.ts';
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
  const world: World = {
    seed,
    tick: 0,
    depth,
    stage: 'floor',
    outcome: 'playing',
    cause: null,
    ranked: depth === 1 && !level,
    debug: false,
    nextId: 1,
    level: emptyLevel('', 0, 0),
    levelDigest: '',
    player: createPlayer(),
    enemies: [],
    hitboxes: [],
    loot: [],
    coins: [],
    chests: [],
    stock: [],
    events: [],
  };
  if (level) enter(world, 'custom', level, surveyOf(level, true));
  else enterDepth(world, depth);
  return world;
}

export function enterDepth(world: World, depth: number, part: 'shop' | 'arena' = 'shop'): void {
  world.depth = depth;
  if (!isBossDepth(depth)) {
    const { level, survey } = generateFloor(world.seed, depth);
    enter(world, 'floor', level, survey);
    return;
  }
  const zone = zoneAt(depth);
  const name = `${part === 'shop' ? 'Shop' : zone.arena} ${depth}`;
  const file = part === 'shop' ? 'shop.txt' : `arenas/${zone.boss}.txt`;
  const { level } = parseTextMap(name, shippedMap(file));
  enter(world, part, level, surveyOf(level, false));
}

export function leaveFloor(world: World): void {
  if (world.stage === 'custom') world.outcome = 'won';
  else if (world.stage === 'shop') enterDepth(world, world.depth, 'arena');
  else enterDepth(world, world.depth + 1);
}

function enter(world: World, stage: Stage, level: Level, survey: Survey): void {
  world.stage = stage;
  world.level = level;
  // The name is left out, so that renaming a map's file does not break its recordings.
  world.levelDigest = digest({ ...level, name: null });
  placePlayer(world, survey.start);
  furnish(world, survey);
  emit(world, { type: 'floor', name: level.name, seed: world.seed, depth: world.depth });
}
