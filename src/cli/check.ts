import { watchFile } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../core/input-error.ts';
import { MapError } from '../maps/findings.ts';
import { loadMap } from '../maps/load-map.ts';
import { STANDARD_INPUT } from '../storage/files.ts';
import { type MapWishes, openMap, shippedMaps } from '../storage/map-files.ts';
import { printable } from '../ui/text/wording.ts';
import { describeBot, describeReading, inspect } from './check-report.ts';
import { Status } from './options.ts';
import { complain, jsonLine, print, warn } from './print.ts';

interface Options extends MapWishes {
  json?: boolean;
  bot?: boolean;
  watch?: boolean;
}

const UNKNOWN = {
  name: null,
  width: null,
  height: null,
  groundTiles: null,
  reachableTiles: null,
  skilledTiles: null,
  exitReachable: null,
};
const LOOK_EVERY_MS = 150;

export async function listMaps(): Promise<void> {
  for (const { name, path } of shippedMaps()) await print(printable(`${name.padEnd(16)}${path}`));
}

export async function check(files: string[], options: Options): Promise<void> {
  if (options.watch) await watch(files, options);
  else process.exitCode = await checkAll(files, options);
}

/** It asks after each file's state, which works however an editor saves, and on any drive. */
async function watch(files: string[], options: Options): Promise<never> {
  if (files.includes(STANDARD_INPUT)) throw new InputError('standard input cannot be watched');
  const watched = new Set<string>();
  let wake = (): void => {};
  const onRead = (path: string): void => {
    if (watched.has(resolve(path))) return;
    watched.add(resolve(path));
    watchFile(path, { interval: LOOK_EVERY_MS }, (now, before) => {
      // Node calls once, at the start, for a file that is missing.
      if (now.nlink > 0 || before.nlink > 0) wake();
    });
  };
  for (;;) {
    const saved = new Promise<void>((done) => {
      wake = done;
    });
    if (!options.json) console.clear();
    await checkAll(files, { ...options, onRead });
    if (!options.json) await print('Watching for the next save. Ctrl-C stops.');
    await saved;
    // An editor writes a map and its tilesets one after another.
    await sleep(LOOK_EVERY_MS);
  }
}

/** One bad file does not stop the rest from being checked. The worst decides the exit status. */
async function checkAll(files: string[], options: Options): Promise<number> {
  let status: number = Status.ran;
  for (const file of files) {
    try {
      await checkMap(file, options);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      complain(error.message);
      status = Math.max(status, error instanceof MapError ? Status.failed : Status.unusable);
      process.exitCode = status;
      if (options.json)
        await print(jsonLine({ file, ...UNKNOWN, errors: [error.message], warnings: [] }));
    }
  }
  return status;
}

async function checkMap(file: string, options: Options): Promise<void> {
  const { source, reading, warnings: oddities } = await openMap(file, options);
  const { level, warnings: slips } = loadMap(source);
  const { facts, doubts, describe } = inspect(level);
  const warnings = [...oddities, ...slips, ...doubts.map((doubt) => `${file}: ${doubt}`)];
  const playBot = async () =>
    (await import('../bot/trial.ts')).runTrial({ seed: '1', skill: 'expert' }, level);

  if (options.json) {
    const result = options.bot && (await playBot());
    const bot = result && { outcome: result.outcome, cause: result.cause, ticks: result.ticks };
    return print(jsonLine({ file, ...facts, errors: [], warnings, ...reading, bot }));
  }
  await print([describe(file), ...(reading ? describeReading(reading) : [])].join('\n'));
  // After the picture, which may well be taller than the screen.
  for (const warning of warnings) warn(warning);
  if (options.bot) await print(describeBot(await playBot()));
}
