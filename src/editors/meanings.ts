// What a maker's name for a layer, a tile or an object means in this game, and how surely.
import { PROP_IDS, SPAWN_IDS, STAND_IN } from '../content/enemies/bestiary.ts';
import { MACHINE_IDS } from '../content/index.ts';
import { ENEMIES } from '../engine/actors/enemy-definition.ts';
import type { EnemyId, MachineId, TileId } from '../engine/ids.ts';
import { MACHINES } from '../engine/machines/machine.ts';
import { TILES } from '../engine/terrain/tile.ts';
import { byWord, enemyLike, LONGEST_NAME, mentions, plainName, wordsOf } from '../maps/names.ts';
import { Tile } from '../physics/grid.ts';

export const ROLES = ['start', 'exit', 'loot', 'gold', 'chest', 'merchant', 'track'] as const;

type Sense =
  | { kind: 'tile'; id: TileId }
  | { kind: 'machine'; id: MachineId }
  /** With no id, the name says only that it is an enemy. */
  | { kind: 'enemy'; id?: EnemyId }
  /** What a door or a checkpoint is depends on the rest of the level. */
  | { kind: (typeof ROLES)[number] | 'scenery' | 'door' | 'checkpoint' };

export type Meaning = Sense & {
  isGuess?: boolean;
  /** The name that it was read from. */
  by?: string;
};

export const terrain = (id: TileId): Meaning => ({ kind: 'tile', id });
export const GROUND = terrain('wall');
export const SCENERY: Meaning = { kind: 'scenery' };
export const guessed = (meaning: Meaning): Meaning => ({ ...meaning, isGuess: true });

export const isTile = (meaning: Meaning | null | undefined, id: TileId): boolean =>
  meaning?.kind === 'tile' && meaning.id === id;

/** As `--read` takes it. */
export function typeOf(meaning: Meaning): string {
  if (meaning.kind === 'scenery') return 'nothing';
  if (meaning.kind === 'enemy') return meaning.id ?? STAND_IN;
  return 'id' in meaning ? meaning.id : meaning.kind;
}

const TILE_IDS = Object.keys(TILES) as TileId[];

/** All the content that a map can place. */
export const CONTENT: readonly Meaning[] = [
  ...TILE_IDS.map(terrain),
  ...MACHINE_IDS.map((id): Meaning => ({ kind: 'machine', id })),
  ...SPAWN_IDS.map((id): Meaning => ({ kind: 'enemy', id })),
];

/** A meaning, the words that say it plainly, and those that only hint at it. */
type Row = readonly [meaning: Meaning, plain: string, hints?: string];

const FILLER = 'is layer tile entity object obj';
/** A name is no less plain for one of these. */
const PADDING = `${FILLER} main player spawn spawner point zone area`;
const COLLIDES = 'collision collide collider collidable colliding solid blocked impassable';
const ENEMY = 'enemy mob monster foe baddie creature boss';
const EXIT = 'exit goal finish nextlevel levelend';
const DOOR = 'door warp teleport transition';
/** These mark the exit, unless the name says that they mark the start. */
const LANDMARK = 'flag portal';

/** What can be climbed or stood on is that before all else, and one kind of harm beats harm in general. */
function precedenceOf(id: TileId): number {
  const { flags, element, damage } = TILES[id];
  return [flags & Tile.ladder, flags & Tile.platform, element, damage, true].findIndex(Boolean);
}

