import { TICKS_PER_SECOND } from '../core/units.ts';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a longer stall than this, time is let go: catching up would kill the player unseen. */
const LONGEST_CATCH_UP = 500;
/** After ticking for this long, the rest waits until keys and signals have been heard. */
const LONGEST_TICKING = 50;

/** Work that can wait is done between frames, in slices of this many milliseconds. */
const SLICE = 1;

export interface Looped {
  /** Whether time matters now. While it does not, the loop sets no timer at all. */
  isLive(): boolean;
  /** Game time as a share of real time. */
  speed(): number;
  tick(now: number): void;
  draw(): void;
  /** Does a little of any work that can wait. False if there is none. */
  workAhead(): boolean;
}

/** A fixed step: however late a frame is, each tick that fell due is run, and then one frame is drawn. */
export class Loop {
  #timer: NodeJS.Timeout | null = null;
  #nextTick = 0;
  #stopped = false;
  #isWorking = false;

  constructor(readonly game: Looped) {}

  /** Call after anything that may have changed the screen, or set time going. */
  wake(): void {
    if (this.#timer || this.#stopped) return;
    this.#nextTick = Math.max(this.#nextTick, performance.now());
    this.#timer = setTimeout(() => this.#run(), 0);
  }

  stop(): void {
    this.#stopped = true;
    if (this.#timer) clearTimeout(this.#timer);
  }

  #run(): void {
    const { game } = this;
    const now = performance.now();
    this.#nextTick = Math.max(this.#nextTick, now - LONGEST_CATCH_UP);
    // Timers are only good to a millisecond, so a tick that is that near is run now.
    while (
      game.isLive() &&
      this.#nextTick <= now + 1 &&
      performance.now() - now < LONGEST_TICKING
    ) {
      game.tick(this.#nextTick);
      this.#nextTick += TICK_MS / game.speed();
    }
    game.draw();
    // Newer Nodes print a warning for a negative delay.
    const delay = Math.max(0, Math.ceil(this.#nextTick - performance.now()));
    this.#timer = game.isLive() && !this.#stopped ? setTimeout(() => this.#run(), delay) : null;
    // With the next frame already set, so that work which stops time, as a seek does, is still drawn.
    if (!this.#isWorking) this.#work();
  }

  /** Keys and frames that are due come first, between two slices. */
  #work(): void {
    const until = performance.now() + SLICE;
    do this.#isWorking = !this.#stopped && this.game.workAhead();
    while (this.#isWorking && performance.now() < until);
    if (this.#isWorking) setImmediate(() => this.#work());
  }
}
