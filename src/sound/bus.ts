// Tones that play together, and what is done to their sum.
import type { Sound } from '../engine/sounds.ts';
import { BLOCK, Oscillator, type Playing, scrambled } from './oscillator.ts';

/** Keeps what dies away from shrinking into numbers so small that they are slow to work with. */
export const FLOOR = 1e-12;

export const newBlock = (): Float32Array => new Float32Array(2 * BLOCK);

export class Bus {
  readonly #oscillators: Oscillator[] = [];

  /** Past `most` tones, the oldest make way. */
  constructor(readonly most = Number.POSITIVE_INFINITY) {}

  get isSilent(): boolean {
    return this.#oscillators.length === 0;
  }

  play(sound: Sound, playing: Playing): void {
    let { seed } = playing;
    for (const tone of sound) {
      seed = scrambled(seed ^ (seed >>> 15));
      this.#oscillators.push(new Oscillator(tone, { ...playing, seed }));
    }
    this.cutDownTo(this.most);
  }

  cutDownTo(count: number): void {
    for (let index = 0; index < this.#oscillators.length - count; index++)
      this.#oscillators[index]?.cut();
  }

  addTo(block: Float32Array): void {
    const all = this.#oscillators;
    let kept = 0;
    for (const oscillator of all) if (oscillator.addTo(block)) all[kept++] = oscillator;
    if (kept < all.length) all.length = kept;
  }
}

/** Multiplies a block by a gain that slides from one value to another. */
export function ramp(block: Float32Array, from: number, to: number): void {
  if (from === 1 && to === 1) return;
  const slope = (to - from) / block.length;
  for (let at = 0; at < block.length; at++) (block[at] as number) *= from + slope * at;
}

export function peakOf(block: Float32Array): number {
  let peak = 0;
  for (let at = 0; at < block.length; at++) {
    const size = Math.abs(block[at] as number);
    if (size > peak) peak = size;
  }
  return peak;
}

/** The share of the way to each sample that the measure of offset moves: about 15 Hz. */
const SETTLING = 0.002;

/** Takes out what is too low to hear, such as the offset that a short, deep thump leaves. */
class Centring {
  #left = 0;
  #right = 0;

  apply(block: Float32Array): void {
    let left = this.#left;
    let right = this.#right;
    for (let at = 0; at < block.length; at += 2) {
      left += SETTLING * ((block[at] as number) + FLOOR - left);
      right += SETTLING * ((block[at + 1] as number) + FLOOR - right);
      (block[at] as number) -= left;
      (block[at + 1] as number) -= right;
    }
    this.#left = left;
    this.#right = right;
  }
}

/** The share of the way back to full gain that a limiter goes in a block. */
const RECOVERY = 0.012;

/** Keeps blocks centred, and under a ceiling. It holds one back, so as to have turned down before a peak comes. */
export class Limiter {
  readonly #centring = new Centring();
  #held = newBlock();
  #out = newBlock();
  #allowed = 1;
  #gain = 1;

  /** Takes a block, and gives the one before it. */
  pass(block: Float32Array, ceiling: number): Float32Array {
    this.#centring.apply(block);
    const out = this.#held;
    const allowed = Math.min(1, ceiling / peakOf(block));
    const gain = Math.min(allowed, this.#allowed, this.#gain + RECOVERY * (1.01 - this.#gain));
    ramp(out, this.#gain, gain);
    this.#gain = gain;
    this.#allowed = allowed;
    this.#held = this.#out;
    this.#held.set(block);
    this.#out = out;
    return out;
  }
}
