// Rooms drawn as text, in maps/rooms/. A template is a line `kind: Name`, and then rows of one length.
// It holds the marks of text maps, a `Role`, a machine's `Part`, or a character that `realise` settles.
// A `$` is a favoured spot for coins. An enemy's own letter keeps the room to floors that have it.
//
//   kind      at most  what it is
//   room      15x8     One plot
//   wide      32x8     Two plots, side by side
//   tall      15x18    Two storeys, with all 18 rows drawn. A `great` is the same, and 32 wide
//   well      15x28    Three storeys, with all 28 rows drawn
//   island    15x8     In a cavern: 8 rows, with rock at both ends of the fourth from the bottom
//   gate      15x8     The start, at a `>` in the middle of three flat tiles
//   nook      15x8     The event, at its `>`. The lowest `$` is the take-off, and the rest the cache
//   shortcut  15x8     No plain move crosses it. Its last two columns are bare floor, for the chute
//   stage     32x8     The room of the zone's set piece
//   hall      15x8     The exits: two `>`, 10 to 12 tiles apart
//   vault     15x8     A chest, at its `C`
//   sanctum   32x8     An altar at its `C`, between two doors of `I` with sills a tile above the floor
//   keep      15x8     A locked altar at its `C`, with a door of `I` at each side

import { ENEMY_OF_LETTER } from '../../content/enemies/bestiary.ts';
import { chance, type Random } from '../../core/random.ts';
import { ENEMIES } from '../../engine/actors/enemy-definition.ts';
import type { EnemyId, ZoneId } from '../../engine/ids.ts';
import { tileOfMark } from '../../engine/terrain/tile.ts';
import { shippedMap } from '../../maps/assets.ts';
import { Mark } from '../../maps/legend.ts';
import { isMachinery, Part } from '../../maps/machinery.ts';
import type { RoomKind } from './plan.ts';

export interface Template {
  kind: RoomKind | 'island';
  name: string;
  /** Bottom row first. */
  rows: string[];
  /** How many enemies are drawn in it. With any, it is a fight. */
  heads: number;
  hasMachines: boolean;
  /** The enemies that it names by their own letters. */
  cast: EnemyId[];
  /** How many kinds of prop, machine and live terrain a player must know to use it. A machine that hurts counts twice. */
  lessons: number;
}

/** Enemies of the floor's roster. */
export const Role = {
  sleeper: 'z',
  sentry: 'e',
  minion: 'M',
  specialist: '!',
  heavy: '@',
} as const;

const ROLE_LETTERS: readonly string[] = Object.values(Role);

export const isRole = (character: string): boolean => ROLE_LETTERS.includes(character);

/** Whether a character stands for a prop or an enemy. */
export const isFixture = (character: string): boolean =>
  isRole(character) || (ENEMY_OF_LETTER.has(character) && !SETTLED.includes(character));

/** Whether a mark is of terrain that reacts or acts. */
export function isLive(mark: string): boolean {
  const kind = tileOfMark(mark);
  return kind !== undefined && (kind.every !== null || kind.reacts);
}

/**
 * The characters that `realise` turns into tiles. `?` is rock or air. Either the `1`s or the `2`s are
 * rock, and either the `-`s or the `_`s are platforms. The `v`s are all the zone's hazard, or all rock.
 */
const SETTLED = '.?12-_v';

export function templateOf(drawing: string): Template {
  const [heading = '', ...rows] = drawing.split(/\r?\n/);
  const [kind, name = ''] = heading.split(': ');
  const drawn = rows.join('');
  const characters = [...new Set(drawn)];
  const named = characters
    .filter((character) => isFixture(character) && !isRole(character))
    .map((letter) => ENEMY_OF_LETTER.get(letter) as EnemyId);
  const cast = named.filter((type) => ENEMIES[type].role === 'enemy');
  // A prop that is worth gold is a mere container.
  const devices = named.filter((type) => !cast.includes(type) && ENEMIES[type].gold === 0);
  const machines = characters.filter((other) => isMachinery(other) && other !== Part.track);
  const dangers = machines.filter((letter) => letter === Part.saw || letter === Part.crusher);
  const isHead = (letter: string): boolean =>
    isRole(letter) || cast.includes(ENEMY_OF_LETTER.get(letter) as EnemyId);
  return {
    kind: kind as Template['kind'],
    name,
    rows: rows.reverse(),
    heads: characters
      .filter((character) => isFixture(character) && isHead(character))
      .reduce((sum, letter) => sum + drawn.split(letter).length - 1, 0),
    hasMachines: machines.length > 0,
    cast,
    lessons: devices.length + machines.length + dangers.length + characters.filter(isLive).length,
  };
}

const readTemplates = (file: string): Template[] =>
  shippedMap(`rooms/${file}.txt`)
    .trim()
    .split(/(?:\r?\n){2,}/)
    .map(templateOf);

/** The rooms that the shapes and the altars need, which every zone shares. */
export const COMMON_TEMPLATES = readTemplates('common');

const byZone = new Map<ZoneId, Template[]>();

/** A zone's own rooms. They are read when it is first entered, since a run sees few of the zones. */
export function templatesOf(zone: ZoneId): Template[] {
  if (!byZone.has(zone)) byZone.set(zone, readTemplates(zone));
  return byZone.get(zone) as Template[];
}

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
  const hazard = chance(random, peril.share) ? peril.mark : Mark.wall;
  const rock = (isRock: boolean): string => (isRock ? Mark.wall : Mark.empty);
  const ledge = (isLedge: boolean): string => (isLedge ? Mark.platform : Mark.empty);
  const settle = (character: string): string => {
    if (character === '.') return Mark.empty;
    if (character === '?') return rock(chance(random, 50));
    if (character === '1' || character === '2') return rock(firstBlocks === (character === '1'));
    if (character === '-' || character === '_') return ledge(firstPlanks === (character === '-'));
    return character === 'v' ? hazard : character;
  };
  return rows.map((row) => (mirrored ? row.split('').reverse() : row.split('')).map(settle));
}
