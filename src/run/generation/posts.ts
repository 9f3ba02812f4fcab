// Where an enemy or a prop can be put: each where its way of moving can be used.

import type { Recruit } from '../../content/zones/zone.ts';
import type { Random } from '../../core/random.ts';
import { pickWeighted } from '../../core/random.ts';
import type { Cell } from '../../core/units.ts';
import { isWithin, TILE } from '../../core/units.ts';
import type { EnemyDefinition } from '../../engine/actors/enemy-definition.ts';
import { ENEMIES } from '../../engine/actors/enemy-definition.ts';
import type { EnemyId } from '../../engine/ids.ts';
import { isInMachinesWay } from '../../engine/navigation/ground.ts';
import { canStand } from '../../engine/navigation/resting.ts';
import type { EnemySpawn } from '../../engine/terrain/level.ts';
import { contains } from '../../engine/terrain/level.ts';
import { tileOfMark } from '../../engine/terrain/tile.ts';
import { FOOTING, isSolid, Tile, tileAt } from '../../physics/grid.ts';
import type { Draft } from './draft.ts';
import { headroom, markAt } from './draft.ts';
import { isSameCell } from './plan.ts';
import type { Room } from './rooms.ts';
import type { Waypoint } from './ways.ts';

/** No enemy begins within this of the player. */
const SAFE_START = { across: 13, up: 6 } as const;
/** A newcomer has a few steps more in which to try the keys. */
const FIRST_STEPS = 7;
const ELBOW_ROOM = { across: 2, up: 2 } as const;
const COMPANY = { across: 6, up: 1 } as const;
/** A kind that is not yet on the floor is this many times as likely. */
const NEWCOMER_WEIGHT = 3;
/** In percent. Of the kinds that fit a place, it goes to one whose rank is furthest below its share. */
const MIX = { fodder: 25, specialist: 48, heavy: 27 } as const;
const HANGING_HEIGHT = { least: 3, most: 5 } as const;

/** A floor that has been proved, while it is being peopled. */
export interface Field {
  draft: Draft;
  spawn: Cell;
  isFirstFloor: boolean;
  /** Where the player can walk, in each room. */
  groundOf: ReadonlyMap<Room, readonly Cell[]>;
  /** The quickest way across it by plain moves, but for its ladders and machines. */
  way: readonly Waypoint[];
  /** Cells that hold something else. */
  taken: Cell[];
  /** The enemies and props so far. */
  spawns: EnemySpawn[];
  roster: readonly Recruit[];
}

export const groundIn = ({ groundOf }: Field, room: Room): readonly Cell[] =>
  groundOf.get(room) ?? [];

export const wayIn = ({ way }: Field, room: Room): Cell[] =>
  way.filter((step) => contains(room, step)).map(({ x, y }) => ({ x, y }));

export const isNear = (range: { across: number; up: number }, a: Cell, b: Cell): boolean =>
  isWithin(range, a.x - b.x, a.y - b.y);

export const isCreature = ({ type }: EnemySpawn): boolean => ENEMIES[type].role === 'enemy';

/** It begins on its feet, and can go after the player. */
export const isWalker = ({ moves, needsCompany }: EnemyDefinition): boolean =>
  !needsCompany && (moves === 'chases' || moves === 'keepsAway');

/** It keeps to the ground, where a throw can find it. */
export const isAfoot = ({ moves }: EnemyDefinition): boolean =>
  moves !== 'flies' && moves !== 'hangs';

/** A kind of enemy that may be met by this room. `tests` are preferences: each is tried only if no kind passes the one before. */
export function recruitFor(
  { roster, spawns }: Field,
  { progress }: Room,
  random: Random,
  ...tests: ((kind: EnemyDefinition) => boolean)[]
): EnemyId | null {
  const weightOf = ({ type, weight }: Recruit): number =>
    spawns.some((spawn) => spawn.type === type) ? weight : weight * NEWCOMER_WEIGHT;
  const ranks = spawns.filter(isCreature).map(({ type }) => ENEMIES[type].rank);
  const needFor = ({ type }: Recruit): number => {
    const { rank } = ENEMIES[type];
    return MIX[rank] * (ranks.length + 1) - 100 * ranks.filter((other) => other === rank).length;
  };
  for (const passes of tests) {
    const choices = roster.filter(({ type, from }) => from <= progress && passes(ENEMIES[type]));
    const greatest = Math.max(...choices.map(needFor));
    const needed = choices.filter((choice) => needFor(choice) === greatest);
    if (needed.length > 0) return pickWeighted(random, needed, weightOf).type;
  }
  return null;
}

