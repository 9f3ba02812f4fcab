// How much the link to the terminal can carry, judged by how long each frame takes to be answered.

/** In bytes: before anything is known, and on the worst link. */
const BUDGET = { first: 16_000, least: 3000 };
/** A frame may keep the link busy for this long, in milliseconds. */
const FRAME_TIME = 33;
/** In bytes a millisecond. */
const SLOW_RATE = 200;
/** A smaller frame says more about the round trip than about the rate. */
const SMALLEST_SAMPLE = 1500;
const SAMPLES_KEPT = 8;

export class Link {
  readonly #unanswered: { at: number; bytes: number }[] = [];
  #roundTrip = Number.POSITIVE_INFINITY;
  #rates: number[] = [];

  get unanswered(): number {
    return this.#unanswered.length;
  }

  get latest(): { at: number; bytes: number } | undefined {
    return this.#unanswered.at(-1);
  }

  /** For the next frame, in bytes. A busy moment only ever slows a sample, so the best one counts. */
  get budget(): number {
    if (this.#rates.length === 0) return BUDGET.first;
    return Math.max(BUDGET.least, FRAME_TIME * Math.max(...this.#rates));
  }

  get isSlow(): boolean {
    return this.#rates.length > 1 && Math.max(...this.#rates) < SLOW_RATE;
  }

  send(bytes: number, now: number): void {
    this.#unanswered.push({ at: now, bytes });
    // Some terminals never answer.
    if (this.#unanswered.length > SAMPLES_KEPT) this.#unanswered.shift();
  }

  answer(now: number): void {
    const sent = this.#unanswered.shift();
    if (!sent) return;
    const delay = now - sent.at;
    this.#roundTrip = Math.min(this.#roundTrip, delay);
    if (sent.bytes < SMALLEST_SAMPLE) return;
    // The round trip is only an estimate, so at least a quarter of the delay counts as sending.
    const sending = Math.max(delay - this.#roundTrip, delay / 4);
    this.#rates = [...this.#rates.slice(1 - SAMPLES_KEPT), sent.bytes / sending];
  }

  /** Stops waiting for the answers that are due. */
  giveUp(): void {
    this.#unanswered.length = 0;
  }
}
