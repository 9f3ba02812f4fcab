// The files of `--record`, `--cast` and `--wav`. None may cost the user a file that they had.
import * as fs from 'node:fs';
import { join, parse } from 'node:path';
import stubborn from 'stubborn-fs';
import { InputError } from '../core/input-error.ts';
import { draftName, fileError, RENAME_PATIENCE, STANDARD_INPUT } from '../storage/files.ts';
import { printable } from '../ui/text/wording.ts';
import { type GameOptions, Status } from './options.ts';
import { complain } from './print.ts';

/** Null for what is not there, and for a pipe or a device, which hold nothing to lose. */
function identityOf(file: string): string | null {
  try {
    const found = file === STANDARD_INPUT ? fs.fstatSync(0) : fs.statSync(file);
    return found.isFile() ? `${found.dev}:${found.ino}` : null;
  } catch {
    return null;
  }
}

export class OutputFiles {
  /** Refuses, before anything is played, an output that is taken or cannot be written. */
  constructor(
    readonly options: GameOptions,
    inputs: readonly string[],
  ) {
    const taken = inputs.map(identityOf);
    for (const given of [options.record, options.cast, options.wav].filter(
      (file) => file !== undefined,
    )) {
      const file = given === STANDARD_INPUT ? `./${given}` : given;
      const identity = identityOf(file);
      if (identity && taken.includes(identity))
        throw new InputError(`${file}: this command already uses that file; write to another`);
      if (identity && !options.overwrite)
        throw new InputError(`${file}: it exists already; add --overwrite to replace it`);
      reserve(file);
      taken.push(identityOf(file));
    }
  }

  /**
   * Writes the recordings, and closes the rest. One that fails stops no other. It does not wait, so
   * that it can be called as the process exits.
   */
  close(
    recordings: readonly (string | null | undefined)[],
    ...rest: ({ close(): void } | null)[]
  ): void {
    const { record: file } = this.options;
    const [first, ...later] = recordings.filter((text) => typeof text === 'string');
    const writes = rest.map((output) => () => output?.close());
    if (file !== undefined && first)
      writes.unshift(
        () => writeRecording(file, first),
        ...later.map((text, index) => () => writeLater(file, index + 2, text)),
      );
    for (const write of writes) {
      try {
        write();
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        complain(error.message);
        process.exitCode = Status.unusable;
      }
    }
  }
}

function writeRecording(file: string, text: string): void {
  try {
    if (fs.statSync(file, { throwIfNoEntry: false })?.size) replaceWhole(file, text);
    else fs.writeFileSync(file, text);
  } catch (error) {
    throw fileError(file, error);
  }
}

/** After run.txt come run.2.txt, run.3.txt and so on. A name that is taken is passed over. */
function writeLater(first: string, number: number, text: string): void {
  const { dir, name, ext } = parse(first);
  if (fs.existsSync(first) && !fs.statSync(first).isFile()) {
    complain(
      `run ${number} is not written, since ${first} is not a file; the game has its own copy`,
    );
    return;
  }
  let file = first;
  for (let next = number; file === first || fs.existsSync(file); next++)
    file = join(dir, `${name}.${next}${ext}`);
  writeRecording(file, text);
  console.log(printable(`Run ${number} is recorded in ${file}`));
}

/** A new file is made at once, so that another command finds it taken. Unused, it goes again. */
function reserve(file: string): void {
  try {
    if (fs.existsSync(file) && !fs.statSync(file).isDirectory()) {
      fs.accessSync(file, fs.constants.W_OK);
      return;
    }
    fs.appendFileSync(file, '');
  } catch (error) {
    throw fileError(file, error);
  }
  process.on('exit', () => {
    if (fs.statSync(file, { throwIfNoEntry: false })?.size === 0) fs.rmSync(fs.realpathSync(file));
  });
}

/** On a full disk, the old recording stays. */
function replaceWhole(link: string, text: string): void {
  const file = fs.realpathSync(link);
  const draft = draftName(file);
  try {
    fs.writeFileSync(draft, text, { flush: true, mode: fs.statSync(file).mode });
    stubborn.retry.renameSync(RENAME_PATIENCE)(draft, file);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}
