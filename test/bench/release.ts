// The last release, as a peer.
import { execSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { inProject } from './measure.ts';

export const RELEASE = { name: '0.1.0', commit: '1f34a76' };

/** Builds it from the repository, and gives its folder. */
export function buildRelease() {
  const cwd = inProject(`dist/bench/${RELEASE.name}`);
  mkdirSync(cwd, { recursive: true });
  execSync(`git -C "${inProject('')}" archive ${RELEASE.commit} | tar -x && node bin/build.js`, {
    cwd,
  });
  return cwd;
}
