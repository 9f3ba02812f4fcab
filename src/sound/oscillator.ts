// One tone as it plays: two sines or a band of noise, under an envelope.
import type { Tone } from '../engine/sounds.ts';

export const SAMPLE_RATE = 48_000;
/** Sound is made in blocks of so many stereo frames. Pitch holds for a block, and level is ramped across it. */
export const BLOCK = 80;
export const BLOCK_MS = (1000 * BLOCK) / SAMPLE_RATE;

const TURN = 8192;
const SINE = Float32Array.from({ length: TURN }, (_, at) => Math.sin((2 * Math.PI * at) / TURN));
const HIGHEST_HZ = 16_000;
/** How long a tone that is cut short takes to go, in milliseconds. */
const CUT = 30;

/** How one playing of a sound differs from its definition. */
export interface Playing {
  pitch: number;
  gain: number;
  /** From -1, the left, to 1. */
  pan: number;
  /** Of its noise. */
  seed: number;
  /** The length of its note, in milliseconds. */
  length?: number;
}

/** The next of a sequence of whole numbers that pass for random. */
export const scrambled = (seed: number): number => (Math.imul(seed, 1_664_525) + 1_013_904_223) | 0;
/** Such a number as one from -1 to 1. */
export const spread = (seed: number): number => seed / 2 ** 31;

export class Oscillator {
  readonly #rise: number;
  readonly #fall: number;
  readonly #end: number;
  readonly #glide: number;
  readonly #band: number;
  readonly #ratio: number;
  readonly #bend: number;
  readonly #flutter: number;
  readonly #crackles: boolean;
  readonly #left: number;
  readonly #right: number;
  #hz: number;
  /** In milliseconds, and below 0 until it begins. */
  #age: number;
  #cutAt = Number.POSITIVE_INFINITY;
  #seed: number;
  #envelope = 0;
  /** The phases of the two sines, or the state of the noise's filter. */
  #first = 0;
  #second = 0;

  constructor(tone: Tone, { pitch, gain, pan, seed, length = 0 }: Playing) {
    const { hz, to = hz, level, at = 0, rise = BLOCK_MS, fall, bright = 0 } = tone;
    const angle = ((pan + 1) * Math.PI) / 4;
    this.#rise = rise;
    this.#fall = fall;
    this.#end = Math.max(rise, tone.isHeld ? length : 0) + fall;
    this.#hz = hz * pitch;
    this.#glide = (to / hz) ** (BLOCK_MS / this.#end);
    this.#band = tone.band ?? 0;
    this.#ratio = tone.ratio ?? 1;
    this.#bend = (bright * TURN) / (2 * Math.PI);
    this.#flutter = tone.flutter ?? 0;
    this.#crackles = tone.crackles ?? false;
    this.#left = (Math.SQRT2 * Math.cos(angle) * gain * level) / 100;
    this.#right = (Math.SQRT2 * Math.sin(angle) * gain * level) / 100;
    this.#age = -at;
    this.#seed = seed;
  }

  /** Ends it soon, with no click. */
  cut(): void {
    this.#cutAt = Math.min(this.#cutAt, this.#age + CUT);
  }

  /** Adds its next block to a bus. False once it is over. */
  addTo(bus: Float32Array): boolean {
    this.#age += BLOCK_MS;
    if (this.#age > 0) {
      const next = this.#nextEnvelope();
      const slope = (next - this.#envelope) / BLOCK;
      if (this.#band > 0) this.#addNoise(bus, slope);
      else this.#addSines(bus, slope);
      this.#envelope = next;
      this.#hz = Math.min(HIGHEST_HZ, this.#hz * this.#glide);
    }
    return this.#age < Math.min(this.#end, this.#cutAt);
  }

  #nextEnvelope(): number {
    const age = this.#age;
    const left = Math.min(1, (this.#end - age) / this.#fall, (this.#cutAt - age) / CUT);
    let level = left > 0 ? Math.min(1, age / this.#rise) * left * left : 0;
    if (this.#flutter > 0) level *= 0.6 + 0.4 * Math.cos((Math.PI * this.#flutter * age) / 500);
    if (!this.#crackles) return level;
    this.#seed = scrambled(this.#seed);
    const chance = spread(this.#seed) ** 2;
    return level * (0.15 + 1.2 * chance * chance);
  }

  /** The bend follows the envelope, so a tone grows duller as it dies, as real ones do. */
  #addSines(bus: Float32Array, slope: number): void {
    const step = (this.#hz * TURN) / SAMPLE_RATE;
    const bendingStep = step * this.#ratio;
    const bend = this.#bend;
    const left = this.#left;
    const right = this.#right;
    let phase = this.#first;
    let bending = this.#second;
    let envelope = this.#envelope;
    for (let at = 0; at < 2 * BLOCK; at += 2) {
      const bent = phase + bend * envelope * (SINE[bending & (TURN - 1)] as number);
      const sample = envelope * (SINE[bent & (TURN - 1)] as number);
      (bus[at] as number) += sample * left;
      (bus[at + 1] as number) += sample * right;
      phase += step;
      bending += bendingStep;
      envelope += slope;
    }
    this.#first = phase % TURN;
    this.#second = bending % TURN;
  }

  /** White noise through a state-variable filter, made as loud whatever the band's width. */
  #addNoise(bus: Float32Array, slope: number): void {
    const tuning = Math.tan((Math.PI * this.#hz) / SAMPLE_RATE);
    const damping = 1 / (1 + tuning * (tuning + this.#band));
    const makeUp = 0.7 * Math.sqrt(this.#band / (tuning * damping));
    const left = this.#left * makeUp;
    const right = this.#right * makeUp;
    let band = this.#first;
    let low = this.#second;
    let seed = this.#seed;
    let envelope = this.#envelope;
    for (let at = 0; at < 2 * BLOCK; at += 2) {
      seed = scrambled(seed);
      const passed = damping * (band + tuning * (spread(seed) - low));
      band = 2 * passed - band;
      low += 2 * tuning * passed;
      (bus[at] as number) += passed * envelope * left;
      (bus[at + 1] as number) += passed * envelope * right;
      envelope += slope;
    }
    this.#first = band;
    this.#second = low;
    this.#seed = seed;
  }
}
