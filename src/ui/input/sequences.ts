// What one character or escape sequence means by itself.
import type { MouseButton } from '../../profile/bindings.ts';
import { readKitty, readModifiers } from './kitty.ts';
import { CONTROL_KEYS, namedKey, nameOf } from './layouts.ts';
import { type Key, type Keystroke, keyOf, type Mouse, type Report } from './reports.ts';
import { type KeyRecord, readWin32 } from './win32.ts';

export const LONGEST_SEQUENCE = 64;
/** rxvt ends some keys with `$`, which anywhere else would only be the middle of a sequence. */
const CSI_BODY = /^(?:\d+\$|([0-?]*)[ -/]*([@-~])?)/;

const LETTER_KEYS: Record<string, string> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  H: 'home',
  F: 'end',
  M: 'enter',
  P: 'f1',
  Q: 'f2',
  R: 'f3',
  S: 'f4',
  // rxvt's arrows, with Shift or Ctrl.
  a: 'up',
  b: 'down',
  c: 'right',
  d: 'left',
};
const TILDE_KEYS: Record<number, string> = {
  1: 'home',
  2: 'insert',
  3: 'delete',
  4: 'end',
  5: 'pageup',
  6: 'pagedown',
  7: 'home',
  8: 'end',
  ...Object.fromEntries(
    [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24].map((code, index) => [code, `f${index + 1}`]),
  ),
};
/** xterm's modifyOtherKeys: CSI 27 ; modifiers ; code ~ */
const OTHER_KEY = 27;

const MOUSE_BUTTONS: Record<number, MouseButton> = {
  0: 'left',
  1: 'middle',
  2: 'right',
  64: 'wheelup',
  65: 'wheeldown',
  128: 'back',
  129: 'forward',
};
const MouseBit = { modifiers: 4 | 8 | 16, moved: 32, noButton: 3 } as const;

export type Decoded = Report | Keystroke | KeyRecord;

/** How many code units were read, or 0 if more are needed; and what they meant. */
export type DecodeResult = [length: number, meaning: Decoded | null];

export function readPlain(text: string, at: number): [length: number, key: Key | null] {
  const code = text.codePointAt(at) as number;
  const character = String.fromCodePoint(code);
  const named = CONTROL_KEYS[code];
  if (named) return [1, namedKey(named)];
  if (code < 32) return [1, keyOf(String.fromCharCode(code + 96), '', true)];
  if (at === text.length - 1 && /[\ud800-\udbff]/.test(character) && code < 0x10000)
    return [0, null];
  return [character.length, keyOf(nameOf(character), character)];
}

/** `text` begins with an escape. */
export function readEscape(text: string): DecodeResult {
  const [, introducer, third] = text;
  if (introducer === undefined) return [0, null];
  // Alt puts an escape before a key, and changes nothing.
  if (introducer !== '[' && introducer !== 'O')
    return [1, introducer < ' ' ? keyOf('escape') : null];
  if (third === undefined) return [0, null];
  if (introducer === 'O')
    return third in LETTER_KEYS ? [3, keyOf(LETTER_KEYS[third] as string)] : [2, null];
  // The Linux console's F1 to F5.
  if (third === '[') {
    if (text.length < 4) return [0, null];
    return /[A-E]/.test(text.charAt(3)) ? [4, keyOf(`f${text.charCodeAt(3) - 64}`)] : [3, null];
  }
  if (third === 'M') return readOldMouse(text);

  const [body = '', parameters, final] = CSI_BODY.exec(text.slice(2)) ?? [];
  const length = 2 + body.length;
  if (parameters === undefined) return [length, readSequence(body.slice(0, -1), '~')];
  if (final) return [length, readSequence(parameters, final)];
  return [length === text.length && length < LONGEST_SEQUENCE ? 0 : length, null];
}

function readSequence(parameters: string, final: string): Decoded | null {
  if (parameters.startsWith('?'))
    return final === 'u' && Number(parameters.slice(1)) & 2 ? { type: 'keyUp' } : null;
  if (final === 'n') return { type: 'ack' };
  // The cursor's place after one such glyph on row 2. F3 ends in R too, but begins with 1.
  if (final === 'R' && parameters.startsWith('2;'))
    return parameters === '2;3' ? { type: 'wideGlyphs' } : null;
  if (final === 'I' || final === 'O') return { type: 'focus', gained: final === 'I' };

  const fields = parameters
    .replace(/^</, '')
    .split(';')
    .map((field) => field.split(':').map((part) => Number(part) || 0));
  const numbers = fields.map(([first = 0]) => first);
  if (parameters.startsWith('<')) return /m/i.test(final) ? mouseOf(numbers, final === 'm') : null;
  if (final === '_') return readWin32(numbers);

  const [codes = [], held, typed] = fields;
  const [code = 0] = codes;
  const modifiers = readModifiers(held);
  if (final === '~' && code === OTHER_KEY) return readKitty(typed ?? [], modifiers);
  if (final === 'u') return strokeOf(`u${code}`, readKitty(codes, modifiers, typed));
  const name = final === '~' ? TILDE_KEYS[code] : LETTER_KEYS[final];
  if (!name || final === 'M' || (final >= 'a' && final !== '~' && parameters !== '')) return null;
  return strokeOf(name, keyOf(name, '', modifiers.ctrl, modifiers.phase));
}

/** Text with no key of its own is never released. */
const strokeOf = (id: string, key: Key | null): Decoded | null =>
  key && id !== 'u0' ? { type: 'stroke', id, key } : key;

function mouseOf([code = 0, column = 1, row = 1]: number[], isRelease: boolean): Mouse {
  const button = MOUSE_BUTTONS[code & ~(MouseBit.modifiers | MouseBit.moved)] ?? null;
  const phase = code & MouseBit.moved ? 'move' : isRelease ? 'release' : 'press';
  return { type: 'mouse', button, phase, column: column - 1, row: row - 1 };
}

/** A terminal with no SGR reports sends three characters, and does not say which button came up. */
function readOldMouse(text: string): DecodeResult {
  const [body = ''] = /^[ -\uffff]{0,3}/.exec(text.slice(3)) ?? [];
  const length = 3 + body.length;
  if (body.length < 3) return [length === text.length ? 0 : length, null];
  const numbers = [...body].map((character) => character.charCodeAt(0) - 32);
  const isRelease = ((numbers[0] as number) & ~MouseBit.modifiers) === MouseBit.noButton;
  return [length, mouseOf(numbers, isRelease)];
}
