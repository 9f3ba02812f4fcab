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
/** In milliseconds. Two delays that differ by less than this may differ by chance. */
const JITTER = 4;
/** Enough for every frame of a round trip of 400 ms. */
const MOST_UNANSWERED = 24;
/** Of those, how many may be older than a round trip. */
const MOST_LATE = 2;
/** In bytes. On a slow link, a frame sent behind one this large would be stale on arrival. */
const LARGE_FRAME = 6000;
/** In milliseconds. After this long, the answers that are due may have been lost. */
const PATIENCE = 2000;

export class Link {
  /** How many answers have come. Some terminals give none. */
  answers = 0;
  readonly #unanswered: { at: number; bytes: number }[] = [];
  #roundTrip = Number.POSITIVE_INFINITY;
  #rates: number[] = [];
  /** When all that has been sent should be on its way. */
  #freeAt = 0;
  /** How many of the next answers may be for frames that were given up, and so cannot be timed. */
  #doubtful = 0;

  get unanswered(): number {
    return this.#unanswered.length;
  }

  /** For the next frame, in bytes. */
  get budget(): number {
    return Math.max(BUDGET.least, FRAME_TIME * this.#rate);
  }

  get isSlow(): boolean {
    return this.#rates.length > 1 && this.#rate < SLOW_RATE;
  }

  /** A busy moment only ever slows a sample, so the best one counts. */
  get #rate(): number {
    return this.#rates.length > 0 ? Math.max(...this.#rates) : BUDGET.first / FRAME_TIME;
  }

  /** A long link holds many frames at once. They are only a queue if they come late, or too fast. */
  hasRoom(now: number): boolean {
    const latest = this.#unanswered.at(-1);
    if (!latest || this.answers === 0) return true;
    if (now - latest.at > PATIENCE) this.giveUp();
    const room = latest.bytes > LARGE_FRAME ? 1 : MOST_LATE;
    if (this.unanswered < room) return true;
    // A guess at the rate is not enough to send more behind a frame of any size.
    if (this.#rates.length < 2 && latest.bytes >= SMALLEST_SAMPLE) return false;
    const late = this.#unanswered.filter(({ at }) => now - at > this.#roundTrip).length;
    return late < room && now + JITTER >= this.#freeAt && this.unanswered < MOST_UNANSWERED;
  }

  send(bytes: number, now: number): void {
    const start = this.unanswered > 0 ? Math.max(now, this.#freeAt) : now;
    // To go by the best sample here would build a queue whenever that one was a fluke.
    const usual = this.#rates.toSorted((a, b) => a - b)[this.#rates.length >> 1];
    this.#freeAt = start + bytes / (usual ?? this.#rate);
    if (this.#unanswered.push({ at: now, bytes }) > MOST_UNANSWERED) this.#unanswered.shift();
  }

  answer(now: number): void {
    this.answers++;
    const sent = this.#unanswered.shift();
    if (this.#doubtful > 0) this.#doubtful--;
    else if (sent) this.#sample(sent.bytes, now - sent.at);
  }

  /** Stops waiting for the answers that are due. */
  giveUp(): void {
    if (this.unanswered > 0) this.#doubtful = 2 * MOST_UNANSWERED;
    this.#unanswered.length = 0;
  }

  #sample(bytes: number, delay: number): void {
    this.#roundTrip = Math.min(this.#roundTrip, delay);
    if (bytes < SMALLEST_SAMPLE) return;
    // The round trip is only an estimate, so some of the delay always counts as sending.
    const sending = Math.max(delay - this.#roundTrip, Math.min(delay / 4, JITTER));
    this.#rates = [...this.#rates.slice(1 - SAMPLES_KEPT), bytes / sending];
  }
}
