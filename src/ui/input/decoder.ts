// Turns what a terminal sends into keys and replies, with or without the kitty keyboard protocol.

export interface Key {
  type: 'key';
  /** Lower case: a character, or a word such as `space`, `left` or `f1`. */
  name: string;
  /** What it types, if anything. */
  text: string;
  ctrl: boolean;
  /** A terminal with no key-up reports every repeat as a press. */
  phase: 'press' | 'repeat' | 'release';
}

export type Report =
  | Key
  /** As one line of text, with no control codes. */
  | { type: 'paste'; text: string }
  | { type: 'focus'; gained: boolean }
  /** The terminal will report releases. */
  | { type: 'keyUp' }
  /** It draws glyphs of ambiguous width, such as those of boxes, two cells wide. */
  | { type: 'wideGlyphs' }
  /** It has shown all that was sent before the question that this answers. */
  | { type: 'ack' };

const ESC = '\x1b';
const LONGEST_SEQUENCE = 64;
const CSI_BODY = /^([0-?]*)[ -/]*([@-~])?/;

const PASTE = { start: `${ESC}[200~`, end: `${ESC}[201~`, longest: 4096 };

const CONTROL_KEYS: Record<number, string> = {
  8: 'backspace',
  9: 'tab',
  10: 'enter',
  13: 'enter',
  27: 'escape',
  32: 'space',
  127: 'backspace',
};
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
/** The kitty protocol numbers keys that have no character from here. The keypad's are kept. */
const FUNCTIONAL = { first: 57_344, last: 63_743, keypad: 57_399 };
const KEYPAD = [
  ...'0123456789./*-+',
  'enter',
  '=',
  ',',
  'left',
  'right',
  'up',
  'down',
  'pageup',
  'pagedown',
  'home',
  'end',
];
const Modifier = { shift: 1, ctrl: 4, capsLock: 64 } as const;
const PHASES = ['press', 'press', 'repeat', 'release'] as const;

const keyOf = (name: string, text = '', ctrl = false, phase: Key['phase'] = 'press'): Key => ({
  type: 'key',
  name,
  text,
  ctrl,
  phase,
});

/** What a named key types: a space, a character of the keypad, or nothing. */
function typedBy(name: string): string {
  if (name === 'space') return ' ';
  return name.length === 1 ? name : '';
}

export class Decoder {
  #pending = '';
  #lastWasReturn = false;
  #pasted: string | null = null;

  get isInPaste(): boolean {
    return this.#pasted !== null;
  }

  /** Whether a sequence has begun and not ended. If no more comes soon, call `flush`. */
  get isWaiting(): boolean {
    return this.#pending !== '' || this.isInPaste;
  }

