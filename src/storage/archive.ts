// The player's files. Writes go one after another, away from the game's loop.
import { randomBytes } from 'node:crypto';
import type { Run } from '../replay/run.ts';
import { causeOf, replaceFile } from './files.ts';
import type { Home } from './home.ts';
import { appendToLog } from './log.ts';
import { recordingFile } from './recordings.ts';

/** Such as 2025-03-09-174502-a1b2c3, which sorts by time. */
export function newRunId(): string {
  const time = new Date().toISOString().slice(0, 19).replaceAll(':', '').replace('T', '-');
  return `${time}-${randomBytes(3).toString('hex')}`;
}

export class Archive {
  #writing: Promise<unknown> = Promise.resolve();

  /** `report` hears of whatever could not be read or kept. */
  constructor(
    readonly home: Home,
    readonly report: (problem: string) => void,
  ) {}

  /** Gives whether the write succeeded. `what` completes "Cannot keep ...". */
  queue(what: string, write: () => Promise<void>): Promise<boolean> {
    const done = this.#writing.then(() => this.attempt(what, write));
    this.#writing = done;
    return done;
  }

  /** As `queue`, for one step of a write whose turn has come. */
  async attempt(what: string, write: () => Promise<void>): Promise<boolean> {
    try {
      await write();
      return true;
    } catch (error) {
      this.cannotKeep(what, error);
      return false;
    }
  }

  cannotKeep(what: string, error: unknown): void {
    this.report(`Cannot keep ${what}: ${causeOf(error)}`);
  }

  /** Resolves once all that was queued has been written, or has failed. */
  async settled(): Promise<void> {
    await this.#writing;
  }

  log(line: string): void {
    void this.queue(`the log in ${this.home.log}`, () => appendToLog(this.home.log, line));
  }

  /** Keeps a recording that leads up to a crash, apart from the run's own. Gives its path. */
  async keepCrash({ recording }: Run): Promise<string | null> {
    if (recording === null) return null;
    const file = recordingFile(this.home, `${newRunId()}-crash`);
    const kept = await this.queue('a recording of the crash', () => replaceFile(file, recording));
    return kept ? file : null;
  }
}
