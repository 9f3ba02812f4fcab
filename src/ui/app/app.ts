// The station of the one who started the game. It also has their store, and the ways between screens.

import type { Settings } from '../../profile/settings.ts';
import type { Ghost } from '../../replay/ghost.ts';
import type { Origin } from '../../replay/recorder.ts';
import type { Run } from '../../replay/run.ts';
import type { Hosting } from './hosting.ts';
import { type Host, Station } from './station.ts';
import type { Store } from './store.ts';

/** The ways back to screens that come earlier, which the later ones cannot import. */
export interface Routes {
  title(): void;
  newRun(origin: Origin, ghost?: Ghost): void;
  recordingOf(id: string): void;
}

export class App extends Station {
  readonly go: Routes;
  /** Null where there is no network to offer. */
  hosting: Hosting | null = null;
  /** A last word for the shell. It is asked for once the store has had its last try. */
  farewell = (): string => '';
  /** While true, the screen is left as it is. */
  holdsFrames = false;
  /** The runs that have been in the player's hands, in order, by their recordings. */
  readonly played = new Map<string, Run>();
  #problemsShown: readonly string[] = [];

  constructor(
    override readonly store: Store,
    settings: Settings,
    host: Host,
    routesOf: (app: App) => Routes,
  ) {
    super(store, settings, host);
    this.go = routesOf(this);
  }

  /** The store's problems that no screen has shown yet. */
  takeNewProblems(): string[] {
    const shown = this.#problemsShown;
    this.#problemsShown = this.store.problems;
    return this.#problemsShown.filter((problem) => !shown.includes(problem));
  }
}
