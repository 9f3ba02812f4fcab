import { ENEMY_OF_LETTER } from '../content/enemies/bestiary.ts';
import { quote } from '../core/input-error.ts';
import type { Cell } from '../core/units.ts';
import { machineAt } from '../engine/machines/machine.ts';
import { cellsOfArea, emptyLevel, type Level } from '../engine/terrain/level.ts';
import { tileOfMark } from '../engine/terrain/tile.ts';
import { type Place, placeOf } from '../physics/grid.ts';
import { type LoadedMap, MapError, measure, Warnings } from './findings.ts';
import { Marker } from './legend.ts';
import { isMachinery, machinesIn, Part, standsStill } from './machinery.ts';
import { applyNotes, type Notes } from './notes.ts';

/** Reads rows in the standard legend, top row first. Empty lines are not rows. */
export function parseTextMap(name: string, text: string, notes: Notes = {}): LoadedMap {
  const lines = text.split(/\r\n|\n|\r/);
  const first = lines.findIndex((line) => line.trim() !== '');
  const last = lines.findLastIndex((line) => line.trim() !== '');
  const kept = (index: number): boolean => index >= first && index <= last && lines[index] !== '';
  const rows = lines.filter((_, index) => kept(index)).map((row) => row.trimEnd());
  const lineNumbers = lines.flatMap((_, index) => (kept(index) ? [index + 1] : []));
  const { width, height } = measure(rows);
  const level = emptyLevel(name, width, height);
  const warnings = new Warnings();

  const whereIs = ({ x, y }: Cell): string =>
    `line ${lineNumbers[height - 1 - y]}, column ${x + 1}`;
  const drawn = rows.map((row) => [...row]);
  let hasMachinery = false;

  drawn.forEach((row, index) => {
    const y = height - 1 - index;
    const where = (x: number): string => whereIs({ x, y });
    row.forEach((character, x) => {
      const tile = tileOfMark(character);
      if (tile) {
        level.tiles[y * width + x] = tile.flags;
        level.marks[y * width + x] = character;
      } else if (character === '\t') {
        throw new MapError(`${where(x)}: a tab has no fixed width; use spaces or dots`);
      } else if (character === Marker.player && level.spawn) {
        throw new MapError(`${where(x)}: a second player start`);
      } else if (isMachinery(character)) {
        hasMachinery = true;
      } else if (character !== '.' && !place(level, character, { x, y })) {
        warnings.add(
          character,
          () => `${where(x)}: unknown character ${quote(character)} is left empty`,
        );
      }
    });
  });
  if (hasMachinery) addMachines(level, drawn.toReversed(), whereIs, warnings);
  applyNotes(level, notes, warnings);
  const doors = level.exits.map((area) => ({ area }));
  return { level, doors, next: notes.next, warnings: warnings.all };
}

function addMachines(
  level: Level,
  rows: readonly string[][],
  whereIs: (cell: Cell) => string,
  warnings: Warnings,
): void {
  const tracked = new Set<Place>();
  for (const site of machinesIn(rows, { x: 0, y: 0 })) {
    const { type, x, y, width, height, to } = site;
    const [left, bottom] = [Math.min(x, to.x), Math.min(y, to.y)];
    const swept = { width: width + Math.abs(to.x - x), height: height + Math.abs(to.y - y) };
    for (const cell of cellsOfArea({ x: left, y: bottom, ...swept }))
      tracked.add(placeOf(level, cell));
    level.solids.push(machineAt(site, level.solids.length + 1));
    if (standsStill(site))
      warnings.add(
        `still ${type}`,
        () => `${whereIs(site)}: this ${type} stands still; draw its track with ${Part.track}`,
      );
  }
  for (const [y, row] of rows.entries())
    for (const [x, mark] of row.entries())
      if (mark === Part.track && !tracked.has(placeOf(level, { x, y })))
        warnings.add(
          mark,
          () => `${whereIs({ x, y })}: no machine runs on this track; each has one, and straight`,
        );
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
