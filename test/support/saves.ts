import { cpSync } from 'node:fs';
import { resolve } from 'node:path';
import * as assert from 'uvu/assert';
import { findHome } from '../../src/storage/home.ts';
import { readSave, saveNames } from '../../src/storage/saves.ts';
import { listScores } from '../../src/storage/scores.ts';
import { scratch } from './home.ts';

/** Every save under a VITIUM_HOME, the last played first. A faulty one fails the test. */
export async function savesIn(root) {
  const home = findHome(root);
  const names = await saveNames(home);
  return Promise.all(names.map((name) => readSave(home, name, assert.unreachable)));
}

export const scoresIn = (root) => listScores(findHome(root), assert.unreachable);

export const RELEASED = 'test/fixtures/0.1.0';

export const OLD_WINS = [
  { release: '0.1.0', hash: '42fcad3e0330e4a8', tick: 47_557 },
  { release: '0.2.0', hash: 'e0dba1be59516fe3', tick: 44_622 },
].map((win) => ({ ...win, file: resolve('test/fixtures', win.release, 'winning-run.txt') }));

/** A VITIUM_HOME that holds copies of those that release 0.1.0 wrote. */
export function oldHome(...fixtures) {
  const root = scratch();
  for (const fixture of fixtures) cpSync(`${RELEASED}/${fixture}`, root, { recursive: true });
  return root;
}
