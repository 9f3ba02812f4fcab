import { digest } from '../core/digest.ts';
import type { Actor } from './actors/actor.ts';
import { NOBODY, Team } from './actors/actor.ts';
import type { Enemy } from './actors/enemy.ts';
import { enemyWithId } from './actors/enemy.ts';
import type { Hero } from './actors/hero.ts';
import type { Hitbox } from './combat/hitbox.ts';
import type { Encounter } from './encounters/encounter.ts';
import type { Deed, GameEvent, Happening } from './events.ts';
import type { KitId, Refusal, ZoneId } from './ids.ts';
import type { Chest, Loot, Lying, Offer } from './items.ts';
import type { Pair } from './pair.ts';
import type { Altar, EventSite, Location, Stage } from './places.ts';
import type { Tally } from './tally.ts';
import type { ActiveTile, Level } from './terrain/level.ts';
import { copyOfLevel } from './terrain/level.ts';

/** Raise this with any change that makes a seed or a recording play out differently. */
export const RULES_VERSION = 3;

export type Outcome = 'playing' | 'died' | 'won';

/** The whole game, as plain data: it can be copied, hashed and saved between any two ticks. */
export interface World {
  seed: string;
  kit: KitId;
  vice: number;
  tick: number;
  depth: number;
  zone: ZoneId;
  stage: Stage;
  /** Every location so far, ending with this one, and where each exit of this one leads. */
  route: Location[];
  onward: Location[];
  outcome: Outcome;
  /** What killed the player. */
  cause: string | null;
  ranked: boolean;
  /** A map or a campaign is never ranked, so this alone tells a fair time there. */
  cheated?: boolean;
  debug: boolean;
  nextId: number;
  level: Level;
  /** Stands for the level, as it was when the floor began, in the hash. */
  levelDigest: string;
  /** The tiles that will change or act by themselves, by place. No other tile costs any time. */
  activeTiles: Record<number, ActiveTile>;
  /** By tick, the places of those that are due then. */
  tilesDue: Record<number, number[]>;
  /** In the order of their seats: the one who began the run, and any who joined. Then any foe. */
  heroes: [Hero, ...Hero[]];
  /** Only in a run that a second hero has joined, which it then is for good. */
  pair?: Pair;
  enemies: Enemy[];
  /** Barrels and the like. They are made as enemies are, but are no one's foe. */
  props: Enemy[];
  hitboxes: Hitbox[];
  loot: Loot[];
  coins: Lying[];
  chests: Chest[];
  stock: Offer[];
  /** In a campaign: the treasure in each level that has been left, by its index. */
  leftBehind?: Record<string, { loot: Loot[]; coins: Lying[]; chests: Chest[] }>;
  /** The fights that are not yet won. */
  encounters: Encounter[];
  altars: Altar[];
  event: EventSite | null;
  /** The health that enemies have lost in this run, by the source of the hits. */
  dealt: Record<string, number>;
  tally: Tally;
  /** Triggers that wait for the aftermath, and the chain of the one that runs. Empty between ticks. */
  triggers: { chain: readonly string[]; run: () => void }[];
  chain: readonly string[];
  /** The outbox. `step` empties it. */
  events: GameEvent[];
}

export function emit(world: World, happening: Happening): void {
  world.events.push({ tick: world.tick, ...happening });
}

/** Tells of something that a hero did, with who and where they were. */
export function emitBy(world: World, { id, x, y }: Hero, deed: Deed): void {
  emit(world, { ...deed, id, x, y });
}

/** Says why something was turned down. */
export function refuse(world: World, hero: Hero, reason: Refusal, subject = ''): void {
  emitBy(world, hero, { type: 'refused', reason, subject });
}

export function takeEvents(world: World): GameEvent[] {
  const { events } = world;
  world.events = [];
  return events;
}

export const copyOf = (world: World): World => ({
  ...structuredClone({ ...world, level: null }),
  level: copyOfLevel(world.level),
});

export const hashOf = (world: World): string =>
  digest({ ...world, level: [world.level.checksum, world.level.solids], events: null });

export const heroWithId = ({ heroes }: World, id: number): Hero | undefined =>
  heroes.find((hero) => hero.id === id);

export function actorWithId(world: World, id: number): Actor | undefined {
  if (id === NOBODY) return undefined;
  return heroWithId(world, id) ?? enemyWithId(world.enemies, id) ?? enemyWithId(world.props, id);
}

export const actorsIn = ({ heroes, enemies, props }: World): Actor[] => [
  ...heroes,
  ...enemies,
  ...props,
];

export const entityCount = (world: World): number =>
  world.enemies.length +
  world.props.length +
  world.loot.length +
  world.coins.length +
  world.chests.length;

/** The heroes whom inputs drive, in the order of their seats. */
export const partyOf = ({ heroes }: World): World['heroes'] =>
  heroes.filter(({ team }) => team === Team.heroes) as World['heroes'];

/** The other of two heroes, while both are in the world. */
export const friendOf = ({ heroes }: World, hero: Hero): Hero | undefined =>
  heroes.find((other) => other !== hero && other.team === hero.team);
