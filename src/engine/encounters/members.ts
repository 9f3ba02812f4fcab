// Who is in an encounter, and what the screen and the summary show of it.

import { isSolid } from '../../physics/grid.ts';
import type { Actor } from '../actors/actor.ts';
import type { Enemy } from '../actors/enemy.ts';
import { enemyWithId, isEnemy } from '../actors/enemy.ts';
import { ENEMIES, isBoss } from '../actors/enemy-definition.ts';
import type { EnemyId } from '../ids.ts';
import type { World } from '../world.ts';
import type { Encounter } from './encounter.ts';
import type { EncounterDefinition } from './encounter-definition.ts';
import { ENCOUNTERS } from './encounter-definition.ts';

export const definitionOf = ({ id }: Encounter): EncounterDefinition =>
  ENCOUNTERS[id] ?? (ENEMIES[id as EnemyId].encounter as EncounterDefinition);

export const isBossFight = ({ id }: Encounter): boolean => !ENCOUNTERS[id];

/** Those of them who are alive. */
export const membersOf = ({ enemies }: World, { members }: Encounter): Enemy[] =>
  members.map((id) => enemyWithId(enemies, id)).filter((enemy) => enemy !== undefined);

export const partsOf = ({ enemies }: World, { id, type }: Enemy): Enemy[] =>
  ENEMIES[type].parts.length === 0 ? [] : enemies.filter(({ partOf }) => partOf?.id === id);

/** Whoever suffers what is done to an actor: its whole, if it shares that one's health. */
export const bearerOf = ({ enemies }: World, actor: Actor): Actor =>
  (isEnemy(actor) &&
    actor.partOf &&
    ENEMIES[actor.type].sharesHealth &&
    enemyWithId(enemies, actor.partOf.id)) ||
  actor;

/** A boss, and those of its parts that have health of their own. */
export const bodiesOf = (world: World, boss: Enemy): Enemy[] => [
  boss,
  ...partsOf(world, boss).filter(({ type }) => !ENEMIES[type].sharesHealth),
];

/** The fight of a boss, or of the boss that this is a part of. */
export const encounterOf = ({ encounters }: World, { id, partOf }: Enemy): Encounter | undefined =>
  encounters.find((fight) => isBossFight(fight) && fight.members.includes(partOf?.id ?? id));

export const phaseOf = (world: World, enemy: Enemy): number =>
  (isBoss(enemy) && encounterOf(world, enemy)?.phase) || 1;

export function bossIn(world: World): Enemy | undefined {
  const fight = world.encounters.find(isBossFight);
  return fight && membersOf(world, fight)[0];
}

export const isSealed = ({ level }: World, { room, doors }: Encounter): boolean =>
  room !== null && doors.some(({ x, y }) => isSolid(level, x, y));

/** The fight that the heroes cannot walk away from, if there is one. */
export const currentEncounter = (world: World): Encounter | undefined =>
  world.encounters.find(
    (fight) => isBossFight(fight) || isSealed(world, fight) || definitionOf(fight).drive,
  );

export interface HealthBar {
  name: string;
  hp: number;
  maxHp: number;
}

export function barsOf(world: World, encounter: Encounter): HealthBar[] {
  const bosses = isBossFight(encounter) ? membersOf(world, encounter) : [];
  const rivals = world.heroes.filter(({ id }) => encounter.members.includes(id));
  return [...bosses.flatMap((member) => bodiesOf(world, member)), ...rivals].map(
    ({ type, hp, maxHp }) => ({
      name: (type === 'player' ? definitionOf(encounter) : ENEMIES[type]).name,
      hp,
      maxHp,
    }),
  );
}
