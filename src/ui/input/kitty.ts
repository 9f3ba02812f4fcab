// The kitty keyboard protocol: CSI code:shifted:base ; modifiers:event ; text u
import { CONTROL_KEYS, isDigitUnderShift, namedKey, nameOf } from './layouts.ts';
import { type Key, keyOf } from './reports.ts';

/** Keys that have no character are numbered from here. The keypad's and Shift are kept. */
const FUNCTIONAL = { first: 57_344, last: 63_743, keypad: 57_399 };
const SHIFTS = [57_441, 57_447];
const KEYPAD = [
  ...'0123456789./*-+',
  ...['enter', '=', ',', 'left', 'right', 'up', 'down', 'pageup', 'pagedown', 'home', 'end'],
];
const Modifier = { shift: 1, ctrl: 4, capsLock: 64 } as const;
const PHASES = ['press', 'press', 'repeat', 'release'] as const;

export interface Modifiers {
  shift: boolean;
  ctrl: boolean;
  capsLock: boolean;
  phase: Key['phase'];
}

/** Older sequences, such as an arrow's, have this field too. */
export function readModifiers([modifiers = 1, event = 1]: number[] = []): Modifiers {
  const has = (bit: number): boolean => (Math.max(0, modifiers - 1) & bit) !== 0;
  return {
    shift: has(Modifier.shift),
    ctrl: has(Modifier.ctrl),
    capsLock: has(Modifier.capsLock),
    phase: PHASES[event] ?? 'press',
  };
}

const characterOf = (code: number): string =>
  code >= 32 && code <= 0x10ffff ? String.fromCodePoint(code) : '';

/** `shifted`, `base` and `typed` are each optional. Text from a dead key or an input method has code 0. */
export function readKitty(
  [code = 0, shifted = 0, base = 0]: number[],
  modifiers: Modifiers,
  typed: number[] = [],
): Key | null {
  const { ctrl, phase } = modifiers;
  if (SHIFTS.includes(code)) return namedKey('shift', ctrl, phase);
  const isFunctional = code >= FUNCTIONAL.first && code <= FUNCTIONAL.last;
  const named = isFunctional ? KEYPAD[code - FUNCTIONAL.keypad] : CONTROL_KEYS[code];
  if (named) return namedKey(named, ctrl, phase);

  const [own, place] = [characterOf(code), characterOf(base)];
  const text = typed.map(characterOf).join('') || guessText(own, characterOf(shifted), modifiers);
  if (isFunctional || text === '') return null;
  const name = isDigitUnderShift(own, place) && text === own ? place : nameOf(text, place);
  return keyOf(name, ctrl ? '' : text, ctrl, phase);
}

/** Caps Lock changes letters alone, and a key with a sign on Shift is no letter. */
function guessText(own: string, shifted: string, { shift, capsLock }: Modifiers): string {
  const capital = own.toUpperCase();
  const isLetter = capital !== own && capital.length === own.length;
  if (isLetter && (shifted === '' || shifted === capital))
    return shift === capsLock ? own : capital;
  return (shift && shifted) || own;
}
