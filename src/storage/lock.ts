// One owner to a run. A lock is a folder that its holder touches every second, which needs nothing
// of the system but a file system. One that goes untouched is free, so a killed game holds nothing.
import { randomUUID } from 'node:crypto';
import { mkdir, readFile, rmdir, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** In milliseconds. */
const TOUCH_EVERY = 1000;
const STALE_AFTER = 3000;
const LOOK_EVERY = 50;

export interface Lock {
  /** A game that is suspended touches nothing either, so another may have taken its place. */
  isLost(): Promise<boolean>;
  close(): Promise<void>;
}

const ignore = (): void => {};
const folderOf = (file: string): string => `${file}.held`;

const touchedAt = (file: string): Promise<number | null> =>
  stat(folderOf(file)).then(
    ({ mtimeMs }) => mtimeMs,
    () => null,
  );

/** Waits for the next touch, so that a game that was killed a moment ago does not count. */
export async function isLocked(file: string): Promise<boolean> {
  let first: number | undefined;
  for (let waited = 0; waited < STALE_AFTER; waited += LOOK_EVERY) {
    const at = await touchedAt(file);
    if (at === null || at < Date.now() - STALE_AFTER) return false;
    // A new lock is touched as it is made, and may be gone in a moment, so one look is let pass.
    if (waited > 0) first ??= at;
    if (at !== (first ?? at)) return true;
    await sleep(LOOK_EVERY);
  }
  // It is dead, and only looks fresh because the clock has been set back.
  await rmdir(folderOf(file)).catch(ignore);
  return false;
}

/** Null if another holds it. */
export async function takeLock(file: string): Promise<Lock | null> {
  // Loaded only here, since it catches signals, which a busy command would then not hear.
  const { lock } = await import('proper-lockfile');
  // Node lets a write past the file size limit fail, but the library would end the game for it.
  process.off('SIGXFSZ', ignore).on('SIGXFSZ', ignore);
  const tryToLock = (): Promise<(() => Promise<void>) | null> =>
    lock(file, {
      lockfilePath: folderOf(file),
      realpath: false,
      stale: STALE_AFTER,
      update: TOUCH_EVERY,
      // It would hear of a loss only at the next touch, which is too late for a write.
      onCompromised: ignore,
    }).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'ELOCKED') throw error;
      return null;
    });

  await mkdir(dirname(file), { recursive: true });
  const release = (await tryToLock()) ?? ((await isLocked(file)) ? null : await tryToLock());
  if (!release) return null;
  const close = (): Promise<void> => release().catch(ignore);
  // Each holder signs the file, which tells the one before that it has lost the lock.
  const signature = randomUUID();
  await writeFile(file, signature).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  const isLost = (): Promise<boolean> =>
    readFile(file, 'utf8').then(
      (signed) => signed !== signature,
      ({ code }: NodeJS.ErrnoException) => code === 'ENOENT',
    );
  return { isLost, close };
}
