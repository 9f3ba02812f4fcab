import type { Buttons } from '../core/buttons.ts';
import type { Outcome } from '../engine/world.ts';
import type { MapSource } from '../maps/load-map.ts';
import type { Command } from '../run/input.ts';

/** The version of the script language that recordings are written in. */
export const SCRIPT_FORMAT = 1;

/** How a recording says that its run ended, or stood when it was last written. */
export interface Result {
  outcome: Outcome;
  depth: number;
  tick: number;
  cause: string | null;
}

export type Line =
  | { kind: 'hold'; buttons: Buttons; ticks: number }
  | { kind: 'command'; command: Command }
  | { kind: 'expect'; path: string; value: string };

export interface Header {
  format?: number;
  rules?: number;
  seed?: string;
  depth?: number;
  /** A path, relative to the script. */
  map?: string;
  /** A map that the script carries inside it. */
  embedded?: MapSource;
}

export interface Script {
  file: string;
  header: Header;
  /** Equal lines share one object, which keeps a long recording small. */
  lines: Line[];
  lineNumbers: number[];
  ticks: number;
  result: Result | null;
}
