// `vitium simulate`: has the bot play many runs, and reports how they end.
import { SingleBar } from 'cli-progress';
import type { Trial } from '../bot/trial.ts';
import { formatReport, reportOf } from '../simulator/report.ts';
import { runTrials } from '../simulator/trials.ts';
import { jsonLine, print } from './print.ts';
import { seedAfter } from './seed-after.ts';

export interface SimulateOptions extends Trial {
  runs: number;
  jobs?: number;
  json?: boolean;
}

export async function simulate({ runs, jobs, json, ...first }: SimulateOptions): Promise<void> {
  // It draws on standard error, and only where that is a terminal.
  const progress = new SingleBar({
    format: '{bar} {value}/{total} runs, {eta_formatted} left',
    barCompleteChar: '#',
    barIncompleteChar: '.',
    clearOnComplete: true,
    linewrap: true,
  });
  progress.start(runs, 0);
  const results = await runTrials({
    runs,
    jobs,
    trialAt: (index) => ({ ...first, seed: seedAfter(first.seed, index) }),
    onResult: () => progress.increment(),
  }).finally(() => progress.stop());
  const report = reportOf(first, results);
  await print(json ? jsonLine(report) : formatReport(report));
}
