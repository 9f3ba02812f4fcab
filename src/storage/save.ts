// What a save holds, in today's format.
import type { World } from '../engine/world.ts';
import type { Settings } from '../profile/settings.ts';
import type { Origin } from '../replay/recorder.ts';
import type { RecordingPrefix } from './recording-file.ts';

/** What is known of a run besides its world. */
export interface RunInfo {
  /** Names its files. It never holds users' text. */
  id: string;
  origin: Origin;
  /** The easiest pace and the slowest speed that it was played at. */
  pace: Settings['pace'];
  speed: number;
  /** Why it cannot be ranked, apart from the reasons that its world knows of. */
  unranked: 'takenOver' | 'copy' | 'migrated' | 'locked' | 'retried' | null;
  /** The tiles of this floor that have been on screen, as base64 bits. */
  seen: string;
  /** Which part of its recording is being written, from 1. */
  part: number;
  /** Whether it was begun as that day's daily run. */
  daily?: true;
  /** The path of the recording that it races. */
  race?: string;
}

export interface Save extends RunInfo {
  savedAt: number;
  /** How much of that part leads to this world. Null if it cannot be added to. */
  recorded: RecordingPrefix | null;
  world: World;
}
