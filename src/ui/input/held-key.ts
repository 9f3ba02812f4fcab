import type { Key } from './decoder.ts';

/** In milliseconds: the longest that a terminal waits before its first repeat, and between two. */
const FIRST_REPEAT = 1000;
const NEXT_REPEAT = 300;

/** Tells a fresh press from the repeat of a held key, which most terminals send alike. */
export class HeldKey {
  /** Whether the latest key may have been down all along. */
  isHeld = false;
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
  }
}
