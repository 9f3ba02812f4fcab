// The main command: works out where the input comes from, then plays with or without a terminal.

import { InputError } from '../core/input-error.ts';
import { dailyOf, today } from '../profile/daily.ts';
import { STANDARD_INPUT } from '../storage/files.ts';
import { mapFor, startOn } from '../storage/open.ts';
import { openScript } from '../storage/open-script.ts';
import { openGhost } from '../storage/race.ts';
import { TodaysReplayer } from '../ui/playback/todays-replayer.ts';
import type { Launch } from './launch.ts';
import type { GameOptions } from './options.ts';
import { OutputFiles } from './output-files.ts';
import { onceEach, warn } from './print.ts';
import { tuneFor } from './tuning.ts';

const HEADLESS_ONLY = ['json', 'events', 'frame', 'side', 'wav', 'ticks'] as const;

export async function game(file: string | undefined, options: GameOptions): Promise<void> {
  const misplaced = HEADLESS_ONLY.find((flag) => options[flag] !== undefined && !options.headless);
  if (misplaced) throw new InputError(`--${misplaced} needs --headless`);
  if (file !== undefined && options.bot) throw new InputError('give a script or --bot, not both');
  if (file !== undefined && options.host) throw new InputError('give a script or --host, not both');
  if ([file, options.map, options.race].includes(STANDARD_INPUT) && !options.headless)
    throw new InputError('reading standard input needs --headless');

  tuneFor(options.headless ? 'headless' : 'terminal');
  const launch = await launchOf(file, options);
  if (options.headless) await (await import('./headless.ts')).runHeadless(launch);
  else await (await import('./interactive.ts')).runInTerminal(launch);
}

async function launchOf(file: string | undefined, options: GameOptions): Promise<Launch> {
  const inputs = [file, options.race].filter((path) => path !== undefined);
  const onRead = (path: string): void => void inputs.push(path);
  const ghost = options.race === undefined ? undefined : await openGhost(options.race, onRead);
  const wishes = { ...options, ...(options.daily && dailyOf(today())), ghost, onRead };
  // What is watched in the terminal can be taken over, and then needs its recording.
  const records = !options.headless || options.record !== undefined;
  if (file !== undefined) {
    const { replayer, caveats } = await openScript(file, { ...wishes, records, warn });
    const outputs = new OutputFiles(options, inputs);
    return { kind: 'script', options, outputs, replayer, caveats };
  }
  const warnings: string[] = [];
  const note = (warning: string): void => void warnings.push(warning);
  const map = await mapFor(wishes, null, note);
  // A slip in a single map of our own formats is not worth stopping the player for.
  const isGuessed = warnings.length > 0 || options.campaign !== undefined;
  const start = startOn(map, wishes, null, note);
  const doubts = onceEach(warnings);
  for (const doubt of doubts) warn(doubt);
  const outputs = new OutputFiles(options, inputs);
  if (!options.bot)
    return { kind: 'keyboard', options, outputs, start, doubts: isGuessed ? doubts : [] };
  const bot = (await import('../bot/bot.ts')).createBot(options.skill ?? 'expert', start.seed);
  return {
    kind: 'bot',
    options,
    outputs,
    replayer: new TodaysReplayer(start, bot, records, options.skill),
  };
}
