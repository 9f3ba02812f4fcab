import { ENEMIES } from '../../engine/actors/enemy-definition.ts';
import { register } from '../../engine/definitions.ts';
import type { EnemyId } from '../../engine/ids.ts';
import * as bosses from '../bosses/bosses.ts';
import * as catacombs from './catacombs.ts';
import * as cistern from './cistern.ts';
import * as furnace from './furnace.ts';
import * as grottoes from './grottoes.ts';
import * as practice from './practice.ts';
import * as props from './props.ts';
import * as rime from './rime.ts';
import * as visitors from './visitors.ts';

// Each export of those files is an enemy or a prop, and its name is its id.
register(ENEMIES, {
  ...practice,
  ...catacombs,
  ...grottoes,
  ...cistern,
  ...furnace,
  ...rime,
  ...bosses,
  ...props,
  ...visitors,
});

export type BestiaryId =
  | keyof typeof practice
  | keyof typeof catacombs
  | keyof typeof grottoes
  | keyof typeof cistern
  | keyof typeof furnace
  | keyof typeof rime
  | keyof typeof bosses
  | keyof typeof props
  | keyof typeof visitors;
/** All that a map or the console can place. */
export const SPAWN_IDS = (Object.keys(ENEMIES) as EnemyId[])
  .filter((id) => ENEMIES[id].role !== 'part')
  .sort();
export const ENEMY_IDS = SPAWN_IDS.filter((id) => ENEMIES[id].role === 'enemy');
export const PROP_IDS = SPAWN_IDS.filter((id) => ENEMIES[id].role === 'prop');
export const isEnemyId = (id: string): id is EnemyId => Object.hasOwn(ENEMIES, id);

export const BOSS_IDS = ENEMY_IDS.filter((id) => ENEMIES[id].encounter);

export const ENEMY_OF_LETTER: ReadonlyMap<string, EnemyId> = new Map(
  SPAWN_IDS.map((id) => [ENEMIES[id].letter, id]),
);

/** Takes the place of a type that a map names and we do not have. */
export const STAND_IN: EnemyId = 'skeleton';
/** These do, if its name says that it shoots, flies, or both. */
export const STAND_IN_THAT = { shoots: 'archer', flies: 'bat', doesBoth: 'wraith' } as const;