type Perch = (draft: Draft, ground: Cell) => Cell | null;

/** Nothing there hurts, or goes off underfoot. */
const isRestful = (draft: Draft, x: number, y: number): boolean =>
  !(tileAt(draft, x, y) & Tile.harmful) &&
  !tileOfMark(markAt(draft, x, y))?.on.tread &&
  !tileOfMark(markAt(draft, x, y - 1))?.on.tread;

/** On level ground that runs this far to each side, with room to jump over what stands there. */
export const onFlat =
  (margin: number): Perch =>
  (draft, { x, y }) => {
    for (let column = x - margin; column <= x + margin; column++) {
      if (!canStand(draft, column, y)) return null;
      if (isSolid(draft, column, y + 1) || isSolid(draft, column, y + 2)) return null;
      if (!isRestful(draft, column, y)) return null;
    }
    return { x, y };
  };

/** Whether nothing stands between some ground and the cell `rise` above it. */
function isOpenAbove(draft: Draft, { x, y }: Cell, rise: number): boolean {
  for (let row = y; row <= y + rise; row++)
    if (tileAt(draft, x, row) & (FOOTING | Tile.hazard | Tile.harmful)) return false;
  return true;
}

/** For each way of moving, where such an enemy would wait over a tile of ground. */
const PERCHES: Readonly<Record<EnemyDefinition['moves'], Perch>> = {
  never: onFlat(1),
  attached: () => null,
  patrols: onFlat(2),
  chases: onFlat(2),
  keepsAway: onFlat(2),
  flies: (draft, { x, y }) =>
    [x - 1, x, x + 1].every((column) => isOpenAbove(draft, { x: column, y }, 4))
      ? { x, y: y + 3 }
      : null,
  hangs: (draft, { x, y }) => {
    const rise = headroom(draft, x, y) - 1;
    const fits = rise >= HANGING_HEIGHT.least && rise <= HANGING_HEIGHT.most;
    return fits && isOpenAbove(draft, { x, y }, rise) ? { x, y: y + rise } : null;
  },
};

/** Where an enemy waits that is drawn on a tile of ground: there, or in the air over it. */
export const stationOf = (draft: Draft, { moves }: EnemyDefinition, ground: Cell): Cell | null =>
  moves === 'flies' || moves === 'hangs' ? PERCHES[moves](draft, ground) : ground;

/** One that shoots from afar keeps the whole of its range, and a little more, from the start. */
export function isClearOfStart({ spawn, isFirstFloor }: Field, type: EnemyId, post: Cell): boolean {
  const least = SAFE_START.across + (isFirstFloor ? FIRST_STEPS : 0);
  const across = Math.max(least, (ENEMIES[type].action?.range ?? 0) / TILE + 3);
  return !isNear({ across, up: SAFE_START.up }, post, spawn);
}

/** Where one of a kind would stand over a tile of ground, if it may. */
export function postAt(field: Field, type: EnemyId, ground: Cell): Cell | null {
  const post = PERCHES[ENEMIES[type].moves](field.draft, ground);
  if (!post || !isClearOfStart(field, type, post) || isInMachinesWay(field.draft, post))
    return null;
  if (field.spawns.some((other) => isNear(ELBOW_ROOM, post, other))) return null;
  return field.taken.some((cell) => isSameCell(cell, post)) ? null : post;
}

/** Whether one that needs company would have none of another kind at a post. */
export const isLonely = ({ spawns }: Field, kind: EnemyDefinition, post: Cell): boolean =>
  kind.needsCompany &&
  !spawns.some(
    (other) => ENEMIES[other.type] !== kind && isCreature(other) && isNear(COMPANY, post, other),
  );

export function postsFor(field: Field, type: EnemyId, ground: readonly Cell[]): Cell[] {
  return ground
    .map((cell) => postAt(field, type, cell))
    .filter((post) => post !== null)
    .filter((post) => !isLonely(field, ENEMIES[type], post));
}
