// A run's recording is one file, until it cannot be added to: the rules have changed, or the
// player has changed what it plays. That file then stays as it is, and the next part begins.
import { copyFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { RunInfo } from '../profile/run-info.ts';
import type { Archive } from './archive.ts';
import { namesIn } from './files.ts';
import type { Home } from './home.ts';

const PART_NAME = /^(.+?)(?:\.part(\d+))?\.txt$/;

export const recordingFile = (home: Home, id: string, part = 1): string =>
  join(home.runs, part === 1 ? `${id}.txt` : `${id}.part${part}.txt`);

/** For each run, the numbers of the parts that exist, in order. */
export async function partsByRun(home: Home): Promise<Map<string, number[]>> {
  const parts = new Map<string, number[]>();
  for (const name of await namesIn(home.runs)) {
    const [, id, part = '1'] = PART_NAME.exec(name) ?? [];
    if (id !== undefined) parts.set(id, [...(parts.get(id) ?? []), Number(part)]);
  }
  for (const numbers of parts.values()) numbers.sort((a, b) => a - b);
  return parts;
}

/** With no part there, it gives the path where the first would be. */
export const recordingsAmong = (home: Home, id: string, parts: Map<string, number[]>): string[] =>
  (parts.get(id) ?? [1]).map((part) => recordingFile(home, id, part));

/** Gives a copy of a run the parts before the one that it is writing. */
export async function copyEarlierParts(
  archive: Archive,
  original: string,
  { id, part }: RunInfo,
): Promise<void> {
  const { home } = archive;
  const parts = (await partsByRun(home)).get(original) ?? [];
  for (const earlier of parts.filter((number) => number < part)) {
    const copy = recordingFile(home, id, earlier);
    void archive.keep('recording', copy, () =>
      copyFile(recordingFile(home, original, earlier), copy),
    );
  }
}
