// Every write to the player's files. They go one after another, away from the game's loop. One that
// fails stops no other: it is reported, and tried again until it succeeds or the game ends.
import type { Unstored } from '../ui/app/store.ts';
import { causeOf } from './files.ts';
import type { Home } from './home.ts';

/** Dearest first, which is the order of trying again, since a disk may have room for only some. */
const KINDS = {
  score: 'the score',
  progress: 'your progress',
  settings: 'the settings',
  recording: 'the recording',
  save: 'the save',
  obituary: 'the obituary',
  keyboard: "the keyboard's timing",
  recent: 'the order of your runs',
  log: 'the log',
};
type Kind = keyof typeof KINDS;
const rankOf = ({ kind }: Write): number => Object.keys(KINDS).indexOf(kind);

/** In milliseconds. */
const RETRY_AFTER = 2000;

interface Write {
  kind: Kind;
  file: string;
  perform(): Promise<void>;
}

export class Archive {
  readonly #remarks = new Set<string>();
  /** By file. A later write to that file takes its place. */
  readonly #failed = new Map<string, Write & { cause: string }>();
  #turn: Promise<unknown> = Promise.resolve();
  #retry: NodeJS.Timeout | undefined;

  /** `onChange` hears when `problems` may have changed. */
  constructor(
    readonly home: Home,
    readonly onChange: () => void,
  ) {}

  /** What could not be read, what was set aside, and what is still not written. */
  get problems(): string[] {
    const failures = this.#owed.map(
      ({ kind, file, cause }) => `Cannot keep ${KINDS[kind]} in ${file}: ${cause}`,
    );
    return [...this.#remarks, ...failures];
  }

  get unstored(): Unstored[] {
    return this.#owed.map(({ kind, cause }) => ({ what: KINDS[kind], cause }));
  }

  get #owed(): (Write & { cause: string })[] {
    return [...this.#failed.values()].sort((a, b) => rankOf(a) - rankOf(b));
  }

  readonly report = (problem: string): void => {
    this.#remarks.add(problem);
    this.onChange();
  };

  /** Whether the last write to that file failed. */
  owes(file: string): boolean {
    return this.#failed.has(file);
  }

  /** Gives whether the first try succeeded. `perform` must be safe to repeat. */
  keep(kind: Kind, file: string, perform: () => Promise<void>): Promise<boolean> {
    return this.inTurn(() => this.#attempt({ kind, file, perform }));
  }

  /** Runs once all that was asked for before it is done. */
  inTurn<T>(act: () => Promise<T>): Promise<T> {
    const done = this.#turn.then(act);
    this.#turn = done.catch(() => {});
    return done;
  }

  /** Resolves once every write has had its try, those that were asked for meanwhile too. */
  async settled(): Promise<void> {
    for (let last: unknown; last !== this.#turn; await last) last = this.#turn;
  }

  retry(): Promise<void> {
    return this.inTurn(async () => {
      clearTimeout(this.#retry);
      this.#retry = undefined;
      for (const write of this.#owed) await this.#attempt(write);
    });
  }

  async #attempt(write: Write): Promise<boolean> {
    try {
      await write.perform();
      if (this.#failed.delete(write.file)) this.onChange();
      return true;
    } catch (error) {
      if (!this.owes(write.file)) this.onChange();
      this.#failed.set(write.file, { ...write, cause: causeOf(error) });
      this.#retry ??= setTimeout(() => this.retry(), RETRY_AFTER).unref();
      return false;
    }
  }
}
