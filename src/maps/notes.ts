// What a map of any format can say of itself, besides its tiles.
import { ZONES } from '../content/zones/zones.ts';
import { unknownWord } from '../core/input-error.ts';
import type { ZoneId } from '../engine/ids.ts';
import type { Level } from '../engine/terrain/level.ts';
import type { Warnings } from './findings.ts';
import { LONGEST_NAME, plainName } from './names.ts';

const NOTE_NAMES = ['name', 'zone', 'greeting', 'next'] as const;

/** `next` is the level of a campaign that its exits lead to, unless they name another. */
export type Notes = Partial<Record<(typeof NOTE_NAMES)[number], string>>;

const ZONE_IDS = Object.keys(ZONES) as ZoneId[];
const NOTE_LINE = new RegExp(`^\\s*(${NOTE_NAMES.join('|')}) ?:\\s(.*)$`, 'i');

/** Takes lines such as `zone: rime` out of a plain-text map. The other lines keep their numbers. */
export function splitNotes(text: string): { text: string; notes: Notes } {
  const notes: Notes = {};
  const lines = text.split(/\r\n|\n|\r/).map((line) => {
    const [, name, value] = NOTE_LINE.exec(line) ?? [];
    if (name === undefined) return line;
    Object.assign(notes, { [name.toLowerCase()]: value?.trim() });
    return '';
  });
  return { text: lines.join('\n'), notes };
}

export function applyNotes(
  level: Level,
  { name, zone, greeting }: Notes,
  warnings: Warnings,
): void {
  level.name = name?.trim() || level.name;
  if (greeting) level.greeting = greeting.slice(0, LONGEST_NAME);
  if (!zone) return;
  const id = ZONE_IDS.find((one) => one === plainName(zone));
  if (id) level.zone = id;
  else warnings.add('zone', () => unknownWord('zone', zone, ZONE_IDS));
}
