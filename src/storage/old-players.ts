// The players of earlier releases, which the build makes from their commits: see bin/old-players.js.
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import type { Release } from '../replay/seam.ts';

/** Null if this build has none for those rules. */
export function loadOldPlayer(rules: number): Release | null {
  const url = new URL(`../../dist/old/rules-${rules}/code/app/player.cjs`, import.meta.url);
  if (!existsSync(url)) return null;
  const release: Release = createRequire(import.meta.url)(fileURLToPath(url));
  return {
    open(request) {
      try {
        return release.open(request);
      } catch (error) {
        // Released code cannot be mended, so input that it crashes on is refused here.
        return `${request.file}: it cannot be read under rules version ${rules} (${(error as Error).message})`;
      }
    },
  };
}
