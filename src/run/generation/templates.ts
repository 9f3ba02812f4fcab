// Rooms drawn as text, in maps/rooms/. docs/generator.md describes the format.

import { ENEMY_OF_LETTER } from '../../content/enemies/bestiary.ts';
import { ZONES } from '../../content/zones/zones.ts';
import { chance, type Random } from '../../core/random.ts';
import { ENEMIES } from '../../engine/actors/enemy-definition.ts';
import type { EnemyId, ZoneId } from '../../engine/ids.ts';
import { tileOfMark } from '../../engine/terrain/tile.ts';
import { shippedMap } from '../../maps/assets.ts';
import { Mark } from '../../maps/legend.ts';

export type RoomKind =
  | 'gate'
  | 'hall'
  | 'vault'
  | 'nook'
  | 'sanctum'
  | 'keep'
  | 'room'
  | 'wide'
  | 'tall'
  | 'great'
  | 'well'
  | 'cave';

export interface Template {
  kind: RoomKind | 'island';
  name: string;
  /** Bottom row first. */
  rows: string[];
  /** It has enemies drawn in, and the means to undo them. */
  isSituation: boolean;
  /** The enemies that it names by their own letters. */
  cast: EnemyId[];
  /** How many kinds of prop and live terrain a player must know to use it. */
  lessons: number;
}

/** Enemies of the floor's roster. */
export const Role = { sleeper: 'z', sentry: 'e' } as const;

export const isRole = (character: string): boolean =>
  character === Role.sleeper || character === Role.sentry;

/** Whether a character stands for a prop or an enemy. */
export const isFixture = (character: string): boolean =>
  isRole(character) || (!SETTLED.includes(character) && ENEMY_OF_LETTER.has(character));

/** Whether a mark is of terrain that reacts or acts. */
export function isLive(mark: string): boolean {
  const kind = tileOfMark(mark);
  return kind !== undefined && (kind.every !== null || kind.reacts);
}

/** The characters that `realise` turns into tiles. */
const SETTLED = '.?12-_v';

export function templateOf(drawing: string): Template {
  const [heading = '', ...rows] = drawing.split(/\r?\n/);
  const [kind, name = ''] = heading.split(': ');
  const characters = [...new Set(rows.join(''))];
  const named = characters
    .filter((character) => isFixture(character) && !isRole(character))
    .map((letter) => ENEMY_OF_LETTER.get(letter) as EnemyId);
  const cast = named.filter((type) => ENEMIES[type].role === 'enemy');
  // A prop that is worth gold is a mere container.
  const devices = named.filter((type) => !cast.includes(type) && ENEMIES[type].gold === 0);
  return {
    kind: kind as Template['kind'],
    name,
    rows: rows.reverse(),
    isSituation: cast.length > 0 || characters.some(isRole),
    cast,
    lessons: devices.length + characters.filter(isLive).length,
  };
}

const readTemplates = (file: string): Template[] =>
  shippedMap(`rooms/${file}.txt`)
    .trim()
    .split(/(?:\r?\n){2,}/)
    .map(templateOf);

/** The rooms that the shapes and the altars need, which every zone shares. */
export const COMMON_TEMPLATES = readTemplates('common');

export const TEMPLATES = Object.fromEntries(
  (Object.keys(ZONES) as ZoneId[]).map((zone) => [zone, readTemplates(zone)]),
) as Readonly<Record<ZoneId, Template[]>>;

/** What a `v` becomes, and how often in a hundred. */
export interface Peril {
  mark: string;
  share: number;
}

/** One form of a template: its random parts settled, and mirrored if asked. */
export function realise(
  { rows }: Template,
  mirrored: boolean,
  peril: Peril,
  random: Random,
): string[][] {
  const firstBlocks = chance(random, 50);
  const firstPlanks = chance(random, 50);
  const settled = new Map([
    ['.', Mark.empty],
    ['1', firstBlocks ? Mark.wall : Mark.empty],
    ['2', firstBlocks ? Mark.empty : Mark.wall],
    ['-', firstPlanks ? Mark.platform : Mark.empty],
    ['_', firstPlanks ? Mark.empty : Mark.platform],
    ['v', chance(random, peril.share) ? peril.mark : Mark.wall],
  ]);
  const settle = (character: string): string => {
    if (character === '?') return chance(random, 50) ? Mark.wall : Mark.empty;
    return settled.get(character) ?? character;
  };
  return rows.map((row) => (mirrored ? [...row].reverse() : [...row]).map(settle));
}
