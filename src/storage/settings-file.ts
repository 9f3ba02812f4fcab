import { realpath } from 'node:fs/promises';
import { InputError } from '../core/input-error.ts';
import { UnusableHereError } from '../profile/format.ts';
import {
  defaultSettings,
  formatSettings,
  readSettings,
  type Settings,
} from '../profile/settings.ts';
import { draftFile, isMissing, readText, setAside } from './files.ts';

const MOST_BYTES = 2 ** 20;
const MOST_FAULTS = 10;

/** The settings file. A faulty one never stops the game, and is never overwritten. */
export class SettingsFile {
  stored = defaultSettings();
  /** What is wrong with the file, each with the file's name in front. */
  faults: InputError[] = [];
  #unwritten: Partial<Settings> = {};

  constructor(readonly file: string) {}

  async load(): Promise<void> {
    try {
      const { settings, faults } = readSettings(await readText(this.file, MOST_BYTES));
      this.stored = settings;
      this.faults = faults.slice(0, MOST_FAULTS);
      for (const fault of this.faults) fault.message = `${this.file}: ${fault.message}`;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.faults = isMissing(error) ? [] : [error];
    }
  }

  /** Gives where a faulty file was set aside, if one was. Changes that fail go with the next. */
  async change(changes: Partial<Settings>): Promise<string | null> {
    Object.assign(this.#unwritten, changes);
    // The file may have been edited, or changed by another instance, since it was read.
    await this.load();
    const newer = this.faults.find((fault) => fault instanceof UnusableHereError);
    if (newer) throw newer;
    this.stored = { ...this.stored, ...this.#unwritten };
    // A link to a file kept elsewhere stays a link.
    const file = await realpath(this.file).catch(() => this.file);
    const commit = await draftFile(file, formatSettings(this.stored));
    const aside = this.faults.length > 0 ? await setAside(file, 'damaged') : null;
    await commit();
    this.#unwritten = {};
    return aside;
  }
}
