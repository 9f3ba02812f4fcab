// Peoples a floor: the fights that its rooms were drawn with, pickets between them, and its elites.

import { ENEMY_OF_LETTER } from '../../content/enemies/bestiary.ts';
import { ELITE_IDS } from '../../content/index.ts';
import type { Style } from '../../content/zones/style.ts';
import type { Difficulty } from '../../content/zones/zone.ts';
import type { Random } from '../../core/random.ts';
import { pick, sample } from '../../core/random.ts';
import type { Cell } from '../../core/units.ts';
import { whole } from '../../core/units.ts';
import type { EnemyDefinition } from '../../engine/actors/enemy-definition.ts';
import { ENEMIES } from '../../engine/actors/enemy-definition.ts';
import type { EnemyId } from '../../engine/ids.ts';
import type { EnemySpawn } from '../../engine/terrain/level.ts';
import { contains } from '../../engine/terrain/level.ts';
import { Tile, tileAt } from '../../physics/grid.ts';
import { isKept, isRock } from './draft.ts';
import { isOrdinary, isSameCell } from './plan.ts';
import type { Field } from './posts.ts';
import {
  groundIn,
  isAfoot,
  isClearOfStart,
  isCreature,
  isLonely,
  isNear,
  isWalker,
  postAt,
  recruitFor,
  stationOf,
} from './posts.ts';
import type { Room } from './rooms.ts';
import { perMille } from './styles.ts';
import { isRole, Role } from './templates.ts';
import type { Waypoint } from './ways.ts';
import { ticksOf } from './ways.ts';

/** In ticks along the way: the longest stretch that is left without an enemy, while any are to spare. */
const LONGEST_CALM = 170;
/** An enemy holds the way for as far as this from it. */
const HOLDS = { across: 7, up: 5 } as const;
const GROUP_SPACING = 3;
/** How many steps of the way before a picket its prop may stand. */
const PROP_STEPS = { nearest: 4, furthest: 12 } as const;
/** One more elite for each of this many depths, from depth 2. */
const DEPTHS_TO_AN_ELITE = 3;

const isShooter = ({ moves, action }: EnemyDefinition): boolean =>
  moves !== 'flies' &&
  moves !== 'hangs' &&
  moves !== 'chases' &&
  (action?.attack.some(({ shape }) => shape === 'shot') ?? false);

type Test = (kind: EnemyDefinition) => boolean;

const isLight: Test = ({ rank }) => rank !== 'heavy';
const isLightWalker: Test = (kind) => isLight(kind) && isWalker(kind);
const isLightAfoot: Test = (kind) => isLight(kind) && isAfoot(kind);
const isSpecialist: Test = ({ rank }) => rank === 'specialist';

/** Who plays each role: the first choice, and then those for a roster that has no such enemy. */
const PLAYERS: Readonly<Record<string, Test[]>> = {
  [Role.sleeper]: [isLightWalker, isWalker],
  [Role.sentry]: [isShooter, isLightWalker, isWalker],
  [Role.minion]: [isLightAfoot, isLight, isWalker],
  [Role.specialist]: [(kind) => isLight(kind) && !isWalker(kind), isSpecialist, isLight, isWalker],
  [Role.heavy]: [({ rank }) => rank === 'heavy', isSpecialist, isWalker],
};

/** Places what the rooms were drawn with. False if an enemy would begin too near the start. */
export function placeFixtures(field: Field, rooms: readonly Room[], random: Random): boolean {
  for (const room of rooms) {
    for (const { letter, x, y } of room.fixtures) {
      const stationFor = (kind: EnemyDefinition): Cell | null =>
        isRole(letter) ? stationOf(field.draft, kind, { x, y }) : { x, y };
      const tests = PLAYERS[letter]?.map(
        (passes): Test =>
          (kind) =>
            passes(kind) && !isLonely(field, kind, { x, y }) && stationFor(kind) !== null,
      );
      const type = tests ? recruitFor(field, room, random, ...tests) : ENEMY_OF_LETTER.get(letter);
      if (!type) return false;
      const spawn: EnemySpawn = { type, ...(stationFor(ENEMIES[type]) as Cell) };
      if (letter === Role.sleeper) spawn.effects = ['asleep'];
      if (isCreature(spawn) && !isClearOfStart(field, type, spawn)) return false;
      field.spawns.push(spawn);
    }
  }
  return true;
}

export const hasEnemies = ({ fixtures }: Room): boolean =>
  fixtures.some(({ letter }) => isRole(letter));

