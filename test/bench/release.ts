// The last release, as a peer.
import { execFileSync, execSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { inProject } from './measure.ts';

export const RELEASE = { name: '0.2.0', commit: 'fbd5ac7' };

/** Builds it from the repository, and gives its folder. */
export function buildRelease() {
  const cwd = inProject(`dist/bench/${RELEASE.name}`);
  mkdirSync(cwd, { recursive: true });
  execSync(`git -C "${inProject('')}" archive ${RELEASE.commit} | tar -x && node bin/build.js`, {
    cwd,
  });
  return cwd;
}

/** Has that build's own bot play. `call` is a call of `botRun` in its `test/bench/inputs.ts`. */
export function recordedIn(cwd, call) {
  const code = `import('./test/bench/inputs.ts').then(({ botRun, endless, tour, TOUR_TICKS }) =>
    console.log(${call}.recording))`;
  return execFileSync(process.execPath, ['--import', 'tsx', '-e', code], { cwd });
}
