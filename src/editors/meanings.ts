// What a maker's name for a layer, a tile or an object means in this game.
import * as v from 'valibot';
import { SPAWN_IDS } from '../content/enemies/bestiary.ts';
import { ELITE_IDS } from '../content/index.ts';
import { oneOf } from '../core/input-error.ts';
import type { EnemyId, TileId } from '../engine/ids.ts';
import { TILES } from '../engine/terrain/tile.ts';
import { byWord, enemyLike, LONGEST_NAME, mentions, plainName, wordsOf } from '../maps/names.ts';
import { Tile } from '../physics/grid.ts';

/** A `door` is an exit only if it leads somewhere, or is the only way out. */
type Role = 'scenery' | 'start' | 'exit' | 'door' | 'loot' | 'gold' | 'chest' | 'merchant';

export type Meaning =
  | { kind: 'tile'; id: TileId }
  /** With no id, the name says only that it is an enemy. */
  | { kind: 'enemy'; id?: EnemyId }
  | { kind: Role };

/** Of a list or an object, it matters only that there is one. */
export const PropertyValue = v.pipe(
  v.optional(v.unknown(), null),
  v.transform((value) => {
    if (typeof value === 'string') return value.slice(0, LONGEST_NAME);
    return typeof value === 'object' && value !== null ? {} : value;
  }),
);

export type Properties = Readonly<Record<string, unknown>>;

const terrain = (id: TileId): Meaning => ({ kind: 'tile', id });
export const GROUND = terrain('wall');
export const SCENERY: Meaning = { kind: 'scenery' };

export const isTile = (meaning: Meaning | null | undefined, id: TileId): boolean =>
  meaning?.kind === 'tile' && meaning.id === id;

const FILLER = 'is layer tile entity object obj';
const COLLIDES = 'collision collide collider collidable colliding solid blocked impassable';
const ENEMY = 'enemy mob monster foe baddie creature boss';

/** What can be climbed or stood on is that before all else, and one kind of harm beats harm in general. */
function precedenceOf(id: TileId): number {
  const { flags, element, damage } = TILES[id];
  return [flags & Tile.ladder, flags & Tile.platform, element, damage, true].findIndex(Boolean);
}

/** The first row that has one of a name's words wins, so `Player Death Zones` is a hazard. */
const TERRAIN_WORDS: readonly [Meaning, string][] = (Object.keys(TILES) as TileId[])
  .filter((id) => TILES[id].synonyms)
  .sort((a, b) => precedenceOf(a) - precedenceOf(b))
  .map((id) => [terrain(id), TILES[id].synonyms]);
const EXIT = 'exit goal finish end win victory nextlevel levelend';
const DOOR = 'door warp teleport transition';
/** These mark the exit, unless the name says that they mark the start. */
const LANDMARK = 'flag portal';
const THING_WORDS: readonly [Meaning, string][] = [
  [{ kind: 'exit' }, `${EXIT} ${LANDMARK}`],
  [{ kind: 'door' }, DOOR],
  [{ kind: 'chest' }, 'chest treasure'],
  [{ kind: 'gold' }, 'coin gold gem diamond star money ring cherry fruit'],
  [
    { kind: 'loot' },
    'loot item pickup powerup collectible collectable potion heart key weapon material consumable',
  ],
  [{ kind: 'merchant' }, 'merchant shop shopkeeper'],
  [terrain('platform'), 'platform ledge'],
  [GROUND, `${COLLIDES} ground wall floor terrain land block brick dirt stone rock slope obstacle`],
  [{ kind: 'start' }, 'player start spawn spawnpoint playerstart playerspawn hero entrance'],
];
const SKY = 'air sky cloud';
const BACKDROP = `${SKY} background bg back backdrop parallax shadow shading decor deco decoration decorative detail foreground fg front overlay camera checkpoint waypoint path patrol no non previous`;
/** As likely to be what an enemy is called, or its colour, as what a thing is. */
const NICKNAMES = 'star gold diamond cherry fruit ring heart';
/** Where a fight takes place, which is not one of those who fight. */
const VENUES = 'room arena gate entrance trigger';

const TILE_OF_ID = byWord(Object.keys(TILES) as TileId[], plainName);
const SPAWN_OF_ID = byWord(SPAWN_IDS, plainName);

function ownId(words: string[]): Meaning | null {
  const name = words.filter((word) => !mentions([word], FILLER)).join('');
  const [tile, id] = [TILE_OF_ID.get(name), SPAWN_OF_ID.get(name)];
  if (tile) return terrain(tile);
  return id ? { kind: 'enemy', id } : null;
}

/** A large map has thousands of things, and few names. */
const understood = new Map<string, Meaning | null>();

/** Null for a name that says nothing. */
export function meaningOfName(name: string): Meaning | null {
  const key = name.slice(0, LONGEST_NAME);
  if (!understood.has(key)) understood.set(key, meaningOfWords(wordsOf(key)));
  return understood.get(key) ?? null;
}

const firstOf = (rows: typeof THING_WORDS, words: string[]): Meaning | null =>
  rows.find(([, list]) => mentions(words, list))?.[0] ?? null;

const namesSomeone = (word: string): boolean => mentions([word], ENEMY) || Boolean(enemyLike(word));

/** Not what the ground is made of: `Enemy Water` and `Enemy Spike` may well be enemies. */
function namesFixture(word: string): boolean {
  const meaning = firstOf([...TERRAIN_WORDS, ...THING_WORDS], [word]);
  if (!meaning || meaning.kind === 'start' || mentions([word], NICKNAMES)) return false;
  return meaning.kind !== 'tile' || isTile(meaning, 'platform') || isTile(meaning, 'ladder');
}

