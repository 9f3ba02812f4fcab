// The name that a key goes by, on any keyboard layout.
import { type Key, keyOf } from './reports.ts';

export const CONTROL_KEYS: Record<number, string> = {
  8: 'backspace',
  9: 'tab',
  10: 'enter',
  13: 'enter',
  27: 'escape',
  32: 'space',
  127: 'backspace',
};

/** The Russian layout and Ukrainian's own letters, over the US keys in the same places. */
const CYRILLIC = 'ёйцукенгшщзхъфывапролджэячсмитьбюіїє';
const US_KEYS = "`qwertyuiop[]asdfghjkl;'zxcvbnm,.s]'";

const isAscii = (character: string): boolean => /^[!-~]$/.test(character);

/**
 * A key goes by what it types, so that the screen names the letter on its cap. One that types no
 * ASCII goes by `place`, the US key in the same place, where that is known. A whole word, as from an
 * input method, names no key.
 */
export function nameOf(text: string, place = ''): string {
  if ([...text].length > 1) return place;
  const own = text.toLowerCase();
  return isAscii(own) ? own : place || (US_KEYS[CYRILLIC.indexOf(own)] ?? own);
}

/** AZERTY has its digits on Shift. They still choose weapons and potions without it. */
export const isDigitUnderShift = (unshifted: string, place: string): boolean =>
  /\d/.test(place) && !/\d/.test(unshifted);

/** A named key types a space, a character of the keypad, or nothing. */
export function namedKey(name: string, ctrl = false, phase: Key['phase'] = 'press'): Key {
  const text = name === 'space' ? ' ' : name.length === 1 ? name : '';
  return keyOf(name, text, ctrl, phase);
}
