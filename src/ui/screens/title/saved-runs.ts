// The title's list of unfinished runs. Only the few that are on screen are read.

import type { App } from '../../app/app.ts';
import type { SaveInList } from '../../app/store.ts';
import { clockTime, readableSeed, shortened } from '../../text/wording.ts';

const RUNS_SHOWN = 3;
const MARKS = {
  takenOver: ', unranked',
  copy: ', unranked copy',
  locked: ', unranked: locked',
  retried: ', unranked: daily retry',
  uncounted: ', unranked',
  migrated: ', unranked: older rules',
};

export interface SavedRun {
  name: string;
  text: string;
  isInUse: boolean;
  /** Its save stands in for a score that could not be written. */
  hasEnded: boolean;
}

function describe({ world, unranked }: SaveInList): string {
  const { level, seed, tick, outcome } = world;
  const state = outcome === 'playing' ? `${world.heroes[0].hp} HP` : outcome;
  return `${shortened(level.name, 16)}, seed ${shortened(readableSeed(seed), 12)}, ${state}, ${clockTime(tick)}${world.pair ? ', for two' : ''}${unranked ? MARKS[unranked] : ''}`;
}

export class SavedRuns {
  shown: SavedRun[] = [];
  /** Resolves once `shown` has caught up with the keys. */
  ready: Promise<void>;
  #names: string[] = [];
  #selected = 0;

  constructor(readonly app: App) {
    this.ready = this.#list();
  }

  get count(): number {
    return this.#names.length;
  }

  get selected(): SavedRun | undefined {
    return this.shown.find(({ name }) => name === this.#names[this.#selected]);
  }

  /** A step goes round the ends of the list. */
  move(by: number): void {
    this.#then(() => {
      this.#selected = (this.#selected + by + this.count) % Math.max(1, this.count);
    });
  }

  forget(name: string): void {
    this.#then(() => this.#drop(name));
  }

  #then(change: () => void): void {
    this.ready = this.ready.then(change).then(() => this.#readShown());
  }

  async #list(): Promise<void> {
    // The screen that the title replaces has yet to queue its save.
    await Promise.resolve();
    this.#names = await this.app.store.savedNames();
    await this.#readShown();
  }

  #drop(name: string): void {
    this.#names = this.#names.filter((other) => other !== name);
    this.#selected = Math.max(0, Math.min(this.#selected, this.count - 1));
  }

  async #readShown(): Promise<void> {
    const read = new Map(this.shown.map((run) => [run.name, run]));
    for (;;) {
      const first = Math.max(0, this.#selected - RUNS_SHOWN + 1);
      const names = this.#names.slice(first, first + RUNS_SHOWN);
      const unread = names.find((name) => !read.has(name));
      if (unread === undefined) {
        this.shown = names.flatMap((name) => read.get(name) ?? []);
        this.app.host.wake();
        return;
      }
      const run = await this.#read(unread);
      if (run) read.set(unread, run);
      else this.#drop(unread);
    }
  }

  async #read(name: string): Promise<SavedRun | null> {
    const save = await this.app.store.peek(name);
    if (!save) return null;
    const { isInUse, world } = save;
    const text = `${describe(save)}${isInUse ? ', in use' : ''}`;
    return { name, text, isInUse, hasEnded: world.outcome !== 'playing' };
  }
}