/** A name's noun comes last, or before its `to` or `of`: a `Boss Door` is a door, and a `Door Boss` a boss. */
function withoutQualifiers(words: string[]): string[] {
  const end = words.findIndex((word) => mentions([word], 'to of for'));
  const phrase = end > 0 ? words.slice(0, end) : words;
  const noun = phrase.findLastIndex((word) => namesSomeone(word) || namesFixture(word));
  const isSpawner = mentions(phrase.slice(0, noun), 'spawn spawner');
  if (noun < 0 || !namesFixture(phrase[noun] as string) || isSpawner) return words;
  return words.filter((word) => !namesSomeone(word) && !mentions([word], SKY));
}

function meaningOfWords(given: string[]): Meaning | null {
  if (given.length === 0) return null;
  const own = ownId(given);
  if (own) return own;
  // Walls that turn enemies round are not there for the player.
  const isFence = mentions(given, `${COLLIDES} wall bound limit`);
  if (mentions(given, ENEMY) && (isFence || mentions(given.slice(-1), VENUES))) return SCENERY;

  const single = withoutQualifiers(given);
  // Two words may be written as one: `one way`, `Don't Touch`.
  const words = [...single, ...single.slice(1).map((word, index) => single[index] + word)];
  const collides = mentions(words, COLLIDES) && !mentions(words, 'no non camera');
  const isSomeone = mentions(single.slice(-1), ENEMY);
  if (mentions(single, BACKDROP) && !collides && !isSomeone) return SCENERY;
  const id = mentions(words, 'platform') ? undefined : enemyLike(single.join(' '));
  if (mentions(words, ENEMY)) return { kind: 'enemy', id };
  const meaning = firstOf(TERRAIN_WORDS, words) ?? (id && { kind: 'enemy', id });
  if (meaning) return meaning;
  const marksStart = mentions(words, 'start spawn') && mentions(words, `${LANDMARK} ${DOOR}`);
  return marksStart && !mentions(words, EXIT) ? { kind: 'start' } : firstOf(THING_WORDS, words);
}

/** A layer named `Platforms` is the ground, whereas one thing named so is one-way. */
export function meaningOfLayer(name: string): Meaning | null {
  const meaning = meaningOfName(name);
  const words = wordsOf(name);
  const isPlain = mentions(words, 'platform') && !mentions(words, 'moving one oneway jump through');
  return isTile(meaning, 'platform') && isPlain ? GROUND : meaning;
}

export const namesCollision = (name: string): boolean => mentions(wordsOf(name), COLLIDES);

const isSet = (value: unknown): boolean => /^(true|yes|1)$/i.test(String(value));
const isUnset = (value: unknown): boolean => /^(false|no|0|none)$/i.test(String(value));

/** A switch means what its name does, and a property such as `type` what its value does. */
export function meaningOfProperties(properties: Properties): Meaning | null {
  const meanings = Object.entries(properties).map(([name, value]): Meaning | null => {
    const key = plainName(name);
    if (key === 'bodytype') return plainName(String(value)) === 'static' ? GROUND : null;
    if (isUnset(value)) return null;
    if (isSet(value) && !/^(health|damage|can|has)/.test(key)) return switchOf(name);
    const isKind = /(type|kind|class|role)$|^enemy$/.test(key) || namesCollision(name);
    if (typeof value !== 'string' || !isKind) return null;
    return meaningOfName(value) ?? (namesCollision(name) ? GROUND : null);
  });
  const isPassable = Object.entries(properties).some(
    ([name, value]) => namesCollision(name) && isUnset(value),
  );
  return likeliest(meanings) ?? (isPassable ? SCENERY : null);
}

function switchOf(name: string): Meaning | null {
  const meaning = meaningOfName(name);
  // `patrols: true` does not make an enemy scenery.
  return meaning?.kind === 'scenery' ? null : meaning;
}

/** The first that says anything, unless it is vague and a later one says more. */
export function likeliest(meanings: readonly (Meaning | null)[]): Meaning | null {
  const [first, ...rest] = meanings.filter((meaning) => meaning !== null);
  if (!first) return null;
  const isVague = (meaning: Meaning): boolean =>
    isTile(meaning, 'wall') || (meaning.kind === 'enemy' && !meaning.id);
  if (!isVague(first)) return first;
  return rest.find((meaning) => meaning.kind === first.kind && !isVague(meaning)) ?? first;
}

/** `grass` and `snow` are as often what the ground is made of. */
export const isSoil = (meaning: Meaning | null): boolean =>
  isTile(meaning, 'grass') || isTile(meaning, 'snow');

const propertyNamed = (properties: Properties, pattern: RegExp): unknown =>
  Object.entries(properties).find(([name]) => pattern.test(plainName(name)))?.[1];

export const leadsElsewhere = (properties: Properties): boolean =>
  Boolean(propertyNamed(properties, /^(to|(to|next|target|destination)(map|level)|destination)$/));

export interface Endowments {
  elite?: string;
  asleep?: boolean;
}

export function endowmentsOf(properties: Properties): Endowments {
  const elite = propertyNamed(properties, /^elite$/);
  return {
    ...(typeof elite === 'string' && elite !== '' && { elite: oneOf('trait', elite, ELITE_IDS) }),
    ...(isSet(propertyNamed(properties, /^asleep$/)) && { asleep: true }),
  };
}
