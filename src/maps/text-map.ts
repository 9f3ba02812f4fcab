import { ENEMY_OF_LETTER } from '../content/enemies/bestiary.ts';
import { quote } from '../core/input-error.ts';
import type { Cell } from '../core/units.ts';
import { emptyLevel, type Level } from '../engine/terrain/level.ts';
import { tileOfMark } from '../engine/terrain/tile.ts';
import { type LoadedMap, MapError, measure, Warnings } from './findings.ts';
import { Marker } from './legend.ts';

/** Reads rows in the standard legend, top row first. Empty lines are not rows. */
export function parseTextMap(name: string, text: string): LoadedMap {
  const lines = text.split(/\r\n|\n|\r/);
  const first = lines.findIndex((line) => line.trim() !== '');
  const last = lines.findLastIndex((line) => line.trim() !== '');
  const kept = (index: number): boolean => index >= first && index <= last && lines[index] !== '';
  const rows = lines.filter((_, index) => kept(index)).map((row) => row.trimEnd());
  const lineNumbers = lines.flatMap((_, index) => (kept(index) ? [index + 1] : []));
  const { width, height } = measure(rows);
  const level = emptyLevel(name, width, height);
  const warnings = new Warnings();

  rows.forEach((row, index) => {
    const y = height - 1 - index;
    const where = (x: number): string => `line ${lineNumbers[index]}, column ${x + 1}`;
    [...row].forEach((character, x) => {
      const tile = tileOfMark(character);
      if (tile) {
        level.tiles[y * width + x] = tile.flags;
        level.marks[y * width + x] = character;
      } else if (character === '\t') {
        throw new MapError(`${where(x)}: a tab has no fixed width; use spaces or dots`);
      } else if (character === Marker.player && level.spawn) {
        throw new MapError(`${where(x)}: a second player start`);
      } else if (character !== '.' && !place(level, character, { x, y })) {
        warnings.add(
          character,
          () => `${where(x)}: unknown character ${quote(character)} is left empty`,
        );
      }
    });
  });
  return { level, warnings: warnings.all };
}

function place(level: Level, character: string, cell: Cell): boolean {
  const type = ENEMY_OF_LETTER.get(character);
  if (type) level.enemies.push({ type, ...cell });
  else if (character === Marker.player) level.spawn = cell;
  else if (character === Marker.exit)
    level.exits.push({ x: cell.x, y: cell.y, width: 1, height: 1 });
  else if (character === Marker.loot) level.lootSpots.push(cell);
  else if (character === Marker.coins) level.coins.push(cell);
  else if (character === Marker.chest) level.chests.push(cell);
  else if (character === Marker.merchant) level.merchant = cell;
  else return false;
  return true;
}
