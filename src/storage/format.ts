import { InputError } from '../core/input-error.ts';
import { parseJson } from '../core/json.ts';

/** The file is sound, but from a later version. It must be left as it is. */
export class NewerFormatError extends InputError {
  constructor(version: string) {
    super(`a newer Vitium wrote this (${version}); it is left untouched`);
  }
}

/** Parses one of our JSON files, whose `format` may be at most `newest`. */
export function parseStored(text: string, newest: number): unknown {
  if (text.trim() === '') throw new InputError('the file is empty');
  const value = parseJson(text);
  const format = (value as { format?: unknown } | null)?.format;
  if (typeof format === 'number' && format > newest) throw new NewerFormatError(`format ${format}`);
  return value;
}
