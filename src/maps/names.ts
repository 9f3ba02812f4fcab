// Names as makers write them, and the enemy of ours that is most like one of another game.
import { distance } from 'fastest-levenshtein';
import { ENEMY_IDS, SPAWN_IDS, STAND_IN_THAT } from '../content/enemies/bestiary.ts';
import { ENEMIES } from '../engine/actors/enemy-definition.ts';
import type { EnemyId } from '../engine/ids.ts';

const LONGEST_NAME = 200;

/** So that `cracked_rock`, `Cracked Rock` and `crackedRock` are one name. */
export const plainName = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

/** `SlimeEntity2` and `slime_entity` both give `slime` and `entity`. */
export const wordsOf = (name: string): string[] =>
  name
    .slice(0, LONGEST_NAME)
    .replace(/['’]/g, '')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .match(/\p{L}+/gu) ?? [];

/** A word, and whatever it may be the plural of. */
export const formsOf = (word: string): string[] => [
  word,
  word.replace(/s$/, ''),
  word.replace(/es$/, ''),
  word.replace(/ies$/, 'y'),
  word.replace(/ves$/, 'f'),
];

/** Whether any of `words`, singular or plural, is in a list that is written with spaces. */
export const mentions = (words: readonly string[], list: string): boolean =>
  words.flatMap(formsOf).some((word) => word !== '' && ` ${list} `.includes(` ${word} `));

export const spawnIdOf = (name: string): EnemyId | undefined =>
  SPAWN_IDS.find((id) => plainName(id) === plainName(name));

const ENEMY_OF_SYNONYM = new Map(
  ENEMY_IDS.flatMap((id) => wordsOf(ENEMIES[id].synonyms).map((word) => [word, id] as const)),
);

/**
 * How an enemy fights counts for more than what it is, so a `ranged-skeleton` is an archer. Of two
 * synonyms the last is the noun, so a `giant frog` is a toad.
 */
export function enemyLike(name: string): EnemyId | undefined {
  const words = wordsOf(name);
  const { shoots, flies, doesBoth } = STAND_IN_THAT;
  const ways = [shoots, flies].filter((id) => mentions(words, ENEMIES[id].synonyms));
  if (ways.length > 0) return ways.length > 1 ? doesBoth : ways[0];
  return (
    ENEMY_IDS.find((id) => mentions(words, id)) ??
    words
      .flatMap(formsOf)
      .map((word) => ENEMY_OF_SYNONYM.get(word))
      .findLast(Boolean)
  );
}

/** For a name that is known to be an enemy's: the one that it is like, or a slip of the finger from. */
export function nearestEnemy(name: string): EnemyId | undefined {
  const written = plainName(name.slice(0, LONGEST_NAME));
  return (
    enemyLike(name) ??
    ENEMY_IDS.find((id) => id.length > 4 && distance(plainName(id), written) <= 1)
  );
}