/** The first row that has one of a name's words wins, so `Player Death Zones` is a hazard. */
const TERRAIN_WORDS: readonly Row[] = [
  ...MACHINE_IDS.map(
    (id): Row => [{ kind: 'machine', id }, `${plainName(id)} ${MACHINES[id].synonyms}`],
  ),
  ...TILE_IDS.filter((id) => TILES[id].synonyms && !isTile(GROUND, id))
    .sort((a, b) => precedenceOf(a) - precedenceOf(b))
    .map((id): Row => [terrain(id), TILES[id].synonyms]),
];
const THING_WORDS: readonly Row[] = [
  ...PROP_IDS.map((id): Row => [{ kind: 'enemy', id }, plainName(id), ENEMIES[id].synonyms]),
  [{ kind: 'exit' }, EXIT, `${LANDMARK} win victory`],
  [{ kind: 'door' }, DOOR],
  [{ kind: 'chest' }, 'chest treasure'],
  [{ kind: 'gold' }, 'coin gold gem money', 'diamond star ring cherry fruit'],
  [
    { kind: 'loot' },
    'loot item pickup powerup collectible collectable',
    'potion heart health ammo key weapon consumable',
  ],
  [{ kind: 'merchant' }, 'merchant shop shopkeeper'],
  [terrain('platform'), 'platform ledge'],
  [
    GROUND,
    `${COLLIDES} wall ${TILES.wall.synonyms}`,
    'land block brick dirt stone rock slope ramp obstacle',
  ],
  [{ kind: 'start' }, 'player start spawn spawnpoint playerstart playerspawn hero entrance'],
];
/** These count only as the whole name: the `End` is the exit, and a `Rope End` is not. */
const WHOLE_NAMES: readonly Row[] = [
  [{ kind: 'exit' }, 'end'],
  [SCENERY, 'back front'],
  [terrain('whipRing'), '', TILES.whipRing.name],
];
const TRACK = 'track path rail route waypoint';
const SKY = 'air sky cloud';
const BACKDROP = `${SKY} background bg backdrop parallax shadow shading decor deco decoration decorative detail foreground fg overlay`;
/** Another game's workings, and words that may mean scenery. */
const WORKINGS = 'back front camera patrol no non previous';
/** A `Spike Sensor` and a `Lava Sign` are about a thing, and are not it. */
const POINTERS = 'sensor detector sign warning';
/** As likely to be what an enemy is called, or its colour, as what a thing is. */
const NICKNAMES = 'star gold diamond cherry fruit ring heart';
/** Where a fight takes place, which is not one of those who fight. */
const VENUES = 'room arena gate entrance trigger';
/** A word such as `spikeball` is taken apart only if it holds one this long. */
const SHORTEST_STEM = 5;

const OWN = byWord(CONTENT, (meaning) => plainName(typeOf(meaning)));
const ROWS = [...TERRAIN_WORDS, ...THING_WORDS];

const without = (words: readonly string[], list: string): string[] =>
  words.filter((word) => !mentions([word], list));

/** A large map has thousands of things, and few names. */
const understood = new Map<string, Meaning | null>();

/** Null for a name that says nothing. */
export function meaningOfName(name: string): Meaning | null {
  const by = name.slice(0, LONGEST_NAME);
  if (!understood.has(by)) {
    const meaning = meaningOfWords(wordsOf(by));
    understood.set(by, meaning && { ...meaning, by });
  }
  return understood.get(by) ?? null;
}

const rowOf = (rows: readonly Row[], words: string[]): Row | undefined =>
  rows.find(([, plain, hints = '']) => mentions(words, plain) || mentions(words, hints));

/** It is a guess unless every word of the name says the same. */
function judged([meaning, plain]: Row, name: string[]): Meaning {
  const words = without(name, PADDING);
  const isPlain = mentions([words.join('')], plain) || without(words, plain).length === 0;
  return isPlain ? meaning : guessed(meaning);
}

const namesSomeone = (word: string): boolean => mentions([word], ENEMY) || Boolean(enemyLike(word));

/** Not what the ground is made of: `Enemy Water` and `Enemy Spike` may well be enemies. */
function namesFixture(word: string): boolean {
  const [meaning] = rowOf(ROWS, [word]) ?? [];
  if (!meaning || meaning.kind === 'start' || mentions([word], NICKNAMES)) return false;
  if (meaning.kind !== 'tile') return true;
  return isTile(meaning, 'platform') || isTile(meaning, 'ladder');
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
  const whole = without(given, FILLER).join('');
  const alone = WHOLE_NAMES.find(([, plain, hint]) => whole === hint || mentions([whole], plain));
  if (given.length === 0 || whole === '') return null;
  if (alone) return judged(alone, given);
  const own = OWN.get(whole);
  if (own) return own;

  const single = withoutQualifiers(given);
  // Two words may be written as one: `one way`, `Don't Touch`.
  const words = [...single, ...single.slice(1).map((word, index) => single[index] + word)];
  return sceneryIn(given, single, words) ?? enemyIn(given, single, words) ?? thingIn(given, words);
}

