import type { Item } from '../content/loot/items.ts';
import type { Loot } from '../content/loot/placement.ts';
import type { Offer } from '../content/loot/shop.ts';
import { digest } from '../core/digest.ts';
import type { Cell } from '../core/units.ts';
import type { Enemy } from './actors/enemy.ts';
import type { Player } from './actors/player.ts';
import type { Hitbox } from './combat/hitbox.ts';
import type { GameEvent, Happening, Refusal } from './events.ts';
import type { Level } from './terrain/level.ts';

/** Raise this with any change that makes a seed or a recording play out differently. */
export const RULES_VERSION = 2;

export type Outcome = 'playing' | 'died' | 'won';

/** `custom` is a map that the user gave. */
export type Stage = 'floor' | 'shop' | 'arena' | 'custom';

interface Chest extends Cell {
  contents: Item;
  gold: number;
}

/** The whole game, as plain data: it can be copied, hashed and saved between any two ticks. */
export interface World {
  seed: string;
  tick: number;
  depth: number;
  stage: Stage;
  outcome: Outcome;
  /** What killed the player. */
  cause: string | null;
  ranked: boolean;
  debug: boolean;
  nextId: number;
  level: Level;
  /** Stands for the level in the hash, since play never changes it. */
  levelDigest: string;
  player: Player;
  enemies: Enemy[];
  hitboxes: Hitbox[];
  loot: Loot[];
  coins: Cell[];
  chests: Chest[];
  stock: Offer[];
  /** The outbox. `step` empties it. */
  events: GameEvent[];
}

export function emit(world: World, happening: Happening): void {
  world.events.push({ tick: world.tick, ...happening });
}

/** Says why something was turned down. */
export function refuse(world: World, reason: Refusal, subject = ''): void {
  emit(world, { type: 'refused', reason, subject });
}

export function takeEvents(world: World): GameEvent[] {
  const { events } = world;
  world.events = [];
  return events;
}

/** Levels never change, so copies share them. */
export const copyOf = (world: World): World => ({
  ...structuredClone({ ...world, level: null }),
  level: world.level,
});

export const hashOf = (world: World): string => digest({ ...world, level: null, events: null });

export const bossIn = ({ enemies }: World): Enemy | undefined => enemies.find(({ fight }) => fight);

export const entityCount = (world: World): number =>
  world.enemies.length + world.loot.length + world.coins.length + world.chests.length;