/** Breaks up the longest calm stretches of the way through some rooms, each with a picket. */
export function postPickets(
  field: Field,
  rooms: readonly Room[],
  { fewestEnemies, mostEnemies, groups = [] }: Difficulty,
  { missiles }: Style,
  random: Random,
): boolean {
  const { spawns, way } = field;
  const heads = (): number => spawns.filter(isCreature).length;
  const met = (): number[] =>
    spawns.filter(isCreature).flatMap((spawn) => {
      const steps = way.filter((step) => isNear(HOLDS, step, spawn));
      const off = ({ x, y }: Cell): number => Math.abs(x - spawn.x) + Math.abs(y - spawn.y);
      return steps.sort((a, b) => off(a) - off(b))[0]?.ticks ?? [];
    });
  const post = (step: Waypoint, group: readonly EnemyId[] | undefined): boolean => {
    const room = rooms.find((other) => contains(other, step));
    if (!room) return false;
    const isNew: Test = (kind) =>
      !kind.needsCompany && !spawns.some(({ type }) => ENEMIES[type] === kind);
    const fits: Test = (kind) => !kind.needsCompany;
    const lone = recruitFor(field, room, random, ...sample(random, [isNew, fits]), isWalker);
    return (
      (group !== undefined && placeRow(field, room, step, group)) ||
      (lone !== null && placeRow(field, room, step, [lone]))
    );
  };
  const waiting = sample(random, groups);
  while (heads() < mostEnemies) {
    const marks = [0, ticksOf(way), ...met()];
    const calmOf = ({ ticks }: Waypoint): number =>
      2 * Math.min(...marks.map((mark) => Math.abs(mark - ticks)));
    const least = heads() < fewestEnemies ? 0 : LONGEST_CALM;
    const before = heads();
    const group = waiting.find(({ length }) => before + length < mostEnemies - 1);
    const step = way
      .map((other) => ({ ...other, calm: calmOf(other) }))
      .filter(({ calm }) => calm > least)
      .sort((a, b) => b.calm - a.calm)
      .find((other) => post(other, group));
    if (!step) break;
    if (heads() > before + 1) waiting.splice(waiting.indexOf(group as EnemyId[]), 1);
    for (let head = before; head < heads(); head++) armAgainst(field, step, pick(random, missiles));
  }
  return heads() >= fewestEnemies && heads() <= mostEnemies;
}

/** In a row, with the first of them toward the room's entrance. False if they cannot stand so. */
function placeRow(field: Field, room: Room, { x, y }: Cell, group: readonly EnemyId[]): boolean {
  const isEarly = field.roster.some(
    ({ type, from }) => group.includes(type) && from > room.progress,
  );
  const side = room.entrance && room.entrance.x > room.span.x ? -1 : 1;
  const row = group.flatMap((type, index) => {
    const cell = { x: x + whole(side * index * GROUP_SPACING), y };
    const isGround = groundIn(field, room).some((other) => isSameCell(other, cell));
    const post = isGround && postAt(field, type, cell);
    return post ? [{ type, ...post }] : [];
  });
  if (isEarly || row.length < group.length) return false;
  field.spawns.push(...row);
  return true;
}

/** Stands something to throw on the way to a picket. */
function armAgainst(field: Field, picket: Waypoint, type: EnemyId): void {
  const index = field.way.findIndex(({ ticks }) => ticks === picket.ticks);
  const post = field.way
    .slice(Math.max(0, index - PROP_STEPS.furthest), Math.max(0, index - PROP_STEPS.nearest + 1))
    .map((step) => !isKept(field.draft, step.x, step.y) && postAt(field, type, step))
    .findLast(Boolean);
  if (post) field.spawns.push({ type, ...post });
}

const isElite = ({ effects }: EnemySpawn): boolean =>
  effects?.some((id) => ELITE_IDS.includes(id)) ?? false;

/** Gives an enemy a trait that no other on the floor has. */
export function ennoble({ spawns }: Field, spawn: EnemySpawn, random: Random): void {
  const unused = ELITE_IDS.filter((id) => !spawns.some(({ effects }) => effects?.includes(id)));
  spawn.effects = [pick(random, unused)];
}

/** Raises some that are awake and can move, until the floor has its depth's share of elites. */
export function raiseElites(field: Field, depth: number, random: Random): void {
  const wanted = Math.floor((depth + 1) / DEPTHS_TO_AN_ELITE) - field.spawns.filter(isElite).length;
  const commoners = field.spawns.filter(
    (spawn) => isCreature(spawn) && !spawn.effects && ENEMIES[spawn.type].moves !== 'never',
  );
  for (const spawn of sample(random, commoners, wanted)) ennoble(field, spawn, random);
}

/** Props on, or over, the rock floors of plain rooms. */
export function scatterProps(
  field: Field,
  rooms: readonly Room[],
  style: Style,
  random: Random,
): void {
  const { draft } = field;
  const ground = rooms
    .filter((room) => isOrdinary(room) && (!hasEnemies(room) || room.span.height > 2))
    .flatMap((room) => groundIn(field, room))
    .filter(({ x, y }) => isRock(draft, x, y - 1) && tileAt(draft, x, y) === Tile.empty);
  for (const [type, share] of Object.entries(style.props) as [EnemyId, number][]) {
    for (const cell of ground) {
      const post = perMille(random, share) && postAt(field, type, cell);
      if (post && !isKept(draft, post.x, post.y)) field.spawns.push({ type, ...post });
    }
  }
}
