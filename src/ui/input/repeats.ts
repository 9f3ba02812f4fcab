// How this terminal repeats a held key, learnt from play.

/** In milliseconds: to a held key's first repeat, and between two. */
export interface RepeatTiming {
  delay: number;
  interval: number;
}

/** X11's delay, which is the longest usual one, stands in until a key has been held. */
const ASSUMED: RepeatTiming = { delay: 660, interval: 40 };
const DELAYS = { shortest: 130, longest: 1100 };
/** No finger presses so quickly, so a gap under this is a repeat on any terminal. */
const SURELY_A_REPEAT = 110;
const SLOWEST_INTERVAL = 125;
/** So many repeats in a row, at an even pace, make one measurement. */
const REPEATS_MEASURED = 4;
const MEASUREMENTS_KEPT = 5;

const median = (values: number[]): number =>
  Math.round(values.toSorted((a, b) => a - b)[(values.length - 1) >> 1] as number);

export class Repeats {
  /** Null until a key has been held, now or on an earlier day. */
  learnt: RepeatTiming | null = null;
  readonly #measurements: RepeatTiming[] = [];
  #name = '';
  /** When the latest key was heard, the last few times running. */
  #times: number[] = [];

  get #timing(): RepeatTiming {
    return this.learnt ?? ASSUMED;
  }

  /** Presses of one key that are closer than this are repeats. */
  get gap(): number {
    return Math.max(SURELY_A_REPEAT, this.#timing.interval * 1.3);
  }

  /** A key that has not repeated this long after its press was only tapped. */
  get firstDue(): number {
    return this.#timing.delay + 40;
  }

  /** A key that has not repeated again in this long has been let go. */
  get nextDue(): number {
    const { interval } = this.#timing;
    return interval + Math.max(60, interval / 2);
  }

  /** Call with each press and repeat. True if it has made a measurement. */
  note(name: string, now: number): boolean {
    const earlier = name === this.#name ? this.#times.slice(-REPEATS_MEASURED - 1) : [];
    this.#name = name;
    this.#times = [...earlier, now];
    const [delay = 0, ...gaps] = earlier.map(
      (at, index) => (this.#times[index + 1] as number) - at,
    );
    if (gaps.length < REPEATS_MEASURED) return false;
    const interval = gaps.reduce((sum, gap) => sum + gap) / gaps.length;
    const isEven = gaps.every((gap) => Math.abs(gap - interval) <= 20);
    const isDelay = delay >= Math.max(DELAYS.shortest, 1.5 * interval) && delay <= DELAYS.longest;
    if (!isEven || !isDelay || interval < 5 || interval > SLOWEST_INTERVAL) return false;

    // One measurement may be of a slow link's hiccup, so the stored timing counts as one too.
    if (this.learnt && this.#measurements.length === 0) this.#measurements.push(this.learnt);
    if (this.#measurements.push({ delay, interval }) > MEASUREMENTS_KEPT)
      this.#measurements.shift();
    this.learnt = {
      delay: median(this.#measurements.map((one) => one.delay)),
      interval: median(this.#measurements.map((one) => one.interval)),
    };
    return true;
  }
}
