// Peoples a floor: its situations, its groups, the enemies dealt among its rooms, and its elites.

import { ENEMY_OF_LETTER } from '../../content/enemies/bestiary.ts';
import { ELITE_IDS } from '../../content/index.ts';
import type { Difficulty, Recruit } from '../../content/zones/zone.ts';
import type { Random } from '../../core/random.ts';
import { pick, pickWeighted, sample } from '../../core/random.ts';
import { whole } from '../../core/units.ts';
import type { EnemyDefinition } from '../../engine/actors/enemy-definition.ts';
import { ENEMIES } from '../../engine/actors/enemy-definition.ts';
import type { EnemyId } from '../../engine/ids.ts';
import type { EnemySpawn } from '../../engine/terrain/level.ts';
import { Tile, tileAt } from '../../physics/grid.ts';
import { isKept, isRock } from './draft.ts';
import { isSameCell, isThoroughfare } from './plan.ts';
import type { Field } from './posts.ts';
import {
  groundIn,
  isClearOfStart,
  isCreature,
  isWalker,
  postAt,
  postsFor,
  recruitFor,
} from './posts.ts';
import type { Room } from './rooms.ts';
import type { Style } from './styles.ts';
import { perMille } from './styles.ts';
import { isRole, Role } from './templates.ts';

const TRIES_AT_A_POST = 6;
const MOST_GROUPS = 2;
const GROUP_SPACING = 2;
/** One more elite for each of this many depths, from depth 2. */
const DEPTHS_TO_AN_ELITE = 3;

const isShooter = ({ moves, action }: EnemyDefinition): boolean =>
  moves !== 'flies' &&
  moves !== 'hangs' &&
  moves !== 'chases' &&
  (action?.attack.some(({ shape }) => shape === 'shot') ?? false);

const standsAlone = ({ moves, needsCompany }: EnemyDefinition): boolean =>
  moves !== 'flies' && moves !== 'hangs' && !needsCompany;

/** Places what the rooms were drawn with. False if an enemy would begin too near the start. */
export function placeFixtures(field: Field, rooms: readonly Room[], random: Random): boolean {
  for (const room of rooms) {
    for (const { letter, x, y } of room.fixtures) {
      const isAsleep = letter === Role.sleeper;
      const type = isRole(letter)
        ? recruitFor(field, room, random, isAsleep ? isWalker : isShooter, isWalker, standsAlone)
        : ENEMY_OF_LETTER.get(letter);
      if (!type) return false;
      const spawn: EnemySpawn = isAsleep ? { type, x, y, effects: ['asleep'] } : { type, x, y };
      if (isCreature(spawn) && !isClearOfStart(field, type, spawn)) return false;
      field.spawns.push(spawn);
    }
  }
  return true;
}

/** Adds `count` enemies, or more until every kind on the roster is met. False if they do not fit. */
export function garrison(
  field: Field,
  rooms: readonly Room[],
  count: number,
  groups: Difficulty['groups'],
  random: Random,
): boolean {
  const { spawns, roster } = field;
  const wanted = spawns.length + count;
  const held = rooms.filter((room) => isThoroughfare(room) || room.kind === 'vault');
  // A room is dealt an enemy for each of its plots in each round, which spreads them evenly.
  const round = held.flatMap((room) =>
    Array<Room>(room.span.width * room.span.height - Number(hasEnemies(room))).fill(room),
  );
  const arePlaced = sample(random, groups ?? [], MOST_GROUPS).map((group) =>
    sample(random, held).some(
      (room) => round.includes(room) && placeGroup(field, room, group, random),
    ),
  );
  if (arePlaced.length > 0 && !arePlaced.includes(true)) return false;

  const missing = (): Recruit[] =>
    roster.filter(({ type }) => !spawns.some((spawn) => spawn.type === type));
  const vaults = held.filter(({ kind }) => kind === 'vault');
  // The rooms next to the start are dealt to first, so the first fight is not far off.
  const first = round
    .filter(isThoroughfare)
    .sort((a, b) => a.progress - b.progress)
    .slice(0, 2);
  const deal = [...first, ...vaults, ...vaults, ...[1, 2, 3].flatMap(() => sample(random, round))];
  for (const room of deal) {
    const isFull = spawns.length >= wanted;
    const unmet = missing();
    if (isFull && unmet.length === 0) return true;
    for (let attempt = 0; attempt < (isFull ? 1 : TRIES_AT_A_POST); attempt++) {
      // Those not yet placed have the first try.
      const choices = (attempt === 0 ? unmet : roster).filter(({ from }) => from <= room.progress);
      if (choices.length === 0) continue;
      const { type } = pickWeighted(random, choices, ({ weight }) => weight);
      const posts = postsFor(field, type, groundIn(field, room));
      if (posts.length === 0) continue;
      spawns.push({ type, ...pick(random, posts) });
      break;
    }
  }
  return false;
}

export const hasEnemies = ({ fixtures }: Room): boolean =>
  fixtures.some(({ letter }) => isRole(letter));

/** In a row, with the first of them toward the room's entrance. False if the room has no such row. */
function placeGroup(field: Field, room: Room, group: readonly EnemyId[], random: Random): boolean {
  const isEarly = field.roster.some(
    ({ type, from }) => group.includes(type) && from > room.progress,
  );
  if (isEarly) return false;
  const side = room.entrance && room.entrance.x > room.span.x ? -1 : 1;
  const ground = groundIn(field, room);
  for (const { x, y } of sample(random, ground)) {
    const row = group.flatMap((type, index) => {
      const cell = { x: x + whole(side * index * GROUP_SPACING), y };
      const post = ground.some((other) => isSameCell(other, cell)) && postAt(field, type, cell);
      return post ? [{ type, ...post }] : [];
    });
    if (row.length < group.length) continue;
    field.spawns.push(...row);
    return true;
  }
  return false;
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
    .filter((room) => isThoroughfare(room) && (!hasEnemies(room) || room.span.height > 2))
    .flatMap((room) => groundIn(field, room))
    .filter(({ x, y }) => isRock(draft, x, y - 1) && tileAt(draft, x, y) === Tile.empty);
  for (const [type, share] of Object.entries(style.props) as [EnemyId, number][]) {
    for (const cell of ground) {
      const post = perMille(random, share) && postAt(field, type, cell);
      if (post && !isKept(draft, post.x, post.y)) field.spawns.push({ type, ...post });
    }
  }
}
