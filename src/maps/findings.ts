import { InputError } from '../core/input-error.ts';
import { LIMITS } from '../core/limits.ts';
import type { Cell } from '../core/units.ts';
import type { Area, Level } from '../engine/terrain/level.ts';

/** An exit, as a campaign needs to know it. */
export interface Door {
  area: Area;
  /** The name of the level that it leads to, and where in that it comes out. */
  to?: string;
  arrival?: Cell;
  /** It is where the player came in, so on a map that is played alone it is no exit. */
  isWayBack?: boolean;
}

export interface LoadedMap {
  level: Level;
  doors: Door[];
  /** The level that comes after it, for the doors that name none. */
  next?: string;
  warnings: string[];
}

/** The file could be read as a map, but what it says is wrong. */
export class MapError extends InputError {}

/** The file is something else, such as a tileset or prose. A campaign's folder may hold those. */
export class NotAMapError extends InputError {}

const MOST_WARNINGS = 50;
const MOST_NAMED = 5;

/** The first few, for a message. */
export const listed = (names: readonly string[], most = MOST_NAMED): string =>
  [...names.slice(0, most), ...(names.length > most ? ['...'] : [])].join(', ');

/** Keeps one warning a subject, so that a character used a thousand times is named once. */
export class Warnings {
  readonly #bySubject = new Map<string, string>();

  add(subject: string, describe: () => string): void {
    if (this.#bySubject.size >= MOST_WARNINGS || this.#bySubject.has(subject)) return;
    this.#bySubject.set(subject, describe());
  }

  get all(): string[] {
    return [...this.#bySubject.values()];
  }
}

/** The size of a map of these rows. Refuses one that is empty or past the limits. */
export function measure(rows: readonly string[]): { width: number; height: number } {
  const height = rows.length;
  const width = rows.reduce((widest, row) => Math.max(widest, lengthOf(row)), 0);
  checkSize(width, height);
  return { width, height };
}

export function checkSize(width: number, height: number): void {
  if (width === 0 || height === 0) throw new MapError('the map has no tiles');
  if (Math.max(width, height) > LIMITS.mapSide || width * height > LIMITS.mapTiles) {
    throw new InputError(
      `the map is ${width}x${height}; the limit is ${LIMITS.mapSide} tiles a side and ${LIMITS.mapTiles} in all`,
    );
  }
}

export function checkEntities(count: number): void {
  if (count > LIMITS.entities)
    throw new InputError(`the map places ${count} entities; the limit is ${LIMITS.entities}`);
}

export function checkLevels(count: number): void {
  if (count > LIMITS.levels)
    throw new InputError(`it has ${count} levels; the limit for a campaign is ${LIMITS.levels}`);
}

export function checkMachines(count: number): void {
  if (count > LIMITS.machines)
    throw new InputError(`the map has more than the limit of ${LIMITS.machines} machines`);
}

/** In characters, without taking apart a row that is plainly too long. */
const lengthOf = (row: string): number =>
  row.length > 2 * LIMITS.mapSide ? row.length : [...row].length;
