// How things sound, as plain data. No rule reads any of it: the folder `sound` plays it.

/** One oscillator under one envelope. Times are in milliseconds. */
export interface Tone {
  hz: number;
  /** The pitch that it has glided to by its end. */
  to?: number;
  /** Its peak, in percent of full scale. */
  level: number;
  /** It starts `at` so long into its sound, rises to its peak, and fades over `fall`. */
  at?: number;
  rise?: number;
  fall: number;
  /** In music, it stays at its peak until its note ends. */
  isHeld?: boolean;
  /** With this it is noise, in a band round its pitch: 0.1 whistles, and 2 is a broad hiss. */
  band?: number;
  /** A second sine, at `ratio` times its pitch, bends the first by `bright`, which adds overtones.
   * Whole ratios give strings and horns, and others give bells and metal. */
  ratio?: number;
  bright?: number;
  /** It beats so many times a second. */
  flutter?: number;
  /** Its level jumps about at random, as that of fire or gravel does. */
  crackles?: boolean;
}

export type Sound = readonly Tone[];

/** How a creature or a prop sounds as it calls out, is struck, and dies or breaks. */
export type Voice = Readonly<Record<'cry' | 'hit' | 'end', Sound>>;

export interface MusicPart {
  /** As it sounds on the note A. */
  instrument: Sound;
  /**
   * One character for each beat, round and round: a degree of the scale, from `0` through `9` to
   * `a` and on, where `7` is the octave. `-` holds a note, and `.` rests. `x` strikes a drum, and
   * `o` taps it. Spaces only mark the bars, and `/` begins a line that plays at the same time.
   */
  notes: string;
  /** The steps in each of its beats. */
  beat: number;
  /** From -1, the left, to 1. */
  pan?: number;
  /** The first and last phases that it plays in. */
  from?: number;
  until?: number;
}

export interface MusicPhase {
  /** The length of a step, in milliseconds. */
  step: number;
  /** In semitones: the tonic from A, and each degree from the tonic. */
  key: number;
  scale: readonly number[];
}

export interface Music {
  /** One for each phase of a fight. The last serves for any more. */
  phases: readonly [MusicPhase, ...MusicPhase[]];
  parts: readonly MusicPart[];
}
