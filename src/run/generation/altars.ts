// The altars of a floor, and the guards whose death earns each.

import type { Random } from '../../core/random.ts';
import { pick, sample } from '../../core/random.ts';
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
import { isThoroughfare } from './plan.ts';
import type { Field } from './posts.ts';
import {
  groundIn,
  isClearOfStart,
  isNear,
  isWalker,
  onFlat,
  postsFor,
  recruitFor,
} from './posts.ts';
import type { Room } from './rooms.ts';
import { isLive } from './templates.ts';

const GUARDS = { fewest: 3, most: 5, depthsToOneMore: 3 } as const;
/** Guards lie this far in from the door, so that the room has sealed before any is woken. */
const CLEAR_OF_DOOR = { across: 5, up: 8 } as const;
/** A blast wakes sleepers through rock, so none lies this near a barrel outside its room. */
const CLEAR_OF_BLASTS = { across: 9, up: 9 } as const;
const GUARD_SPACING = { across: 1, up: 1 } as const;
const BY_THE_ALTAR = { across: 5, up: 0 } as const;
/** An elite that guards an altar is met no sooner than this share of the route. */
const EARLIEST_ELITE = 30;

/** Inside its doors. */
function interiorOf({ x, y, width, height, doors }: Room): Area {
  const [left, right] = [x, x + width - 1].map((column) =>
    Number(doors.some((door) => door.x === column)),
  ) as [number, number];
  return { x: x + left, y, width: width - left - right, height };
}

const siteIn = (room: Room, kind: AltarSite['kind'], guards: number[]): AltarSite => ({
  ...(room.prizes[0] as Cell),
  kind,
  room: interiorOf(room),
  doors: room.doors,
  guards,
});

/** Its guards sleep, in a room that is sunk below its door, so nothing outside draws them out. */
export function sealedAltar(
  field: Field,
  room: Room,
  depth: number,
  random: Random,
): AltarSite | null {
  const { spawns, draft } = field;
  const count = Math.min(GUARDS.most, GUARDS.fewest + Math.floor(depth / GUARDS.depthsToOneMore));
  const blasts = spawns.filter((spawn) => spawn.type === 'barrel' && !contains(room, spawn));
  const beds = groundIn(field, room).filter(
    (cell) =>
      onFlat(1)(draft, cell) &&
      !room.doors.some((door) => isNear(CLEAR_OF_DOOR, cell, door)) &&
      !blasts.some((barrel) => isNear(CLEAR_OF_BLASTS, cell, barrel)),
  );
  const guards: number[] = [];
  for (const bed of sample(random, beds)) {
    // Of several kinds, where the roster allows, so that the fight asks more than one thing.
    const isNew = (kind: EnemyDefinition): boolean =>
      isWalker(kind) &&
      !guards.some((index) => ENEMIES[(spawns[index] as EnemySpawn).type] === kind);
    const type = recruitFor(field, room, random, isNew, isWalker);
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
    rooms.filter((room) => isThoroughfare(room) && room.progress >= EARLIEST_ELITE),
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

/** Its guard is an elite somewhere on the way round. */
export function lockedAltar(
  field: Field,
  keep: Room,
  rooms: readonly Room[],
  random: Random,
): AltarSite | null {
  for (const room of eliteRooms(rooms, random)) {
    const guard = postElite(field, room, groundIn(field, room), random);
    if (guard !== null) return siteIn(keep, 'locked', [guard]);
  }
  return null;
}

/** On the route, with an elite beside it. */
export function openAltar(field: Field, rooms: readonly Room[], random: Random): AltarSite | null {
  for (const room of eliteRooms(rooms, random)) {
    const ground = groundIn(field, room);
    const [spot] = sample(random, ground).filter(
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
