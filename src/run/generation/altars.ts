// The altars of a floor, and the guards whose death earns each.

import type { Random } from '../../core/random.ts';
import { chance, pick, sample } from '../../core/random.ts';
import type { Cell } from '../../core/units.ts';
import type { EnemyDefinition } from '../../engine/actors/enemy-definition.ts';
import { ENEMIES } from '../../engine/actors/enemy-definition.ts';
import { cellsBeside } from '../../engine/terrain/changes.ts';
import type { AltarSite, Area, EnemySpawn } from '../../engine/terrain/level.ts';
import { contains } from '../../engine/terrain/level.ts';
import { Tile, tileAt } from '../../physics/grid.ts';
import type { Draft } from './draft.ts';
import { markAt } from './draft.ts';
import { ennoble, hasEnemies } from './garrison.ts';
import { boundsOf, isOrdinary } from './plan.ts';
import type { Field } from './posts.ts';
import {
  groundIn,
  isAfoot,
  isClearOfStart,
  isNear,
  isWalker,
  onFlat,
  postsFor,
  recruitFor,
  wayIn,
} from './posts.ts';
import type { FloorRequest } from './request.ts';
import type { Room } from './rooms.ts';
import { isLive } from './templates.ts';

const GUARDS = { fewest: 3, most: 4, depthsToOneMore: 3 } as const;
/** Guards lie this far in from the door, so that the room has sealed before any is woken. */
const CLEAR_OF_DOOR = { across: 4, up: 8 } as const;
const GUARD_SPACING = { across: 1, up: 1 } as const;
const BY_THE_ALTAR = { across: 5, up: 0 } as const;
/** An elite that guards an altar is met no sooner than this share of the route. */
const EARLIEST_ELITE = 15;

export const guardsAt = (depth: number): number =>
  Math.min(GUARDS.most, GUARDS.fewest + Math.floor(depth / GUARDS.depthsToOneMore));

/** Between its doors, and over its floor: a sealed room has a tunnel beneath, for those who pass it by. */
function interiorOf({ y, height, doors, kind }: Room): Area {
  const between = boundsOf(doors);
  const floor = kind === 'sanctum' ? between.y - 1 : y;
  return { x: between.x + 1, y: floor, width: between.width - 2, height: y + height - floor };
}

const siteIn = (room: Room, kind: AltarSite['kind'], guards: number[]): AltarSite => ({
  ...(room.prizes[0] as Cell),
  kind,
  room: interiorOf(room),
  doors: room.doors,
  guards,
});

/** Null if any of them does not fit. */
export function placeAltars(
  field: Field,
  rooms: readonly Room[],
  { depth, altars: wanted = 1 }: FloorRequest,
  random: Random,
): AltarSite[] | null {
  const altars = rooms.flatMap((room) => {
    if (room.kind === 'keep') return [lockedAltar(field, room, rooms, random)];
    return room.kind === 'sanctum' ? [sealedAltar(field, room, depth, random)] : [];
  });
  if (altars.length < wanted) altars.push(openAltar(field, rooms, random));
  return altars.every((altar) => altar !== null) ? altars : null;
}

/** Its guards sleep, in a room that is sunk below its doors, so nothing outside draws them out. */
function sealedAltar(field: Field, room: Room, depth: number, random: Random): AltarSite | null {
  const { spawns, draft } = field;
  const count = guardsAt(depth);
  const beds = groundIn(field, room).filter(
    (cell) =>
      contains(interiorOf(room), cell) &&
      onFlat(1)(draft, cell) &&
      !room.doors.some((door) => isNear(CLEAR_OF_DOOR, cell, door)),
  );
  const guards: number[] = [];
  // From one end, so that they always fit.
  for (const bed of chance(random, 50) ? beds : beds.toReversed()) {
    // Of several kinds, where the roster allows, so that the fight asks more than one thing.
    const isNew = (kind: EnemyDefinition): boolean =>
      !guards.some((index) => ENEMIES[(spawns[index] as EnemySpawn).type] === kind);
    // A heavy leads them.
    const isFit = (kind: EnemyDefinition): boolean =>
      guards.length === 0 ? isWalker(kind) && kind.rank === 'heavy' : isAfoot(kind);
    const isBest = (kind: EnemyDefinition): boolean => isFit(kind) && isNew(kind);
    const type = recruitFor(field, room, random, isBest, isFit, isWalker);
    const isCrowded = [...spawns, ...room.prizes].some((other) =>
      isNear(GUARD_SPACING, bed, other),
    );
    if (!type || isCrowded || !isClearOfStart(field, type, bed)) continue;
    guards.push(spawns.push({ type, ...bed, effects: ['asleep'] }) - 1);
    if (guards.length === count) return siteIn(room, 'sealed', guards);
  }
  return null;
}

const eliteRooms = (rooms: readonly Room[], random: Random): Room[] =>
  sample(
    random,
    rooms.filter((room) => isOrdinary(room) && room.progress >= EARLIEST_ELITE),
  ).sort((a, b) => Number(hasEnemies(a)) - Number(hasEnemies(b)));

/** Gives its index among the spawns, or null if none can stand on that ground. */
function postElite(
  field: Field,
  room: Room,
  ground: readonly Cell[],
  random: Random,
): number | null {
  const type = recruitFor(field, room, random, isWalker);
  const posts = type ? postsFor(field, type, ground) : [];
  if (!type || posts.length === 0) return null;
  const elite = { type, ...pick(random, posts) };
  ennoble(field, elite, random);
  return field.spawns.push(elite) - 1;
}

/** Its guard is an elite on the way round, before the second door. */
function lockedAltar(
  field: Field,
  keep: Room,
  rooms: readonly Room[],
  random: Random,
): AltarSite | null {
  const before = rooms.filter(({ progress }) => progress <= keep.progress);
  for (const room of eliteRooms(before, random)) {
    const above = groundIn(field, room).filter(
      ({ y }) => y >= keep.y || room.progress < keep.progress,
    );
    const guard = postElite(field, room, above, random);
    if (guard !== null) return siteIn(keep, 'locked', [guard]);
  }
  return null;
}

/** On the route, with an elite beside it. */
function openAltar(field: Field, rooms: readonly Room[], random: Random): AltarSite | null {
  for (const room of eliteRooms(rooms, random)) {
    const ground = groundIn(field, room);
    const [spot] = sample(random, wayIn(field, room)).filter(
      (cell) =>
        isCalmSpot(field.draft, cell) &&
        ![...field.spawns, ...field.taken].some((other) => isNear(GUARD_SPACING, cell, other)),
    );
    if (!spot) continue;
    const near = ground.filter(
      (cell) => isNear(BY_THE_ALTAR, cell, spot) && !isNear(GUARD_SPACING, cell, spot),
    );
    const guard = postElite(field, room, near, random);
    if (guard === null) continue;
    field.taken.push(spot, ...cellsBeside(spot));
    const { x, y, width, height } = room;
    return { ...spot, kind: 'open', room: { x, y, width, height }, doors: [], guards: [guard] };
  }
  return null;
}

/** The middle of three tiles of dry, level, lasting floor. */
export const isCalmSpot = (draft: Draft, { x, y }: Cell): boolean =>
  onFlat(1)(draft, { x, y }) !== null &&
  [x - 1, x, x + 1].every(
    (column) => tileAt(draft, column, y) === Tile.empty && !isLive(markAt(draft, column, y - 1)),
  );
