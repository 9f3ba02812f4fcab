import { watchFile } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError, quote } from '../core/input-error.ts';
import type { Reading } from '../editors/import.ts';
import type { Level } from '../engine/terrain/level.ts';
import { loadCampaign } from '../maps/campaign.ts';
import { MapError } from '../maps/findings.ts';
import { loadMap } from '../maps/load-map.ts';
import { openCampaign } from '../storage/campaign-files.ts';
import { STANDARD_INPUT } from '../storage/files.ts';
import { type MapWishes, openMap, shippedMaps } from '../storage/map-files.ts';
import { counted, printable } from '../ui/text/wording.ts';
import { type CheckedChapter, checkChapters } from './check-campaign.ts';
import { reachIn } from './check-reach.ts';
import { describeBot, describeLinks, describeReading, inspect } from './check-report.ts';
import { Status } from './options.ts';
import { complain, jsonLine, print, warn } from './print.ts';

interface Options extends MapWishes {
  campaign?: string;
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
  exitReachableWithSkill: null,
};
const LOOK_EVERY_MS = 150;

export async function listMaps(): Promise<void> {
  for (const { name, path } of shippedMaps()) await print(printable(`${name.padEnd(16)}${path}`));
}

export async function check(files: string[], options: Options): Promise<void> {
  if (files.length === 0 && options.campaign === undefined)
    throw new InputError("missing required argument 'map'; give one, or --campaign");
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
  const { campaign } = options;
  const jobs = [
    ...files.map((file) => ({ file, run: checkMap })),
    ...(campaign === undefined ? [] : [{ file: campaign, run: checkCampaign }]),
  ];
  for (const { file, run } of jobs) {
    try {
      status = Math.max(status, await run(file, options));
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

async function checkMap(file: string, options: Options): Promise<number> {
  const { source, reading, warnings: oddities } = await openMap(file, options);
  const { level, warnings: slips } = loadMap(source);
  const found = { file, level, reach: reachIn(level), reading, errors: [] };
  await report({ ...found, warnings: [...oddities, ...slips] }, options, level);
  return Status.ran;
}

async function checkCampaign(path: string, options: Options): Promise<number> {
  const opened = await openCampaign(path, options);
  const { campaign, first, warnings: slips } = loadCampaign(opened.source);
  const chapters = checkChapters(campaign, first);
  for (const [index, chapter] of chapters.entries()) {
    const { reading = null, warnings: oddities = [] } = opened.levels[index] ?? {};
    const warnings = [
      ...(index === 0 ? opened.warnings : []),
      ...oddities,
      ...(slips[index] ?? []),
    ];
    const isLast = index === chapters.length - 1;
    await report(
      { ...chapter, reading, warnings },
      options,
      isLast ? chapters[first]?.level : undefined,
    );
  }
  const errors = chapters.flatMap((chapter) => chapter.errors);
  // They come last, where no picture pushes them off the screen.
  for (const error of errors) complain(error);
  if (errors.length === 0 && !options.json)
    await print(
      printable(
        `${path}: ${counted(chapters.length, 'level')}, from ${quote(chapters[first]?.level.name ?? '')}. Each can be reached, and left.`,
      ),
    );
  return errors.length > 0 ? Status.failed : Status.ran;
}

type Findings = Omit<CheckedChapter, 'leadsTo'> &
  Partial<CheckedChapter> & { reading: Reading | null; warnings: string[] };

/** With `--bot`, the bot plays from `botsLevel`, if that is given. */
async function report(found: Findings, options: Options, botsLevel?: Level): Promise<void> {
  const { file, level, reach, reading, leadsTo, errors } = found;
  const { facts, doubts, describe } = inspect(level, reach);
  const warnings = [...found.warnings, ...doubts.map((doubt) => `${file}: ${doubt}`)];
  const playBot = async () =>
    options.bot && botsLevel
      ? (await import('../bot/trial.ts')).runTrial({ seed: '1', skill: 'expert' }, botsLevel)
      : undefined;

  if (options.json) {
    const result = await playBot();
    const bot = result && { outcome: result.outcome, cause: result.cause, ticks: result.ticks };
    return print(jsonLine({ file, ...facts, leadsTo, errors, warnings, ...reading, bot }));
  }
  const lines = [
    describe(file),
    ...describeLinks(leadsTo ?? []),
    ...(reading ? describeReading(reading) : []),
  ];
  await print(lines.join('\n'));
  // After the picture, which may well be taller than the screen.
  for (const warning of warnings) warn(warning);
  const result = await playBot();
  if (result) await print(describeBot(result));
}
