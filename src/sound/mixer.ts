// Cues in, samples out. It has no clock: time passes as samples are asked for.
import { MUSIC } from '../content/sounds/music.ts';
import { TICKS_PER_SECOND } from '../core/units.ts';
import type { MusicId } from '../engine/ids.ts';
import type { Sound } from '../engine/sounds.ts';
import { Band } from './band.ts';
import { Bus, Limiter, newBlock, peakOf, ramp } from './bus.ts';
import { Echo } from './echo.ts';
import { BLOCK, BLOCK_MS, type Playing } from './oscillator.ts';

export interface Cue extends Playing {
  sound: Sound;
  isWarning: boolean;
}

export interface Theme {
  music: MusicId;
  phase: number;
}

/** What the game has to tell the mixer. It is plain data, so it can go to another process. */
export interface Heard {
  cues: readonly Cue[];
  /** From 0 to 100. */
  volume: number;
  /** Given while the game's time passes, with that time as a share of real time. */
  time?: { theme: Theme | null; pace: number };
}

/** Music goes on for so many ticks after the last word that time is passing. Whatever stops the
 * game then stops the music too, and a hit-stop is too short to. */
export const MUSIC_LEASE = 18;
const MUSIC_FADE_MS = 250;
const MOST_TONES = 36;
/** Peaks, as shares of full scale. All else gives way to a warning that is as loud as `clear`. */
const CEILING = { warnings: 0.72, rest: 0.72, underWarning: 0.13, clear: 0.2 };
/** What is left of a warning's hold on the rest after a block. */
const HOLD = 0.97;

export class Mixer {
  readonly #warnings = new Bus();
  readonly #effects = new Bus(MOST_TONES);
  readonly #notes = new Bus(MOST_TONES);
  readonly #echo = new Echo();
  readonly #limiters = { warnings: new Limiter(), rest: new Limiter() };
  readonly #block = newBlock();
  #band: Band | null = null;
  #theme: Theme | null = null;
  #pace = 1;
  /** In milliseconds. */
  #lease = 0;
  #musicGain = 0;
  #warningLevel = 0;
  #gain = 0;
  #wantedGain = 0;

  /** Whether nothing is left to hear but echoes. */
  get isSilent(): boolean {
    return this.#warnings.isSilent && this.#effects.isSilent && this.#musicGain === 0;
  }

  hear({ cues, volume, time }: Heard): void {
    // Loudness is heard by ratios, so a square makes the steps of the setting more even.
    this.#wantedGain = (volume / 100) ** 2;
    for (const cue of cues) (cue.isWarning ? this.#warnings : this.#effects).play(cue.sound, cue);
    if (!time) return;
    const { theme, pace } = time;
    this.#pace = pace;
    this.#lease = (1000 * MUSIC_LEASE) / TICKS_PER_SECOND / pace;
    if (theme?.music === this.#theme?.music && theme?.phase === this.#theme?.phase) return;
    this.#theme = theme;
    this.#notes.cutDownTo(0);
    this.#band = theme && new Band(MUSIC[theme.music], theme.phase);
  }

  /** Fills `out`, a whole number of blocks, with left and right samples by turns. */
  render(out: Int16Array): void {
    for (let start = 0; start < out.length; start += 2 * BLOCK) {
      const warnings = this.#nextWarnings();
      const rest = this.#nextRest();
      const slope = (this.#wantedGain - this.#gain) / (2 * BLOCK);
      for (let at = 0, gain = this.#gain; at < 2 * BLOCK; at++, gain += slope)
        out[start + at] = 0x7fff * gain * ((warnings[at] as number) + (rest[at] as number));
      this.#gain = this.#wantedGain;
    }
  }

  /** They have no echo, which would blur where they come from. */
  #nextWarnings(): Float32Array {
    const block = this.#block.fill(0);
    this.#warnings.addTo(block);
    this.#warningLevel = Math.max(peakOf(block), this.#warningLevel * HOLD);
    return this.#limiters.warnings.pass(block, CEILING.warnings);
  }

  #nextRest(): Float32Array {
    const block = this.#block.fill(0);
    this.#addMusic(block);
    this.#effects.addTo(block);
    this.#echo.addTo(block);
    const yielded = Math.min(1, this.#warningLevel / CEILING.clear);
    const ceiling = CEILING.rest + yielded * (CEILING.underWarning - CEILING.rest);
    return this.#limiters.rest.pass(block, ceiling);
  }

  /** Once it has faded, its notes wait where they are until time passes again. */
  #addMusic(block: Float32Array): void {
    const from = this.#musicGain;
    const isOn = this.#lease > 0;
    this.#lease -= BLOCK_MS;
    this.#musicGain = Math.max(
      0,
      Math.min(1, from + (isOn ? BLOCK_MS : -BLOCK_MS) / MUSIC_FADE_MS),
    );
    if (isOn) this.#band?.playOn(this.#notes, this.#pace);
    else if (from === 0) return;
    this.#notes.addTo(block);
    ramp(block, from, this.#musicGain);
  }
}
