// One who has called in. Their station begins with the defaults, and remembers nothing on any disk.

import { type Action, SHORT_CUTS } from '../../profile/bindings.ts';
import { Progress } from '../../profile/progress.ts';
import { defaultSettings } from '../../profile/settings.ts';
import type { GuestInList } from '../app/hosting.ts';
import { type Host, Station } from '../app/station.ts';
import type { Keeper } from '../app/store.ts';

/** A guest's connection. */
export interface Connection extends Host {
  readonly address: string;
  /** Whether their terminal has stopped answering. */
  readonly isSilent: boolean;
  hangUp(lastWords: string): void;
}

const forgetful = (progress = new Progress()): Keeper => ({
  progress,
  repeatTiming: null,
  keepSettings() {},
  keepProgress() {},
  keepRepeatTiming() {},
});

/** A guest has no turn pace, save or console. */
const HOSTS_ONLY: readonly Action[] = ['wait', 'quit', 'console'];

export class Guest extends Station implements GuestInList {
  override readonly shortCuts = SHORT_CUTS.filter((action) => !HOSTS_ONLY.includes(action));
  isSeated = false;
  /** The host has played on through this pause of theirs. */
  isLeftBehind = false;

  /** One who comes back has the settings and the codex that they had `before`. */
  constructor(
    readonly name: string,
    readonly connection: Connection,
    before?: Pick<Guest, 'settings' | 'progress'>,
  ) {
    super(forgetful(before?.progress), { ...defaultSettings(), ...before?.settings }, connection);
  }

  get address(): string {
    return this.connection.address;
  }

  get state(): GuestInList['state'] {
    if (this.connection.isSilent) return 'not answering';
    if (!this.isSeated) return 'watching';
    return this.isPaused && !this.isLeftBehind ? 'paused' : 'playing';
  }

  /** Whether they can see their hero, and act. */
  get isAtHand(): boolean {
    return !this.connection.isSilent && !this.isTooSmall && !this.isLeftBehind;
  }
}
