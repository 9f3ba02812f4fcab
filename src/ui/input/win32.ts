// win32-input-mode, of Windows Terminal and conhost: CSI Vk ; Sc ; Uc ; Kd ; Cs ; Rc _
// Its fields are a KEY_EVENT_RECORD's: virtual key, scan code, UTF-16 unit, key down, control state.
import { CONTROL_KEYS, namedKey, nameOf } from './layouts.ts';
import { type Key, keyOf } from './reports.ts';

const VIRTUAL_KEYS: Record<number, string> = {
  ...Object.fromEntries([8, 9, 13, 27, 32].map((code) => [code, CONTROL_KEYS[code]])),
  16: 'shift',
  ...Object.fromEntries(
    ['pageup', 'pagedown', 'end', 'home', 'left', 'up', 'right', 'down'].map((name, index) => [
      33 + index,
      name,
    ]),
  ),
  45: 'insert',
  46: 'delete',
  ...Object.fromEntries(Array.from({ length: 12 }, (_, index) => [112 + index, `f${index + 1}`])),
};
const State = { alt: 1 | 2, ctrl: 4 | 8, shift: 16 } as const;

export interface KeyRecord {
  type: 'record';
  /** 0 for text that no key typed. The console wraps pastes, replies and mouse reports so. */
  virtualKey: number;
  /** What it types, control codes too. */
  unit: string;
  key: Key | null;
}

export function readWin32([
  virtualKey = 0,
  ,
  code = 0,
  isDown = 0,
  state = 0,
]: number[]): KeyRecord {
  const unit = code > 0 && isDown ? String.fromCharCode(code) : '';
  const key = keyFrom(virtualKey, code, state, isDown ? 'press' : 'release');
  return { type: 'record', virtualKey, unit, key };
}

function keyFrom(virtualKey: number, code: number, state: number, phase: Key['phase']): Key | null {
  // AltGr is reported as Ctrl and Alt together.
  const ctrl = (state & State.ctrl) !== 0 && (state & State.alt) === 0;
  const named = VIRTUAL_KEYS[virtualKey];
  if (named) return namedKey(named, ctrl, phase);

  // The virtual key of a letter or digit is its ASCII code, on any layout.
  const place = /[\dA-Z]/.exec(String.fromCharCode(virtualKey))?.[0].toLowerCase() ?? '';
  const text = code >= 32 ? String.fromCharCode(code) : '';
  const isBareDigit = /\d/.test(place) && (state & (State.shift | State.alt)) === 0;
  const name = isBareDigit || text === '' ? place : nameOf(text, place);
  // A release needs no name of its own: it is given that of its press.
  return name || phase === 'release' ? keyOf(name, text, ctrl, phase) : null;
}

/**
 * Before 22.17 and 24.2, Node on Windows turns key records into sequences itself. The terminal then
 * agrees to report releases and the mouse, but an arrow's release arrives as another press.
 */
export function passesSequences(platform: string, nodeVersion: string): boolean {
  const [major = 0, minor = 0] = nodeVersion.split('.').map(Number);
  return (
    platform !== 'win32' ||
    major > 24 ||
    (major === 24 && minor >= 2) ||
    (major === 22 && minor >= 17)
  );
}
