// The course of an encounter: its seal, its phases and its victory.

import type { Buttons } from '../../core/buttons.ts';
import { cellOf, centreOf, seconds } from '../../core/units.ts';
import { boxOfCell, overlaps } from '../../physics/box.ts';
import { dispose } from '../../physics/disposal.ts';
import type { Actor } from '../actors/actor.ts';
import { Team } from '../actors/actor.ts';
import { enemyWithId } from '../actors/enemy.ts';
import type { Hero } from '../actors/hero.ts';
import { rouse } from '../actors/senses.ts';
import type { Refusal } from '../ids.ts';
import { setTile } from '../terrain/changes.ts';
import { contains } from '../terrain/level.ts';
import type { World } from '../world.ts';
import { actorsIn, emit, heroWithId } from '../world.ts';
import type { Encounter } from './encounter.ts';
import { definitionOf, isSealed } from './members.ts';

/** A room opens again after this long, so that no enemy out of reach can shut the heroes in. */
const LONGEST_SEAL = seconds(60);
const LOOK_EVERY = 6;

export function runEncounters(world: World): void {
  for (const encounter of world.encounters) {
    definitionOf(encounter).tick?.(world, encounter);
    if (encounter.room && world.tick % LOOK_EVERY === 0) keepSeal(world, encounter);
  }
}

/** After the dead are removed. Gives the encounters that have just been won. */
export function settleEncounters(world: World): Encounter[] {
  const won: Encounter[] = [];
  for (const encounter of world.encounters) notePhase(world, encounter);
  dispose(
    world.encounters,
    (encounter) =>
      !encounter.members.some(
        (id) => enemyWithId(world.enemies, id) || heroWithId(world, id)?.hp,
      ) &&
      !isOccupied(world, encounter) &&
      !definitionOf(encounter).goesOn?.(encounter),
    (encounter) => won.push(encounter),
  );
  for (const encounter of won) reward(world, encounter);
  return won;
}

export function phaseAfter(
  marks: readonly number[],
  phase: number,
  { hp, maxHp }: Pick<Actor, 'hp' | 'maxHp'>,
): number {
  return Math.max(phase, 1 + marks.filter((mark) => hp * 100 <= maxHp * mark).length);
}

/** Begins the next phase, if its mark has been reached. */
export function notePhase(world: World, encounter: Encounter): void {
  const { marks, onPhase } = definitionOf(encounter);
  const leader = marks && enemyWithId(world.enemies, encounter.members[0] as number);
  if (!marks || !leader) return;
  const from = encounter.phase;
  encounter.phase = phaseAfter(marks, from, leader);
  if (encounter.phase === from) return;
  onPhase?.(world, encounter, from);
  emit(world, { type: 'phase', boss: leader.type, phase: encounter.phase });
}

/** Undefined for a hero whom no encounter drives. */
export function drivenButtons(world: World, hero: Hero): Buttons | undefined {
  const encounter = world.encounters.find(({ members }) => members.includes(hero.id));
  return encounter && definitionOf(encounter).drive?.(world, encounter, hero);
}

export const whyForbidden = (world: World, hero: Hero): Refusal | null =>
  world.encounters.reduce<Refusal | null>(
    (refusal, encounter) =>
      refusal ?? definitionOf(encounter).forbids?.(world, encounter, hero) ?? null,
    null,
  );

/** Does a hero's action unless an encounter forbids it, and then tells each encounter. */
export function attempt(world: World, hero: Hero, action: () => Refusal | null): Refusal | null {
  const refusal = whyForbidden(world, hero) ?? action();
  if (refusal) return refusal;
  for (const encounter of world.encounters)
    definitionOf(encounter).onAction?.(world, encounter, hero);
  return null;
}

function reward(world: World, encounter: Encounter): void {
  setDoors(world, encounter, false);
  definitionOf(encounter).onWon?.(world, encounter);
  const altar = world.altars[encounter.altar ?? -1];
  if (!altar) return;
  altar.state = 'awake';
  emit(world, { type: 'altar', x: centreOf(altar.x), y: centreOf(altar.y) });
}

const isInRoom = ({ room }: Encounter, actor: Actor): boolean =>
  room !== null && contains(room, cellOf(actor));

const isOccupied = ({ enemies }: World, encounter: Encounter): boolean =>
  encounter.room !== null && enemies.some((enemy) => isInRoom(encounter, enemy));

/** A room waits for all who are standing, so that it shuts no one out. */
const isEveryoneIn = ({ heroes }: World, encounter: Encounter): boolean =>
  heroes.some((hero) => isInRoom(encounter, hero)) &&
  heroes.every((hero) => hero.hp === 0 || isInRoom(encounter, hero));

function keepSeal(world: World, encounter: Encounter): void {
  const isShut = isSealed(world, encounter);
  if (isShut) encounter.sealedFor += LOOK_EVERY;
  const wantsShut =
    encounter.sealedFor < LONGEST_SEAL &&
    isEveryoneIn(world, encounter) &&
    isOccupied(world, encounter);
  if (wantsShut === isShut || (wantsShut && isDoorwayInUse(world, encounter))) return;
  setDoors(world, encounter, wantsShut);
  const [{ x, y }] = world.heroes;
  emit(world, { type: wantsShut ? 'seal' : 'unseal', x, y });
  if (wantsShut)
    for (const enemy of world.enemies) if (isInRoom(encounter, enemy)) rouse(world, enemy);
}

const isDoorwayInUse = (world: World, { doors }: Encounter): boolean =>
  actorsIn(world).some(
    (actor) => actor.team !== Team.allies && doors.some((door) => overlaps(actor, boxOfCell(door))),
  );

function setDoors(world: World, encounter: Encounter, isShut: boolean): void {
  const shut = isShut ? definitionOf(encounter).door : undefined;
  for (const door of encounter.doors) setTile(world, door, shut ?? door.tile);
  // A leap that was rehearsed through an open door must not end in a shut one.
  if (isShut) for (const enemy of world.enemies) enemy.pursuit = null;
}
