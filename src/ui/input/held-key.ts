import type { Key } from './reports.ts';

/** In milliseconds: the longest that a terminal waits before its first repeat, and between two. */
const FIRST_REPEAT = 1000;
const NEXT_REPEAT = 300;
/** In milliseconds: longer than the time between two attacks. */
const PAUSE = 1000;

/** Tells a fresh press from the repeat of a held key, which most terminals send alike. */
export class HeldKey {
  /** Whether the latest key may have been down all along. */
  isHeld = false;
  /** Whether the latest key followed another with no pause, as those of a fight do. */
  isHurried = false;
  #pressedAt = Number.NEGATIVE_INFINITY;
  #last: { name: string; at: number } | null = null;

  note({ name, phase }: Key, now: number): void {
    const patience = this.isHeld ? NEXT_REPEAT : FIRST_REPEAT;
    const last = this.#last;
    if (phase === 'release') {
      if (last?.name === name) this.#last = null;
      return;
    }
    this.isHeld = phase === 'repeat' || (last?.name === name && now - last.at < patience);
    this.#last = { name, at: now };
    this.isHurried = now - this.#pressedAt < PAUSE;
    this.#pressedAt = now;
  }
}
