// Whole processes, start-up included, by the CPU time of all their threads.
import { line, rounded } from '../measure.ts';
import { PROBED, runNode, VITIUM } from '../processes.ts';

const SEEDS = 100;
const RUNS = 20;

const atLeast = (what, unit, rate, least, beside) =>
  line({
    what,
    measured: `${rounded(rate)} ${unit}`,
    beside,
    target: `${least} ${unit}`,
    met: rate >= least,
  });

export default function throughput() {
  const run = (words) => runNode([...PROBED, VITIUM, ...words.split(' '), '--seed', '1', '--json']);
  const catalog = run(`catalog --count ${SEEDS}`);
  const floors = catalog.output.trim().split('\n').length;
  const simulate = run(`simulate --runs ${RUNS} --jobs 1`);
  const { won, ticks } = JSON.parse(simulate.output);
  return [
    atLeast('`catalog`, a core', 'floors/s', (1000 * floors) / catalog.cpu, 100),
    atLeast(
      '`simulate`, a core',
      'runs/s',
      (1000 * RUNS) / simulate.cpu,
      2,
      `${won} of ${RUNS} won, ${rounded(ticks / RUNS)} ticks a run`,
    ),
  ];
}
