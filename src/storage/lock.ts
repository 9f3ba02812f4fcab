// One owner to a run. The system holds the lock and frees it when its process ends, however that
// happens, so nothing depends on a clock or a process number.
import { type FileHandle, mkdir, open } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** Another instance holds a lock for a moment when it only asks whether a run is in use. */
const TRIES = 5;
const MS_BETWEEN_TRIES = 15;

/** Closing it frees the lock. */
export type Lock = FileHandle;

async function lockOnce(file: string, flags: 'a' | 'r+'): Promise<Lock | null> {
  // Loaded here, so that the game still plays on a system that the addon was not built for.
  const { tryLock } = await import('fs-native-extensions');
  const handle = await open(file, flags);
  let isLocked = false;
  try {
    isLocked = tryLock(handle.fd);
  } finally {
    if (!isLocked) await handle.close();
  }
  return isLocked ? handle : null;
}

/** Null if another holds it. */
export async function takeLock(file: string): Promise<Lock | null> {
  await mkdir(dirname(file), { recursive: true });
  for (let tries = 1; ; tries++) {
    const lock = await lockOnce(file, 'a');
    if (lock || tries === TRIES) return lock;
    await sleep(MS_BETWEEN_TRIES);
  }
}

export const isLocked = (file: string): Promise<boolean> =>
  lockOnce(file, 'r+').then(
    async (lock) => {
      await lock?.close();
      return lock === null;
    },
    () => false,
  );
