import { InputError } from '../core/input-error.ts';

const MOST_WORDS = 16;

/** Splits a line into words. A word in double quotes is a JSON string; `#` starts a comment. */
export function splitWords(line: string): string[] {
  const words: string[] = [];
  let rest = line.trim();
  while (rest !== '' && !rest.startsWith('#')) {
    if (words.length === MOST_WORDS) throw new InputError('too many words on one line');
    const end = rest.startsWith('"') ? closingQuote(rest) + 1 : rest.search(/\s|$/);
    words.push(rest.startsWith('"') ? unquote(rest.slice(0, end)) : rest.slice(0, end));
    rest = rest.slice(end).trimStart();
  }
  return words;
}

function closingQuote(text: string): number {
  for (let index = 1; index < text.length; index++) {
    if (text[index] === '"') return index;
    if (text[index] === '\\') index++;
  }
  throw new InputError('the line ends inside a quoted text; was the file cut off?');
}

function unquote(word: string): string {
  try {
    return JSON.parse(word);
  } catch {
    throw new InputError('a quoted text holds a bad escape; write a backslash as \\\\');
  }
}

export const escapeCode = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Any text as one word of plain ASCII, which `splitWords` gives back unchanged. */
export const asWord = (text: string): string =>
  /^[\w.+-]+$/.test(text) ? text : JSON.stringify(text).replace(/[^ -~]/g, escapeCode);
