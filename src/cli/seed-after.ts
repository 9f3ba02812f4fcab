import { MS_A_DAY } from '../profile/daily.ts';

const dateAt = (time: number): string => new Date(time).toISOString().replace(/T.*/, '');

/** Counts on from a seed: 41 gives 42, "run-09" gives "run-10", and a date gives the next day. */
export function seedAfter(seed: string, steps: number): string {
  if (steps === 0) return seed;
  const time = Date.parse(seed);
  if (!Number.isNaN(time) && dateAt(time) === seed) return dateAt(time + steps * MS_A_DAY);
  if (/^-[1-9]\d*$/.test(seed)) return String(BigInt(seed) + BigInt(steps));
  const digits = /\d*$/.exec(seed)?.[0] ?? '';
  const next = String(BigInt(digits) + BigInt(steps)).padStart(digits.length, '0');
  return seed.slice(0, seed.length - digits.length) + next;
}
