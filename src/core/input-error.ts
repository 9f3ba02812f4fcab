import { closest } from 'fastest-levenshtein';

/** A fault in what the user gave us. It is shown as one message, with no stack trace. */
export class InputError extends Error {}

/** Runs `read`, and puts the file or place in front of any complaint that it makes. */
export function within<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) error.message = `${place}: ${error.message}`;
    throw error;
  }
}

export const withinAsync = <T>(place: string, read: () => Promise<T>): Promise<T> =>
  read().catch((error: unknown) =>
    within(place, () => {
      throw error;
    }),
  );

const LONGEST_QUOTE = 70;

/** Users' text inside a message: quoted, escaped and of bounded length. */
export const quote = (text: string): string =>
  JSON.stringify(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text);

export function unknownWord(kind: string, word: string, known: readonly string[]): string {
  const nearest = closest(word.slice(0, LONGEST_QUOTE).toLowerCase(), known);
  return `unknown ${kind} ${quote(word)}; did you mean "${nearest}"?`;
}

/** Finds a word among the known ones, in any letter case. */
export function oneOf<T extends string>(kind: string, word: string, known: readonly T[]): T {
  const lower = word.toLowerCase();
  const found = known.find((candidate) => candidate.toLowerCase() === lower);
  if (found === undefined) throw new InputError(unknownWord(kind, word, known));
  return found;
}

export function wholeNumber(kind: string, word: string, low: number, high: number): number {
  const value = /^[+-]?\d+$/.test(word) ? Number(word) + 0 : Number.NaN;
  if (value >= low && value <= high) return value;
  throw new InputError(`${kind} must be a whole number from ${low} to ${high}, not ${quote(word)}`);
}
