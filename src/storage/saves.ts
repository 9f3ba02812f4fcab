// Each run has a save, and the one before it to fall back on.
import { existsSync, statSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError, within } from '../core/input-error.ts';
import { UnusableHereError } from '../profile/format.ts';
import { type Confirm, isMissing, namesIn, readStored, replaceFile, setAside } from './files.ts';
import { type Home, obituaryFile, scoreFile } from './home.ts';
import type { Save } from './save.ts';
import { formatSave, parseSave } from './save-format.ts';

const MOST_BYTES = 128 * 2 ** 20;
/** A copy may have any name. Hidden files, such as the `._NAME` that macOS adds, are not saves. */
const SAVE_NAME = /^([^.].*?)(\.previous)?\.json$/;
const MOST_RECENT = 100;

export const saveFile = (home: Home, name: string): string => join(home.saves, `${name}.json`);

const filesOf = (home: Home, name: string): [latest: string, previous: string] => [
  saveFile(home, name),
  saveFile(home, `${name}.previous`),
];

/** Gives the writing to be done. The world is copied at once, so play can go on meanwhile. */
export function saveWriter(home: Home, save: Save): (confirm?: Confirm) => Promise<void> {
  const [latest, previous] = filesOf(home, save.id);
  const text = formatSave(save);
  return (confirm) => replaceFile(latest, text, previous, confirm);
}

/** Removes a run's saves, and drafts left by a kill. Damaged ones stay. */
export async function removeSave(home: Home, name: string): Promise<void> {
  for (const file of filesOf(home, name).reverse()) if (existsSync(file)) await rm(file);
  await removeDrafts(home, name);
}

export async function removeDrafts(home: Home, name: string): Promise<void> {
  for (const folder of [home.saves, home.runs]) {
    for (const file of await namesIn(folder))
      if (file.startsWith(`${name}.`) && file.endsWith('.draft')) await rm(join(folder, file));
  }
}

/** The clock may be set back, so the order in which runs were played is kept as a list. */
function lastPlayed(home: Home): string[] {
  try {
    return readStored(home.recent, 2 ** 20).match(/\S+/g) ?? [];
  } catch {
    return [];
  }
}

export async function noteAsLastPlayed(home: Home, id: string): Promise<void> {
  const ids = lastPlayed(home);
  if (ids[0] === id) return;
  const recent = [...new Set([id, ...ids])].slice(0, MOST_RECENT);
  await replaceFile(home.recent, `${recent.join('\n')}\n`);
}

function writtenAt(file: string): number {
  try {
    return statSync(file).mtimeMs;
  } catch {
    return 0;
  }
}

/** The names of the saves, the last played first. None is read, since there may be thousands. */
export async function saveNames(home: Home): Promise<string[]> {
  const times = new Map<string, number>();
  for (const file of await namesIn(home.saves)) {
    const [, name, isPrevious] = SAVE_NAME.exec(file) ?? [];
    if (name && !(isPrevious && times.has(name)))
      times.set(name, writtenAt(join(home.saves, file)));
  }
  const newestFirst = [...times].sort(([, a], [, b]) => b - a).map(([name]) => name);
  return [...new Set([...lastPlayed(home).filter((id) => times.has(id)), ...newestFirst])];
}

const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

/** Either file shows that a run has ended. A save of the ended world waits for its score alone. */
const isOutlived = (home: Home, { id, world }: Save): boolean =>
  isFile(scoreFile(home, id)) || (world.outcome === 'playing' && isFile(obituaryFile(home, id)));

/** Null if there is none that can be continued. `report` hears of each file that is no use. */
export async function readSave(
  home: Home,
  name: string,
  report: (problem: string) => void,
): Promise<Save | null> {
  const putAside = async (file: string, problem: string, kind: string): Promise<void> => {
    const aside = await setAside(file, kind).catch(() => null);
    report(aside ? `${problem}. It is set aside as ${aside}` : problem);
  };
  for (const file of filesOf(home, name)) {
    try {
      const text = readStored(file, MOST_BYTES);
      const save = within(file, () => parseSave(text));
      if (!isOutlived(home, save)) return save;
      await putAside(file, `${file}: its run has ended`, 'ended');
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (isMissing(error)) continue;
      if (error instanceof UnusableHereError || error.cause) {
        report(error.message);
        return null;
      }
      await putAside(file, error.message, 'damaged');
    }
  }
  return null;
}
