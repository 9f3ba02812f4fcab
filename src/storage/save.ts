// What a save holds, in today's format.

import type { World } from '../engine/world.ts';
import type { RunInfo } from '../profile/run-info.ts';
import type { RecordingPrefix } from './recording-file.ts';

export interface Save extends RunInfo {
  savedAt: number;
  /** How much of that part leads to this world. Null if it cannot be added to. */
  recorded: RecordingPrefix | null;
  world: World;
}