function sceneryIn(given: string[], single: string[], words: string[]): Meaning | null {
  const noun = given.slice(-1);
  // Walls that turn enemies round are not there for the player.
  const isFence = mentions(given, `${COLLIDES} wall bound limit`);
  if (mentions(given, ENEMY) && (isFence || mentions(noun, VENUES))) return guessed(SCENERY);
  if (mentions(noun, POINTERS) && given.length > 1 && !mentions(words, EXIT))
    return guessed(SCENERY);
  const collides = mentions(words, COLLIDES) && !mentions(words, 'no non camera');
  if (collides || mentions(single.slice(-1), ENEMY)) return null;
  if (mentions(single, BACKDROP)) return SCENERY;
  if (mentions(single, TRACK)) return { kind: 'track' };
  if (mentions(words, 'checkpoint')) return { kind: 'checkpoint' };
  return mentions(single, WORKINGS) ? guessed(SCENERY) : null;
}

function enemyIn(given: string[], single: string[], words: string[]): Meaning | null {
  const id = mentions(words, 'platform') ? undefined : enemyLike(single.join(' '));
  if (!mentions(words, ENEMY) && (!id || rowOf(TERRAIN_WORDS, words))) return null;
  return id
    ? judged([{ kind: 'enemy', id }, plainName(id)], without(given, ENEMY))
    : guessed({ kind: 'enemy' });
}

function thingIn(given: string[], words: string[]): Meaning | null {
  const marksStart = mentions(words, 'start spawn') && mentions(words, `${LANDMARK} ${DOOR}`);
  if (marksStart && !mentions(words, EXIT) && !rowOf(TERRAIN_WORDS, words))
    return { kind: 'start' };
  const row = rowOf(ROWS, words);
  if (row) return judged(row, given);
  const stems = given.flatMap((word) =>
    Array.from({ length: word.length - SHORTEST_STEM }, (_, cut) => [
      word.slice(0, SHORTEST_STEM + cut),
      word.slice(-SHORTEST_STEM - cut),
    ]).flat(),
  );
  const meaning = stems.map((stem) => OWN.get(stem) ?? rowOf(TERRAIN_WORDS, [stem])?.[0]);
  const harmful = meaning.find(
    (one) =>
      (one?.kind === 'tile' && TILES[one.id].damage > 0) ||
      (one?.kind === 'enemy' && one.id && ENEMIES[one.id].action),
  );
  return harmful ? guessed(harmful) : null;
}

export const namesCollision = (name: string): boolean => mentions(wordsOf(name), COLLIDES);

/** A layer of such a name is the ground, unless another is. One thing named so is one-way. */
export function isPlainPlatforms(name: string): boolean {
  const words = wordsOf(name);
  const isPlain = mentions(words, 'platform') && !mentions(words, 'one oneway jump through');
  return isPlain && isTile(meaningOfName(name), 'platform');
}

export const meaningOfLayer = (name: string): Meaning | null =>
  isPlainPlatforms(name) ? { ...guessed(GROUND), by: name } : meaningOfName(name);

/** The first that says anything, unless it is vague and a later one says more, or the same more surely. */
export function likeliest(meanings: readonly (Meaning | null | undefined)[]): Meaning | null {
  const [first, ...rest] = meanings.filter((meaning) => meaning !== null && meaning !== undefined);
  if (!first) return null;
  const isVague = (meaning: Meaning): boolean =>
    isTile(meaning, 'wall') || (meaning.kind === 'enemy' && !meaning.id);
  const exact = rest.find((meaning) => meaning.kind === first.kind && !isVague(meaning));
  const best = (isVague(first) && exact) || first;
  const isConfirmed = rest.some((other) => !other.isGuess && typeOf(other) === typeOf(best));
  return best.isGuess && isConfirmed ? { ...best, isGuess: false } : best;
}

/** `grass` and `snow` are as often what the ground is made of. */
export const isSoil = (meaning: Meaning | null): boolean =>
  isTile(meaning, 'grass') || isTile(meaning, 'snow');
