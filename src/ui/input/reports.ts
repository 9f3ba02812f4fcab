// What a terminal or a gamepad can tell the game.

import type { MouseButton } from '../../profile/bindings.ts';
import type { PadButton } from '../../profile/pad-bindings.ts';

export interface Key {
  type: 'key';
  /** Lower case: a character, or a word such as `space`, `left`, `f1` or `pad:a`. */
  name: string;
  /** What it types, if anything. */
  text: string;
  ctrl: boolean;
  /** A terminal with no key-up reports every repeat as a press. */
  phase: 'press' | 'repeat' | 'release';
}

/** A cell of the screen, counted from 0 at the top left. */
export interface Pointer {
  column: number;
  row: number;
}

export interface Mouse extends Pointer {
  type: 'mouse';
  /** A turn of the wheel is a press with no release. A move has the button that is held, if any. */
  button: MouseButton | null;
  phase: 'press' | 'release' | 'move';
}

/** Whose names its buttons have. */
export type PadFamily = 'xbox' | 'playStation' | 'nintendo';

export interface PluggedPad {
  name: string;
  family: PadFamily;
}

/** Why no gamepad can be heard, and what to do about it. */
export interface PadFault {
  brief: string;
  advice: string;
}

export interface Pads {
  type: 'pads';
  plugged: readonly PluggedPad[];
  fault: PadFault | null;
}

export type Report =
  | Key
  | Mouse
  | Pads
  /** Where the stick that aims now points, in whole degrees. Null once it is let go. */
  | { type: 'stick'; angle: number | null }
  /** As one line of text, with no control codes. */
  | { type: 'paste'; text: string }
  | { type: 'focus'; gained: boolean }
  /** The terminal will report releases. */
  | { type: 'keyUp' }
  /** It draws glyphs of ambiguous width, such as those of boxes, two cells wide. */
  | { type: 'wideGlyphs' }
  /** It has shown all that was sent before the question that this answers. */
  | { type: 'ack' };

export const keyOf = (
  name: string,
  text = '',
  ctrl = false,
  phase: Key['phase'] = 'press',
): Key => ({ type: 'key', name, text, ctrl, phase });

const PAD = 'pad:';
export const padKey = (button: PadButton): string => PAD + button;
export const padButtonOf = (key: string): PadButton | null =>
  key.startsWith(PAD) ? (key.slice(PAD.length) as PadButton) : null;

/** A key as a protocol with releases reports it. `id` is the same whatever Shift makes of the key. */
export interface Keystroke {
  type: 'stroke';
  id: string;
  key: Key;
}

export const isClick = ({ button, phase }: Mouse): boolean =>
  button === 'left' && phase === 'press';

/** Down is 1 and up is -1. */
export const wheelStep = ({ button }: Mouse): number =>
  Number(button === 'wheeldown') - Number(button === 'wheelup');
