// The maps that ship with the game are as fixed as its code. This is the one place where
// the rules read a file.
import { readFileSync } from 'node:fs';

export const shippedMap = (file: string): string =>
  readFileSync(new URL(`../../maps/${file}`, import.meta.url), 'utf8');