  feed(chunk: string): Report[] {
    const text = this.#pending + chunk;
    const reports: Report[] = [];
    let at = 0;
    while (at < text.length) {
      const [length, report] = this.#read(text, at);
      if (length === 0) break;
      if (report && !(this.#lastWasReturn && text[at] === '\n')) reports.push(report);
      this.#lastWasReturn = text[at] === '\r';
      at += length;
    }
    this.#pending = text.slice(at);
    return reports;
  }

  /** An escape that nothing followed was the Esc key. Half a sequence waits for its other half. */
  flush(): Report[] {
    // A paste whose end is lost must not swallow the keyboard.
    if (this.isInPaste) {
      this.#pending = '';
      return [this.#endPaste()];
    }
    if (this.#pending !== ESC) return [];
    this.#pending = '';
    return [keyOf('escape')];
  }

  #read(text: string, at: number): Reading {
    if (this.#pasted === null) {
      if (text[at] !== ESC) return readPlain(text, at);
      if (!text.startsWith(PASTE.start, at))
        return readEscape(text.slice(at, at + LONGEST_SEQUENCE));
      this.#pasted = '';
      return [PASTE.start.length, null];
    }
    if (text.startsWith(PASTE.end, at)) return [PASTE.end.length, this.#endPaste()];
    if (text.length - at < PASTE.end.length && PASTE.end.startsWith(text.slice(at)))
      return [0, null];
    if (this.#pasted.length < PASTE.longest) this.#pasted += text[at];
    return [1, null];
  }

  #endPaste(): Report {
    const text = (this.#pasted ?? '').replace(/^\p{Cc}+|\p{Cc}+$/gu, '').replace(/\p{Cc}+/gu, ' ');
    this.#pasted = null;
    return { type: 'paste', text };
  }
}

/** How many code units were read, or 0 if more are needed; and what they meant. */
type Reading = [length: number, report: Report | null];

function readPlain(text: string, at: number): Reading {
  const code = text.codePointAt(at) as number;
  const character = String.fromCodePoint(code);
  const named = CONTROL_KEYS[code];
  if (named) return [1, keyOf(named, typedBy(named))];
  if (code < 32) return [1, keyOf(String.fromCharCode(code + 96), '', true)];
  return [character.length, keyOf(character.toLowerCase(), character)];
}

function readEscape(text: string): Reading {
  const [, introducer, third] = text;
  if (introducer === undefined) return [0, null];
  if (introducer !== '[' && introducer !== 'O') return [1, keyOf('escape')];
  if (third === undefined) return [0, null];
  if (introducer === 'O')
    return third in LETTER_KEYS ? [3, keyOf(LETTER_KEYS[third] as string)] : [2, null];
  // The Linux console's F1 to F5.
  if (third === '[') {
    if (text.length < 4) return [0, null];
    return /[A-E]/.test(text.charAt(3)) ? [4, keyOf(`f${text.charCodeAt(3) - 64}`)] : [3, null];
  }

  const [body = '', parameters = '', final] = CSI_BODY.exec(text.slice(2)) ?? [];
  const length = 2 + body.length;
  if (final) return [length, readSequence(parameters, final)];
  return [length === text.length && length < LONGEST_SEQUENCE ? 0 : length, null];
}

function readSequence(parameters: string, final: string): Report | null {
  if (parameters.startsWith('?'))
    return final === 'u' && Number(parameters.slice(1)) & 2 ? { type: 'keyUp' } : null;
  if (final === 'n') return { type: 'ack' };
  // The cursor's place after one such glyph on row 2. F3 ends in R too, but begins with 1.
  if (final === 'R' && parameters.startsWith('2;'))
    return parameters === '2;3' ? { type: 'wideGlyphs' } : null;
  if (final === 'I' || final === 'O') return { type: 'focus', gained: final === 'I' };

  const [codes = [], [modifiers = 1, event = 1] = []] = parameters
    .split(';')
    .map((field) => field.split(':').map((part) => Number(part) || 0));
  const held = Math.max(0, modifiers - 1);
  const ctrl = (held & Modifier.ctrl) !== 0;
  const phase = PHASES[event] ?? 'press';
  if (final === 'u') return readKitty(codes, held, phase);
  const name = final === '~' ? TILDE_KEYS[codes[0] ?? 0] : LETTER_KEYS[final];
  return name && final !== 'M' ? keyOf(name, '', ctrl, phase) : null;
}

/** Its codes are the key's own character, its shifted one, and the one at its place on a US layout. */
function readKitty(
  [code = 0, shifted = 0, base = 0]: number[],
  held: number,
  phase: Key['phase'],
): Key | null {
  const ctrl = (held & Modifier.ctrl) !== 0;
  const isFunctional = code >= FUNCTIONAL.first && code <= FUNCTIONAL.last;
  const named = isFunctional ? KEYPAD[code - FUNCTIONAL.keypad] : CONTROL_KEYS[code];
  if (named) return keyOf(named, typedBy(named), ctrl, phase);
  if (isFunctional || code < 32 || Math.max(code, shifted, base) > 0x10ffff) return null;

  const text = characterOf(code, shifted, held);
  const name = code > 127 && base ? String.fromCodePoint(base) : text.toLowerCase();
  return keyOf(name, ctrl ? '' : text, ctrl, phase);
}

/** Caps Lock changes letters alone. */
function characterOf(code: number, shifted: number, held: number): string {
  const own = String.fromCodePoint(code);
  const shift = (held & Modifier.shift) !== 0;
  const capsLock = (held & Modifier.capsLock) !== 0;
  const isLetter = own !== own.toUpperCase();
  if (isLetter) return shift === capsLock ? own : own.toUpperCase();
  return shift && shifted ? String.fromCodePoint(shifted) : own;
}
