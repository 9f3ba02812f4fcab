// Names as makers write them, and the enemy of ours that is most like one of another game.
import { distance } from 'fastest-levenshtein';
import { ENEMY_IDS, SPAWN_IDS } from '../content/enemies/bestiary.ts';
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
  words.flatMap(formsOf).some((word) => ` ${list} `.includes(` ${word} `));

export const spawnIdOf = (name: string): EnemyId | undefined =>
  SPAWN_IDS.find((id) => plainName(id) === plainName(name));

const SHOOTS = 'ranged shooter shooting bowman gunner sniper centaur';
const FLIES = 'fly flying flyer flier harpy bird bee wasp crow eagle gargoyle';

/** Other games' creatures, first match first. A new enemy needs no row: its own id is understood. */
const LIKENESSES: readonly [EnemyId, string][] = [
  ['archer', SHOOTS],
  ['bat', FLIES],
  ['boar', 'minotaur bull rhino charger pig'],
  ['wolf', 'cerberus hound dog rat'],
  ['yeti', 'cyclops ogre troll giant golem'],
  ['spitter', 'medusa snake piranha'],
  ['wraith', 'zeus ghost mage wizard witch dragon'],
  ['drowned', 'zombie mummy'],
  ['guard', 'knight soldier robot'],
  ['slime', 'blob goomba worm'],
  ['urchin', 'snail hedgehog beetle'],
  ['toad', 'frog'],
  ['turret', 'cannon'],
  ['eel', 'fish'],
  ['skeleton', 'goblin orc bandit'],
];

/** How an enemy fights counts for more than what it is, so a `ranged-skeleton` is an archer. */
export function enemyLike(name: string): EnemyId | undefined {
  const words = wordsOf(name);
  const [shoots, flies] = [SHOOTS, FLIES].map((list) => mentions(words, list));
  if (shoots) return flies ? 'wraith' : 'archer';
  if (flies) return 'bat';
  return (
    ENEMY_IDS.find((id) => mentions(words, id)) ??
    LIKENESSES.find(([, list]) => mentions(words, list))?.[0]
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
