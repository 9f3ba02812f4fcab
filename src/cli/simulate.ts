// `vitium simulate`: many runs by the bot, on all cores.
import { availableParallelism } from 'node:os';
import { SingleBar } from 'cli-progress';
import type { Result, Trial } from '../bot/trial.ts';
import { jsonLine, print } from './print.ts';
import { seedAfter } from './seed-after.ts';
import { formatReport, reportOf } from './simulate-report.ts';

export interface SimulateOptions extends Trial {
  runs: number;
  jobs?: number;
  json?: boolean;
}

const WORKER = new URL('../../dist/app/simulate-worker.cjs', import.meta.url);

export async function simulate(options: SimulateOptions): Promise<void> {
  const report = reportOf(options, await runTrials(options));
  await print(options.json ? jsonLine(report) : formatReport(report));
}

/** The results are in the order of their seeds, whichever thread ends first. */
async function runTrials({
  runs,
  seed,
  jobs,
  json: _,
  ...trial
}: SimulateOptions): Promise<Result[]> {
  // It is an ES module, and the bundle is not.
  const { Tinypool } = await import('tinypool');
  const threads = Math.min(runs, jobs ?? availableParallelism());
  const pool = new Tinypool({ filename: WORKER.href, minThreads: threads, maxThreads: threads });
  // It draws on standard error, and only where that is a terminal.
  const progress = new SingleBar({
    format: '{bar} {value}/{total} runs, {eta_formatted} left',
    barCompleteChar: '#',
    barIncompleteChar: '.',
    clearOnComplete: true,
    linewrap: true,
  });
  const results: Result[] = [];
  let started = 0;
  // Each lane asks for one run at a time, so a long sweep is never queued up in memory.
  const lane = async (): Promise<void> => {
    while (started < runs) {
      const index = started++;
      results[index] = await pool.run({
        seed: seedAfter(seed, index),
        ...trial,
      } satisfies Trial);
      progress.increment();
    }
  };
  progress.start(runs, 0);
  try {
    await Promise.all(Array.from({ length: threads }, lane));
    return results;
  } finally {
    progress.stop();
    await pool.destroy();
  }
}
