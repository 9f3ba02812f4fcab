// What a level holds, whichever editor made it. Positions are in tiles, and y counts down.
import { InputError, quote } from '../core/input-error.ts';
import { LIMITS } from '../core/limits.ts';
import type { Cell, Point } from '../core/units.ts';
import type { Area } from '../engine/terrain/level.ts';
import type { Notes } from '../maps/notes.ts';
import type { Meaning } from './meanings.ts';
import type { Properties } from './properties.ts';

/** One point, a line through several, or a filled outline. */
export interface Geometry {
  points: Point[];
  isFilled: boolean;
  /** Its points were drawn one by one, so it may be a path. */
  isDrawn?: boolean;
}

export interface Interpretation {
  /** Where the maker finds it, such as `layer "Ground"`. */
  source: string;
  /** All that `--read` can call it. */
  names: string[];
  meaning: Meaning | null;
}

/** Its names are its own, and then those of its groups. */
export type SketchLayer = Interpretation;

/** What an object has, and a painted tile has not. */
export interface Thing {
  /** Other objects refer to it by either. */
  id: string;
  name: string;
  properties: Properties;
  /** Where its properties send it, after the point of it that goes there. */
  route?: Point[];
}

/** Where an exit leads. */
export interface LevelLink {
  to?: string;
  arrival?: Cell;
}

export interface Piece extends Interpretation {
  layer: SketchLayer;
  /** The one of its names that a warning gives. With none, that is its layer's. */
  name?: string;
  /** It has no meaning of its own. */
  isInherited: boolean;
  /** Its meaning is the user's, and no guess may change it. */
  isTold?: boolean;
  /** Painted tiles of one kind, or an object. */
  form: Cell[] | Geometry;
  /** What each painted tile covers, from its own cell, if that is not just the cell. */
  stamp?: Area;
  thing?: Thing;
  link?: LevelLink;
  /** An exit only in that it leads elsewhere, which may be the way back. */
  isDoor?: boolean;
}

export type Painted = Piece & { form: Cell[] };
export type Shaped = Piece & { form: Geometry; thing: Thing };

export const isPainted = (piece: Piece): piece is Painted => Array.isArray(piece.form);
export const isShaped = (piece: Piece): piece is Shaped => piece.thing !== undefined;

export interface Sketch {
  name: string;
  notes: Notes;
  /** Null for a level with no edges, which is as large as what it holds. */
  bounds: Area | null;
  /** The editor's pixels to a tile. */
  tileSize: Point;
  pieces: Piece[];
  warnings: string[];
}

/** What lets `--read` name one tile or value of a layer. */
export const numbered = ({ names }: SketchLayer, number: number): string => `${names[0]}:${number}`;

/** Reads a file that the map names, such as a tileset. Null where it is missing. */
export type ReadBeside = (path: string) => Promise<string | null>;

export const label = (kind: string, name: string): string => `${kind} ${quote(name)}`;

export const rectangle = (x: number, y: number, width: number, height: number): Point[] => [
  { x, y },
  { x: x + width, y },
  { x: x + width, y: y + height },
  { x, y: y + height },
];

/** The most of each that one map, or one campaign, may come to, and how a refusal puts it. */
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
