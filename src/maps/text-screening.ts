// Nearly every letter places something, so any text would pass for a map. This tells them apart.

import { ENEMY_OF_LETTER } from '../content/enemies/bestiary.ts';
import { quote } from '../core/input-error.ts';
import { ENEMIES } from '../engine/actors/enemy-definition.ts';
import { tileOfMark } from '../engine/terrain/tile.ts';
import { FOOTING } from '../physics/grid.ts';
import { listed, MapError, NotAMapError } from './findings.ts';
import { Marker } from './legend.ts';
import { Part } from './machinery.ts';

const FEW_STRANGERS = 10;
const FEW_BOSSES = 4;

/** A row can hold a few letters side by side, but they seldom look like a word. */
const isWord = (letters: string): boolean =>
  /^(\p{Lu}?\p{Ll}+|\p{Lu}+)$/u.test(letters) &&
  /[aeiouy]/i.test(letters) &&
  !/(.)\1\1/.test(letters) &&
  new Set(letters).size >= 3;

const wordsIn = (line: string): number => line.match(/\p{L}{3,40}/gu)?.filter(isWord).length ?? 0;

/** Empties the lines of words above and below the map, and refuses what is no map of ours. */
export function screenText(text: string): { text: string; warnings: string[] } {
  const lines = text.split(/\r\n|\n|\r/);
  const isRow = (line: string): boolean =>
    line.trim() !== '' && wordsIn(line) <= (line.includes(Marker.player) ? 1 : 0);
  const first = lines.findIndex(isRow);
  const last = lines.findLastIndex(isRow);
  const isInside = (index: number): boolean => index >= first && index <= last;
  const numbersOf = (isWanted: (line: string, index: number) => boolean): number[] =>
    lines.flatMap((line, index) => (isWanted(line, index) ? [index + 1] : []));

  const outside = numbersOf((line, index) => !isInside(index) && line.trim() !== '');
  const wordy = numbersOf((line, index) => isInside(index) && wordsIn(line) > 1);
  const empty = numbersOf((line, index) => isInside(index) && line === '');
  const rows = lines.map((line, index) => (isInside(index) ? line : ''));
  const kept = rows.join('\n');
  const height = rows.filter((row) => row !== '').length;
  const isProse =
    wordy.length > Math.max(1, height / 4) ||
    (outside.length > height && !kept.includes(Marker.player));
  if (isProse) throw new NotAMapError(`not a map: line ${wordy[0] ?? outside[0]} reads as words`);

  const about = (numbers: number[], news: string): string[] =>
    numbers.length === 0
      ? []
      : [`line${numbers.length > 1 ? 's' : ''} ${listed(numbers.map(String))}: ${news}`];
  return {
    text: kept,
    warnings: [
      ...about(outside, 'words are no part of the map, and are left out'),
      ...about(wordy, 'this reads as words, but each letter places something'),
      ...about(empty, 'an empty line is not a row, and is left out; write an empty row with dots'),
      ...doubtsOfLegend(kept),
    ],
  };
}

/** In another game's legend, the walls come out as enemies or as nothing. */
function doubtsOfLegend(text: string): string[] {
  const counts = new Map<string, number>();
  for (const mark of text) counts.set(mark, (counts.get(mark) ?? 0) + 1);
  const marks = [...counts].sort(([, a], [, b]) => b - a);
  const total = (some: typeof marks): number => some.reduce((sum, [, count]) => sum + count, 0);
  const footing = total(marks.filter(([mark]) => (tileOfMark(mark)?.flags ?? 0) & FOOTING));
  const known = `\n\t.${Object.values({ ...Marker, ...Part }).join('')}`;
  const strangers = marks.filter(([mark]) => !tileOfMark(mark) && !known.includes(mark));
  const bosses = strangers.filter(([mark]) => {
    const type = ENEMY_OF_LETTER.get(mark);
    return type && ENEMIES[type].encounter;
  });

  const isCrowded = total(strangers) > Math.max(footing, FEW_STRANGERS);
  const [suspect] = total(bosses) > FEW_BOSSES ? bosses : isCrowded ? strangers : [];
  if (!suspect) return [];
  const [mark, count] = suspect;
  const type = ENEMY_OF_LETTER.get(mark);
  const meaning = type ? `places the ${ENEMIES[type].name}` : 'means nothing';
  const doubt = `it seems to be in another game's legend: ${quote(mark)} stands ${count} times, and here it ${meaning}; write walls as "#" and the start as "${Marker.player}"`;
  if (footing === 0 || !counts.has(Marker.player)) throw new MapError(doubt);
  return [doubt];
}
