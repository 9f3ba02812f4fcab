// Altars, and the fights that earn them.

import type { Deal } from '../content/charms/deal.ts';
import { ALTAR_DOOR, openAltar } from '../content/charms/deal.ts';
import type { Cell } from '../core/units.ts';
import { cellOf, centreOf, seconds } from '../core/units.ts';
import type { Actor } from '../engine/actors/actor.ts';
import { NOBODY } from '../engine/actors/actor.ts';
import { enemyWithId } from '../engine/actors/enemy.ts';
import { rouse } from '../engine/actors/senses.ts';
import type { TileId } from '../engine/ids.ts';
import type { Survey } from '../engine/navigation/survey.ts';
import type { Altar } from '../engine/places.ts';
import { setTile, tileKindAt } from '../engine/terrain/changes.ts';
import { contains } from '../engine/terrain/level.ts';
import type { World } from '../engine/world.ts';
import { actorsIn, emit } from '../engine/world.ts';
import { boxOfCell, overlaps } from '../physics/box.ts';
import { Layer } from '../physics/contacts.ts';
import { isSolid } from '../physics/grid.ts';

/** A room opens again after this long, so that no guard out of reach can shut the player in. */
const LONGEST_SEAL = seconds(60);
const LOOK_EVERY = 6;

export const altarGoldAt = (depth: number): number => 20 + 5 * depth;

/** `ids` are those of the level's spawns. */
export function altarsFor(
  world: World,
  deal: Deal,
  ids: readonly number[],
  survey: Survey,
): Altar[] {
  const { level, depth, stage } = world;
  const own = deal.altars[depth];
  if (!own) return [];
  if (stage === 'arena') {
    const offCentre = ({ x, y }: Cell): number =>
      Math.abs(2 * x - level.width) + 8 * Math.abs(y - survey.start.y);
    const middle = survey.reachableGround.reduce((best, cell) =>
      offCentre(cell) < offCentre(best) ? cell : best,
    );
    return [
      openAltar(
        middle,
        own,
        world.enemies.filter(({ fight }) => fight).map(({ id }) => id),
      ),
    ];
  }
  return level.altars.map(({ kind, room, doors, guards, x, y }, index) => ({
    ...openAltar(
      { x, y },
      index === 0 ? own : (deal.promised[depth]?.charms ?? deal.spare),
      guards.map((spawn) => ids[spawn] as number).filter((id) => id !== NOBODY),
    ),
    kind,
    room: { ...room },
    doors: doors.map((door) => ({
      x: door.x,
      y: door.y,
      tile: kind === 'locked' ? 'empty' : (tileKindAt(level, door.x, door.y)?.id as TileId),
    })),
  }));
}

const isInRoom = ({ room }: Altar, actor: Actor): boolean => contains(room, cellOf(actor));
const isContested = ({ enemies }: World, altar: Altar): boolean =>
  altar.kind === 'sealed' && enemies.some((enemy) => isInRoom(altar, enemy));

export function runAltars(world: World): void {
  if (world.tick % LOOK_EVERY !== 0) return;
  for (const altar of world.altars)
    if (altar.state === 'guarded' && altar.kind === 'sealed')
      keepSeal(world, altar, isContested(world, altar) && isInRoom(altar, world.heroes[0]));
}

export function wakeAltars(world: World): void {
  for (const altar of world.altars) {
    if (altar.state !== 'guarded' || altar.guards.some((id) => enemyWithId(world.enemies, id)))
      continue;
    if (!isContested(world, altar)) wake(world, altar);
  }
}

function wake(world: World, altar: Altar): void {
  altar.state = 'awake';
  setDoors(world, altar, false);
  emit(world, { type: 'altar', x: centreOf(altar.x), y: centreOf(altar.y) });
}

function keepSeal(world: World, altar: Altar, isFighting: boolean): void {
  const isShut = altar.doors.some(({ x, y }) => isSolid(world.level, x, y));
  if (isShut) altar.sealedFor += LOOK_EVERY;
  const wantsShut = isFighting && altar.sealedFor < LONGEST_SEAL;
  if (wantsShut === isShut || (wantsShut && isDoorwayInUse(world, altar))) return;
  setDoors(world, altar, wantsShut);
  const { x, y } = world.heroes[0];
  emit(world, { type: wantsShut ? 'seal' : 'unseal', x, y });
  if (wantsShut)
    for (const enemy of world.enemies) if (contains(altar.room, cellOf(enemy))) rouse(world, enemy);
}

const isDoorwayInUse = (world: World, { doors }: Altar): boolean =>
  actorsIn(world).some(
    (actor) => actor.layer !== Layer.ally && doors.some((door) => overlaps(actor, boxOfCell(door))),
  );

function setDoors(world: World, { doors }: Altar, isShut: boolean): void {
  for (const door of doors) setTile(world, door, isShut ? ALTAR_DOOR : door.tile);
  // A leap that was rehearsed through an open door must not end in a shut one.
  if (isShut) for (const enemy of world.enemies) enemy.pursuit = null;
}
