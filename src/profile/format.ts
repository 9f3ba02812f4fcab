import { InputError } from '../core/input-error.ts';
import { parseJson } from '../core/json.ts';

/** The file is not damaged, so another version may be able to use it. It must be left as it is. */
export class UnusableHereError extends InputError {
  constructor(reason: string) {
    super(`${reason}; it is left untouched`);
  }

  static newer(version: string): UnusableHereError {
    return new UnusableHereError(`a newer Vitium wrote this (${version})`);
  }
}

export function refuseNewerFormat(value: unknown, newest: number): void {
  const format = (value as { format?: unknown } | null)?.format;
  if (typeof format === 'number' && format > newest)
    throw UnusableHereError.newer(`format ${format}`);
}

/** Parses one of our JSON files, whose `format` may be at most `newest`. */
export function parseStored(text: string, newest: number): unknown {
  if (text.trim() === '') throw new InputError('the file is empty');
  const value = parseJson(text);
  refuseNewerFormat(value, newest);
  return value;
}
