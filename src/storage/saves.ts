// Each run has a save, and the one before it to fall back on.
import { rm } from 'node:fs/promises';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { InputError, within } from '../core/input-error.ts';
import { isMissing, namesIn, readText, replaceFile, setAside } from './files.ts';
import { NewerFormatError } from './format.ts';
import type { Home } from './home.ts';
import { formatSave, parseSave, type Save } from './save-format.ts';

const MOST_BYTES = 128 * 2 ** 20;
const SAVE_NAME = /^([\w-]+)(\.previous)?\.json$/;

const filesOf = (home: Home, id: string): [latest: string, previous: string] => [
  join(home.saves, `${id}.json`),
  join(home.saves, `${id}.previous.json`),
];

/** Gives the writing to be done. The world is copied at once, so play can go on meanwhile. */
export function saveWriter(home: Home, save: Save): () => Promise<void> {
  const [latest, previous] = filesOf(home, save.id);
  const text = formatSave(save);
  return () => replaceFile(latest, text, previous);
}

/** Removes a finished run's saves, and drafts left by a kill. Damaged ones stay. */
export async function removeSave(home: Home, id: string): Promise<void> {
  for (const file of filesOf(home, id).reverse()) await rm(file, { force: true });
  for (const folder of [home.saves, home.runs]) {
    for (const name of await namesIn(folder))
      if (name.startsWith(`${id}.`) && name.endsWith('.draft')) await rm(join(folder, name));
  }
}

/** The unfinished runs, newest first. `report` hears of each file that could not be used. */
export async function listSaves(home: Home, report: (problem: string) => void): Promise<Save[]> {
  const ids = new Set(
    (await namesIn(home.saves)).flatMap((name) => SAVE_NAME.exec(name)?.[1] ?? []),
  );
  const saves: Save[] = [];
  for (const id of ids) {
    const save = await readSave(home, id, report);
    if (save) saves.push(save);
  }
  return saves.sort((a, b) => b.savedAt - a.savedAt);
}

export async function readSave(
  home: Home,
  id: string,
  report: (problem: string) => void,
): Promise<Save | null> {
  for (const file of filesOf(home, id)) {
    try {
      const text = await readText(file, MOST_BYTES);
      return { ...within(file, () => parseSave(text)), id };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (isMissing(error)) continue;
      if (error instanceof NewerFormatError || error.cause) {
        report(error.message);
        return null;
      }
      const aside = await setAside(file).catch(() => null);
      report(aside ? `${error.message}. It is set aside as ${aside}` : error.message);
    }
  }
  return null;
}

/** Whether another process may be playing this run now. */
export function isInUse({ pid, savedAt }: Save): boolean {
  // After a restart, its number may belong to any program.
  if (savedAt < Date.now() - 1000 * uptime()) return false;
  try {
    return pid !== null && pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}
