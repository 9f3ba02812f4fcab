import { seconds } from '../core/units.ts';
import type { EnemyId, KitId } from '../engine/ids.ts';
import type { World } from '../engine/world.ts';
import type { MapSource } from '../maps/load-map.ts';
import type { Command, TickInput } from '../run/input.ts';
import type { Standing } from './seam.ts';

/** The version of the script language that recordings are written in. */
export const SCRIPT_FORMAT = 2;

/** In ticks. */
export const CHECKPOINT_EVERY = seconds(5);

export type Line =
  | { kind: 'hold'; buttons: TickInput; ticks: number }
  | { kind: 'command'; command: Command }
  | { kind: 'expect'; path: string; value: string };

export interface Header {
  format?: number;
  rules?: number;
  seed?: string;
  depth?: number;
  kit?: KitId;
  vice?: number;
  boss?: EnemyId;
  tutorial?: boolean;
  /** Each is a path, relative to the script. */
  map?: string;
  campaign?: string;
  /** Which level, where the map is an LDtk project. */
  level?: string;
  /** A map that the script carries inside it. */
  embedded?: MapSource;
  /** A stored world to start from. Whoever plays it checks it first. */
  world?: World;
}

export interface Script {
  file: string;
  header: Header;
  /** Equal lines share one object, which keeps a long recording small. */
  lines: Line[];
  lineNumbers: number[];
  ticks: number;
  /** How the run ended, or stood when the recording was last written. */
  result: Standing | null;
}
