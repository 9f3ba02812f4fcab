// Rooms drawn as text, in maps/rooms/. docs/generator.md describes the format.

import { ZONES } from '../../content/zones/zones.ts';
import { chance, type Random } from '../../core/random.ts';
import type { ZoneId } from '../../engine/ids.ts';
import { shippedMap } from '../../maps/assets.ts';
import { Mark } from '../../maps/legend.ts';

export type RoomKind = 'gate' | 'vault' | 'room' | 'wide' | 'tall' | 'great';

export interface Template {
  kind: RoomKind;
  name: string;
  /** Bottom row first. */
  rows: string[];
}

function readTemplates(zone: ZoneId): Template[] {
  const drawings = shippedMap(`rooms/${zone}.txt`)
    .trim()
    .split(/(?:\r?\n){2,}/);
  return drawings.map((drawing) => {
    const [heading = '', ...rows] = drawing.split(/\r?\n/);
    const [kind, name = ''] = heading.split(': ');
    return { kind: kind as RoomKind, name, rows: rows.reverse() };
  });
}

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
