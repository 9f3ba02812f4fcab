// The files of `--record` and `--cast`. Neither may cost the user a file that they had.
import * as fs from 'node:fs';
import stubborn from 'stubborn-fs';
import { InputError } from '../core/input-error.ts';
import { draftName, fileError, RENAME_PATIENCE, STANDARD_INPUT } from '../storage/files.ts';
import type { GameOptions } from './options.ts';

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
    for (const given of [options.record, options.cast].filter((file) => file !== undefined)) {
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

  /** It does not wait, so that it can be called as the process exits. */
  record(recording: string | null | undefined): void {
    const { record: file } = this.options;
    if (file === undefined || !recording) return;
    try {
      if (fs.statSync(file, { throwIfNoEntry: false })?.size) replaceWhole(file, recording);
      else fs.writeFileSync(file, recording);
    } catch (error) {
      throw fileError(file, error);
    }
  }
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
