// The committed record of today's rules, and the commands that make it.
import { spawnSync } from 'node:child_process';

export const CATALOGUE = 'test/fixtures/catalogue.jsonl';
export const WINNING_RUN = 'test/fixtures/winning-run.txt';
export const CATALOG_COMMAND = ['catalog', '--seed', '1', '--count', '3', '--json'];

export const vitium = (...words) =>
  spawnSync(process.execPath, ['bin/vitium.js', ...words], { encoding: 'utf8' });
