// The few shapes that every sound is put together from.
import type { Tone } from '../../engine/sounds.ts';

/** One pitch, or a glide between two. */
type Pitch = number | readonly [from: number, to: number];
type Maker = (pitch: Pitch, fall: number, level: number, details?: Partial<Tone>) => Tone;

const timbre =
  (colour: Partial<Tone>): Maker =>
  (pitch, fall, level, details) => {
    const [hz, to] = typeof pitch === 'number' ? [pitch, pitch] : pitch;
    return { hz, to, fall, level, ...colour, ...details };
  };

export const sine = timbre({});
export const horn = timbre({ ratio: 1, bright: 2.5 });
export const reed = timbre({ ratio: 2, bright: 1.5 });
export const growl = timbre({ ratio: 0.5, bright: 6, rise: 20 });
export const wood = timbre({ ratio: 2.76, bright: 1.2 });
export const bell = timbre({ ratio: 3.5, bright: 1.2 });
export const metal = timbre({ ratio: 1.41, bright: 3 });
export const buzz = timbre({ ratio: 7, bright: 5 });
export const hiss = timbre({ band: 1 });
export const whistle = timbre({ band: 0.2 });
export const crackle = timbre({ band: 1, crackles: true });

/** A tone over again, every `gap` milliseconds, at each of these multiples of its pitch. */
export const series = (tone: Tone, gap: number, multiples: readonly number[]): Tone[] =>
  multiples.map((times, index) => ({
    ...tone,
    hz: tone.hz * times,
    to: (tone.to ?? tone.hz) * times,
    at: (tone.at ?? 0) + index * gap,
  }));
