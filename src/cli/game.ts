// The main command: works out where the input comes from, then plays with or without a terminal.
import { appendFile, stat, writeFile } from 'node:fs/promises';
import { InputError } from '../core/input-error.ts';
import type { Run, Source, Start } from '../replay/run.ts';
import type { Script } from '../replay/script.ts';
import { causeOf, STANDARD_INPUT } from '../storage/files.ts';
import { dailySeed, readScript, startFrom } from '../storage/open.ts';
import type { GameOptions } from './options.ts';
import { warn } from './output.ts';

export interface Launch {
  options: GameOptions;
  start: Start;
  script: Script | null;
  bot: Source | null;
  /** Writes the file of `--record`, if one was asked for. */
  record(run: Run | undefined): Promise<void>;
}

const HEADLESS_ONLY = ['json', 'events', 'frame', 'ticks'] as const;

export async function game(file: string | undefined, options: GameOptions): Promise<void> {
  const misplaced = HEADLESS_ONLY.find((flag) => options[flag] !== undefined && !options.headless);
  if (misplaced) throw new InputError(`--${misplaced} needs --headless`);
  if (file !== undefined && options.bot) throw new InputError('give a script or --bot, not both');
  if ([file, options.map].includes(STANDARD_INPUT) && !options.headless)
    throw new InputError('reading standard input needs --headless');

  const script = file === undefined ? null : await readScript(file);
  const start = await startFrom(
    { ...options, seed: options.daily ? dailySeed() : options.seed },
    script,
    warn,
  );
  const bot = options.bot
    ? (await import('../bot/bot.ts')).createBot(options.skill ?? 'expert', start.seed)
    : null;
  const play = options.headless
    ? (await import('./headless.ts')).runHeadless
    : (await import('./interactive.ts')).prepareTerminal();
  await checkOutputs([options.record, options.cast], [file, start.map?.file]);

  const record = async (run: Run | undefined): Promise<void> => {
    const text = run?.recording;
    if (options.record !== undefined && text)
      await writeFile(options.record, text).catch(blame(options.record));
  };
  await play({ options, start, script, bot, record });
}

const blame =
  (file: string) =>
  (error: unknown): never => {
    throw new InputError(`${file}: ${causeOf(error)}`);
  };

/** Before anything is played: each output can be written, and would destroy no other file of this command. */
async function checkOutputs(
  outputs: (string | undefined)[],
  inputs: (string | undefined)[],
): Promise<void> {
  const identify = async (file: string | undefined): Promise<string | null> => {
    const found = file === undefined ? null : await stat(file).catch(() => null);
    return found?.isFile() ? `${found.dev}:${found.ino}` : null;
  };
  const taken = await Promise.all(inputs.map(identify));
  for (const file of outputs.filter((output) => output !== undefined)) {
    await appendFile(file, '').catch(blame(file));
    const identity = await identify(file);
    if (identity && taken.includes(identity))
      throw new InputError(`${file}: this command already uses that file; write to another`);
    taken.push(identity);
  }
}
