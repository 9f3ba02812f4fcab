// Whole processes, start-up included, by the CPU time of all their threads, beside the last release.
import { join } from 'node:path';
import { faster, ms, within } from '../measure.ts';
import { PROBED, runNode, VITIUM } from '../processes.ts';
import { buildRelease, RELEASE } from '../release.ts';

const SEEDS = 30;
const RUNS = 20;

export default function throughput() {
  const games = [VITIUM, join(buildRelease(), 'bin/vitium.js')];
  const costsOf = (words, count) =>
    games.map(
      (game) =>
        runNode([...PROBED, game, ...words.split(' '), '--seed', '81001', '--json']).cpu / count,
    );
  const seeds = costsOf(`catalog --count ${SEEDS}`, SEEDS);
  const runs = costsOf(`simulate --runs ${RUNS} --jobs 1`, RUNS);
  return [
    within('`catalog`, a seed', ms, seeds[0], RELEASE.name, seeds[1]),
    faster('`simulate`, a run', ms, runs[0], RELEASE.name, runs[1], 1.8),
  ];
}
