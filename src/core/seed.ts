import { InputError } from './input-error.ts';
import { LIMITS } from './limits.ts';

/** The screen spells what it cannot draw as `\u6d1e`. Printable ASCII is never spelt so. */
const SPELT_OUT = /\\u(?!00[2-6]|007[\da-e])([\da-f]{4})/gi;

/** Any text is a seed, up to the limit. Texts that read the same give the same seed. */
export function checkSeed(given: string): string {
  const seed = given
    .replace(SPELT_OUT, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .trim()
    .normalize('NFC');
  if (seed === '') throw new InputError('a seed cannot be empty');
  if (/[\ufffd\p{Cs}]/u.test(seed)) throw new InputError('the seed is not valid UTF-8');
  if (seed.length > 2 * LIMITS.seedLength || [...seed].length > LIMITS.seedLength) {
    throw new InputError(`the seed is longer than the limit of ${LIMITS.seedLength} characters`);
  }
  return seed;
}
