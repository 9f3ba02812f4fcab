import { define } from '../../engine/actors/enemy-definition.ts';
import * as bosses from './bosses.ts';
import * as catacombs from './catacombs.ts';
import * as furnace from './furnace.ts';
import * as grottoes from './grottoes.ts';

const dummy = define({
  name: 'dummy',
  description: 'Stands there and takes it.',
  letter: 'd',
  sprite: '-D-',
  colour: 179,
  hp: 1000,
  // It has no trick, so it never flies anywhere: it only stays where it is put, even in the air.
  moves: 'flies',
  lightness: 0,
});

/** Each export of those files is an enemy, and its name is the enemy's id. */
export const ENEMIES = { dummy, ...catacombs, ...grottoes, ...furnace, ...bosses };

export type EnemyId = keyof typeof ENEMIES;
export type BossId = keyof typeof bosses;
export const ENEMY_IDS = (Object.keys(ENEMIES) as EnemyId[]).sort();

export const isEnemyId = (id: string): id is EnemyId => Object.hasOwn(ENEMIES, id);

export const ENEMY_OF_LETTER: ReadonlyMap<string, EnemyId> = new Map(
  ENEMY_IDS.map((id) => [ENEMIES[id].letter, id]),
);

/** Takes the place of a type that a map names and we do not have. */
export const STAND_IN: EnemyId = 'skeleton';
