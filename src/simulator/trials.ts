// Plays many runs by the bot, on all cores.
import { availableParallelism } from 'node:os';
import type { Result, Trial } from '../bot/trial.ts';

const WORKER = new URL('../../dist/app/worker.cjs', import.meta.url);

export interface Sweep {
  runs: number;
  /** How many threads. The default is one for each core. */
  jobs?: number;
  trialAt(index: number): Trial;
  onResult(): void;
}

/** The results are in the order of their trials, whichever thread ends first. */
export async function runTrials({ runs, jobs, trialAt, onResult }: Sweep): Promise<Result[]> {
  // It is an ES module, and the bundle is not.
  const { Tinypool } = await import('tinypool');
  const threads = Math.min(runs, jobs ?? availableParallelism());
  const pool = new Tinypool({ filename: WORKER.href, minThreads: threads, maxThreads: threads });
  const results: Result[] = [];
  let started = 0;
  // Each lane asks for one run at a time, so a long sweep is never queued up in memory.
  const lane = async (): Promise<void> => {
    while (started < runs) {
      const index = started++;
      results[index] = await pool.run(trialAt(index));
      onResult();
    }
  };
  try {
    await Promise.all(Array.from({ length: threads }, lane));
    return results;
  } finally {
    await pool.destroy();
  }
}
