// The maps that ship with the game are as fixed as its code. This is the one place where
// the rules read a file.
import { readdirSync, readFileSync } from 'node:fs';

export const shippedMap = (file: string): string =>
  readFileSync(new URL(`../../maps/${file}`, import.meta.url), 'utf8');

export const shippedFiles = (folder: string): string[] =>
  readdirSync(new URL(`../../maps/${folder}`, import.meta.url)).filter((file) =>
    file.endsWith('.txt'),
  );
