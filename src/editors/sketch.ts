// What a level holds, whichever editor made it. Positions are in tiles, and y counts down.
import { InputError, quote } from '../core/input-error.ts';
import { LIMITS } from '../core/limits.ts';
import type { Cell, Point } from '../core/units.ts';
import type { Area } from '../engine/terrain/level.ts';
import type { Endowments, Meaning } from './meanings.ts';

/** One point, a line through several, or a filled outline. */
export interface Geometry {
  points: Point[];
  isFilled: boolean;
}

export interface Piece extends Endowments {
  /** What the maker calls it, such as `layer "Ground"`. */
  source: string;
  meaning: Meaning | null;
  /** The meaning is only that of its layer. */
  isInherited?: boolean;
  /** An exit only in that it leads elsewhere, which may be the way back. */
  isDoor?: boolean;
  /** Painted tiles, or an object. */
  form: Cell[] | Geometry;
}

export interface Sketch {
  name: string;
  /** Null for a level with no edges, which is as large as what it holds. */
  bounds: Area | null;
  pieces: Piece[];
  warnings: string[];
  /** Of a project that has several: the names of all. */
  levels?: string[];
}

/** Reads a file that the map names, such as a tileset. Null where it is missing. */
export type ReadBeside = (path: string) => Promise<string | null>;

export const label = (kind: string, name: string): string => `${kind} ${quote(name)}`;

export const rectangle = (x: number, y: number, width: number, height: number): Point[] => [
  { x, y },
  { x: x + width, y },
  { x: x + width, y: y + height },
  { x, y: y + height },
];

/** The most of each that one map may come to, and how a refusal puts it. */
const ALLOWANCES = {
  tiles: [16 * LIMITS.mapTiles, 'its layers and shapes hold more than the limit of # tiles'],
  details: [1_000_000, 'it comes to more than the limit of # properties, tags and points'],
  bytes: [4 * LIMITS.mapBytes, 'the files that it draws on hold more than the limit of # bytes'],
} as const;

/** A small file can unpack, or repeat what it draws on, without end. So the work is counted. */
export class Budget {
  readonly #spent = { tiles: 0, details: 0, bytes: 0 };

  spend(count: number, kind: keyof typeof ALLOWANCES = 'tiles'): void {
    const [most, refusal] = ALLOWANCES[kind];
    this.#spent[kind] += count;
    if (this.#spent[kind] > most) throw new InputError(refusal.replace('#', String(most)));
  }
}

/** Gathers the tiles of a layer into one piece for each source. */
export class Painting {
  readonly #pieces = new Map<string, Piece & { form: Cell[] }>();

  /** The list to add such tiles to. */
  cellsOf(source: string, meaning: Meaning | null): Cell[] {
    const key = source + JSON.stringify(meaning);
    const piece = this.#pieces.get(key) ?? { source, meaning, form: [] };
    this.#pieces.set(key, piece);
    return piece.form;
  }

  get pieces(): Piece[] {
    return [...this.#pieces.values()];
  }
}
