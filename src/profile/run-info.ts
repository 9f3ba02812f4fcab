import type { Origin } from '../replay/recorder.ts';
import type { Settings } from './settings.ts';

/** What is known of a run besides its world. */
export interface RunInfo {
  /** Names its files. It never holds users' text. */
  id: string;
  origin: Origin;
  /** The easiest pace and the slowest speed that it was played at. */
  pace: Settings['pace'];
  speed: number;
  /** Why it cannot be ranked, apart from the reasons that its world knows of. */
  unranked: 'takenOver' | 'copy' | 'migrated' | 'locked' | 'retried' | 'uncounted' | null;
  /** The tiles of this floor that have been on screen, as base64 bits. */
  seen: string;
  /** Which part of its recording is being written, from 1. */
  part: number;
  /** Whether it was begun as that day's daily run. */
  daily?: true;
  /** The path of the recording that it races. */
  race?: string;
}

const randomBelow = (limit: number): number => Math.floor(Math.random() * limit);

export const freshSeed = (): string => String(100_000 + randomBelow(900_000));

/** Such as 2025-03-09-174502-a1b2c3, which sorts by time. */
export function newRunId(): string {
  const time = new Date().toISOString().slice(0, 19).replaceAll(':', '').replace('T', '-');
  const digits = randomBelow(16 ** 6).toString(16);
  return `${time}-${digits.padStart(6, '0')}`;
}

export const newRunInfo = (
  { seed, depth, kit, vice, boss, tutorial, partner, map }: Origin,
  unranked: RunInfo['unranked'],
): RunInfo => ({
  id: newRunId(),
  origin: {
    seed,
    depth,
    ...(kit && { kit }),
    ...(vice && { vice }),
    ...(boss && { boss }),
    ...(tutorial && { tutorial }),
    ...(partner && { partner }),
    map,
  },
  pace: 'realtime',
  speed: 0,
  unranked,
  seen: '',
  part: 1,
});
