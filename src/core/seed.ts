import { InputError } from './input-error.ts';
import { LIMITS } from './limits.ts';

/** Any text is a seed, up to the limit. */
export function checkSeed(text: string): string {
  if (text === '') throw new InputError('a seed cannot be empty');
  if (text.includes('\ufffd')) throw new InputError('the seed is not valid UTF-8');
  if (text.length > 2 * LIMITS.seedLength || [...text].length > LIMITS.seedLength) {
    throw new InputError(`the seed is longer than the limit of ${LIMITS.seedLength} characters`);
  }
  return text;
}

/** Counts on from a seed: 41 gives 42, "run-09" gives "run-10", and "cave" gives "cave1". */
export function seedAfter(seed: string, steps: number): string {
  if (steps === 0) return seed;
  if (/^-[1-9]\d*$/.test(seed)) return String(BigInt(seed) + BigInt(steps));
  const digits = /\d*$/.exec(seed)?.[0] ?? '';
  const next = String(BigInt(digits) + BigInt(steps)).padStart(digits.length, '0');
  return seed.slice(0, seed.length - digits.length) + next;
}
