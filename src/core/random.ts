import seedrandom from 'seedrandom';

/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number;

/** The stream for one purpose. Drawing from it never disturbs another. */
export function stream(seed: string, ...purpose: (string | number)[]): Random {
  // seedrandom repeats its key ("1" is "11") and keeps one byte of each character, so the key
  // is bracketed and escaped. Its fast generators correlate on neighbouring seeds, so the slow
  // one seeds the fast one.
  const slow = seedrandom(encodeURIComponent(JSON.stringify([...purpose, seed])));
  const fast = seedrandom.xor128(`${slow.int32()}:${slow.int32()}:${slow.int32()}`);
  return (bound) => Math.floor(fast() * bound);
}

export const between = (random: Random, low: number, high: number): number =>
  low + random(high - low + 1);

export const chance = (random: Random, share: number): boolean => random(100) < share;

/** `choices` must not be empty. */
export const pick = <T>(random: Random, choices: readonly T[]): T =>
  choices[random(choices.length)] as T;

/** Up to `count` different choices, in random order. */
export function sample<T>(random: Random, choices: readonly T[], count = choices.length): T[] {
  const left = [...choices];
  const taken: T[] = [];
  while (taken.length < count && left.length > 0) {
    const index = random(left.length);
    taken.push(left[index] as T);
    left[index] = left.at(-1) as T;
    left.pop();
  }
  return taken;
}

export function pickWeighted<T>(
  random: Random,
  choices: readonly T[],
  weightOf: (choice: T) => number,
): T {
  let roll = random(choices.reduce((total, choice) => total + weightOf(choice), 0));
  for (const choice of choices) {
    roll -= weightOf(choice);
    if (roll < 0) return choice;
  }
  throw new RangeError('a weighted pick needs a choice with some weight');
}
