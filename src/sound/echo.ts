// The ring of a stone hall: four delays that feed one another.
import { FLOOR } from './bus.ts';

const LENGTH = 8192;
const MASK = LENGTH - 1;
/** In frames. They are primes, so that their echoes seldom fall together. */
const [A, B, C, D] = [2711, 3583, 4513, 5689];
/** Each delay is fed all four, which doubles them, so this must be under a half. */
const FEEDBACK = 0.36;
const BRIGHTNESS = 0.3;
const WET = 0.2;

export class Echo {
  /** The four delays, interleaved. */
  readonly #lines = new Float32Array(4 * LENGTH);
  #now = 0;
  #left = 0;
  #right = 0;

  /** Adds to a block the echoes of those before it. They are dulled, as by distance. */
  addTo(block: Float32Array): void {
    const lines = this.#lines;
    let now = this.#now;
    let left = this.#left;
    let right = this.#right;
    for (let at = 0; at < block.length; at += 2) {
      const a = lines[4 * ((now - A) & MASK)] as number;
      const b = lines[4 * ((now - B) & MASK) + 1] as number;
      const c = lines[4 * ((now - C) & MASK) + 2] as number;
      const d = lines[4 * ((now - D) & MASK) + 3] as number;
      left += BRIGHTNESS * ((block[at] as number) + FLOOR - left);
      right += BRIGHTNESS * ((block[at + 1] as number) + FLOOR - right);
      lines[4 * now] = left + FEEDBACK * (a + b + c + d);
      lines[4 * now + 1] = right + FEEDBACK * (a - b + c - d);
      lines[4 * now + 2] = left + FEEDBACK * (a + b - c - d);
      lines[4 * now + 3] = right + FEEDBACK * (a - b - c + d);
      (block[at] as number) += WET * (a - c);
      (block[at + 1] as number) += WET * (b - d);
      now = (now + 1) & MASK;
    }
    this.#now = now;
    this.#left = left;
    this.#right = right;
  }
}
