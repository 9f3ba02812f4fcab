// The maps that ship with the game are as fixed as its code. This is the only file that the
// rules read from, and it reads nothing else.
import { readFileSync } from 'node:fs';

export const shippedMap = (file: string): string =>
  readFileSync(new URL(`../../maps/${file}`, import.meta.url), 'utf8');
