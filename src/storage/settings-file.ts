import { realpath } from 'node:fs/promises';
import { InputError } from '../core/input-error.ts';
import { UnusableHereError } from '../profile/format.ts';
import {
  defaultSettings,
  formatSettings,
  parseSettings,
  readSettings,
  type Settings,
} from '../profile/settings.ts';
import { isMissing, readText, replaceFile, setAside } from './files.ts';

const MOST_BYTES = 2 ** 20;
const MOST_FAULTS = 10;

/** The settings file. A faulty one never stops the game, and is never overwritten. */
export class SettingsFile {
  stored = defaultSettings();
  /** What is wrong with the file, each with the file's name in front. */
  faults: InputError[] = [];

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

  /** Gives where a faulty file was set aside, if one was. */
  async change(changes: Partial<Settings>): Promise<string | null> {
    // The file may have been edited, or changed by another instance, since it was read.
    await this.load();
    const newer = this.faults.find((fault) => fault instanceof UnusableHereError);
    if (newer) throw newer;
    const text = formatSettings({ ...this.stored, ...changes });
    // A key that the file cannot name is refused here, or it would be a fault at each start.
    this.stored = parseSettings(text);
    // A link to a file kept elsewhere stays a link.
    const file = await realpath(this.file).catch(() => this.file);
    const aside = this.faults.length > 0 ? await setAside(file, 'damaged') : null;
    await replaceFile(file, text);
    return aside;
  }
}
