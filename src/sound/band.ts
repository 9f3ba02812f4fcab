// Plays a piece of music, a block at a time.
import type { Music, MusicPart, MusicPhase } from '../engine/sounds.ts';
import type { Bus } from './bus.ts';
import { BLOCK_MS, scrambled, spread } from './oscillator.ts';

const TAP = 0.5;
/** No two notes are struck quite alike, and those off the beat are softer. */
const TOUCH = { chance: 0.1, offBeat: 0.85 };

export const linesOf = ({ notes }: MusicPart): string[] => notes.replaceAll(' ', '').split('/');

export class Band {
  readonly #phase: MusicPhase;
  readonly #lines: { part: MusicPart; line: string }[];
  #step = 0;
  /** Milliseconds of the game's time until the next step. */
  #wait = 0;
  #seed = 1;

  constructor({ phases, parts }: Music, phase: number) {
    this.#phase = phases[Math.min(phase, phases.length) - 1] as MusicPhase;
    this.#lines = parts
      .filter(({ from = 1, until = phase }) => from <= phase && phase <= until)
      .flatMap((part) => linesOf(part).map((line) => ({ part, line })));
  }

  /** Begins the notes that fall in the next block. `pace` is the game's time as a share of real time. */
  playOn(bus: Bus, pace: number): void {
    this.#wait -= BLOCK_MS * pace;
    if (this.#wait > 0) return;
    for (const { part, line } of this.#lines)
      if (this.#step % part.beat === 0) this.#playBeat(bus, part, line, pace);
    this.#wait += this.#phase.step;
    this.#step++;
  }

  #playBeat(bus: Bus, { instrument, beat, pan = 0 }: MusicPart, line: string, pace: number): void {
    const at = (this.#step / beat) % line.length;
    const note = line.charAt(at);
    if (note === '.' || note === '-') return;
    let beats = 1;
    while (line[at + beats] === '-') beats++;
    this.#seed = scrambled(this.#seed);
    const stress = (note === 'o' ? TAP : 1) * (this.#step % 2 === 0 ? 1 : TOUCH.offBeat);
    bus.play(instrument, {
      pitch: note === 'x' || note === 'o' ? 1 : this.#pitchOf(Number.parseInt(note, 36)),
      gain: stress * (1 + TOUCH.chance * spread(this.#seed)),
      pan,
      seed: this.#seed,
      length: (beats * beat * this.#phase.step) / pace,
    });
  }

  #pitchOf(degree: number): number {
    const { key, scale } = this.#phase;
    const semitones = key + (scale[degree % scale.length] as number);
    return 2 ** (Math.floor(degree / scale.length) + semitones / 12);
  }
}
