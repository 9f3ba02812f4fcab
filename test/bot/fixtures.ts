// The committed record of today's rules, and the command that prints the catalogue.
import { resolve } from 'node:path';

export const CATALOGUE = resolve('test/fixtures/catalogue.jsonl');
export const WINNING_RUN = resolve('test/fixtures/winning-run.txt');
export const CATALOG_COMMAND = ['catalog', '--seed', '1', '--count', '3', '--json'];
