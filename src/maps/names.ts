// Names as makers write them, and the enemy of ours that is most like one of another game.
import { distance } from 'fastest-levenshtein';
import { ENEMY_IDS, SPAWN_IDS, STAND_IN_THAT } from '../content/enemies/bestiary.ts';
import { ENEMIES } from '../engine/actors/enemy-definition.ts';
import type { EnemyId } from '../engine/ids.ts';

/** No more of a name than this is read. */
export const LONGEST_NAME = 200;
const MOST_WORDS = 12;

/** So that `cracked_rock`, `Cracked Rock` and `crackedRock` are one name. */
export const plainName = (name: string): string =>
  name
    .slice(0, LONGEST_NAME)
    .toLowerCase()
    .replace(/[\s_-]/g, '');

/** `SlimeEntity2` and `slime_entity` both give `slime` and `entity`. */
export const wordsOf = (name: string): string[] =>
  name
    .slice(0, LONGEST_NAME)
    .replace(/['’]/g, '')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .match(/\p{L}+/gu)
    ?.slice(0, MOST_WORDS) ?? [];

/** A word, and whatever may be its plural. */
const formsOf = (word: string): string[] => [
  word,
  `${word}s`,
  `${word}es`,
  word.replace(/y$/, 'ies'),
  word.replace(/f$/, 'ves'),
];

const formsInList = new Map<string, ReadonlySet<string>>();

/** Whether any of `words`, singular or plural, is in a list that is written with spaces. */
export function mentions(words: readonly string[], list: string): boolean {
  let forms = formsInList.get(list);
  if (!forms) {
    forms = new Set(list.match(/\S+/g)?.flatMap(formsOf));
    formsInList.set(list, forms);
  }
  return words.some((word) => forms.has(word));
}

/** Finds an id by any of the words that `listOf` gives it. One as written beats a plural. */
export function byWord<Id>(
  ids: readonly Id[],
  listOf: (id: Id) => string,
): ReadonlyMap<string, Id> {
  const entries = ids.flatMap((id) =>
    (listOf(id).match(/\S+/g) ?? []).map((word) => [word, id] as const),
  );
  const plurals = entries.flatMap(([word, id]) => formsOf(word).map((form) => [form, id] as const));
  return new Map([...plurals, ...entries]);
}

const SPAWN_OF_NAME = new Map(SPAWN_IDS.map((id) => [plainName(id), id]));
export const spawnIdOf = (name: string): EnemyId | undefined => SPAWN_OF_NAME.get(plainName(name));

const ENEMY_OF_ID = byWord(ENEMY_IDS, (id) => id);
const ENEMY_OF_SYNONYM = byWord(ENEMY_IDS, (id) => ENEMIES[id].synonyms);

/**
 * How an enemy fights counts for more than what it is, so a `ranged-skeleton` is an archer. Of two
 * creatures the last is the noun, so a `giant frog` is a toad.
 */
export function enemyLike(name: string): EnemyId | undefined {
  const words = wordsOf(name);
  const { shoots, flies, doesBoth } = STAND_IN_THAT;
  const ways = [shoots, flies].filter((id) => mentions(words, ENEMIES[id].synonyms));
  if (ways.length > 0) return ways.length > 1 ? doesBoth : ways[0];
  const lastIn = (table: typeof ENEMY_OF_ID): EnemyId | undefined =>
    words.map((word) => table.get(word)).findLast(Boolean);
  return lastIn(ENEMY_OF_ID) ?? lastIn(ENEMY_OF_SYNONYM);
}

/** For a name that is known to be an enemy's: the one that it is like, or a slip of the finger from. */
export function nearestEnemy(name: string): EnemyId | undefined {
  const written = plainName(name);
  return (
    enemyLike(name) ??
    ENEMY_IDS.find((id) => id.length > 4 && distance(plainName(id), written) <= 1)
  );
}
