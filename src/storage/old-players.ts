// The players of earlier releases, which the build makes from their commits: see bin/old-players.js.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import type { Release } from '../replay/seam.ts';

/** Null if this build has none for those rules. */
export function loadOldPlayer(rules: number): Release | null {
  const url = new URL(`../../dist/old/rules-${rules}/code/app/player.cjs`, import.meta.url);
  return existsSync(url) ? createRequire(import.meta.url)(fileURLToPath(url)) : null;
}
