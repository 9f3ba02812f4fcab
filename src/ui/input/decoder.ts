// Turns what a terminal sends, however it is split, into keys, mouse reports and replies.
import { type Key, keyOf, type Report } from './reports.ts';
import {
  type Decoded,
  type DecodeResult,
  LONGEST_SEQUENCE,
  readEscape,
  readPlain,
} from './sequences.ts';
import type { KeyRecord } from './win32.ts';

const ESC = '\x1b';
const PASTE = { start: `${ESC}[200~`, end: `${ESC}[201~`, longest: 4096 };
/** Alt+[ and Alt+Shift+O send these, which also begin longer sequences. */
const ALT_KEYS = [`${ESC}[`, `${ESC}O`];
/** A parameter and more. A key comes as one character, or with an escape of its own. */
const REST_OF_REPORT = /^[0-?][ -~]/;
/** Presses whose releases never come must not pile up without end. */
const MOST_DOWN = 128;

export class Decoder {
  #pending = '';
  /** The pending escape has waited too long to be Alt. */
  #isEscapeOld = false;
  /** What is pending has waited so long that it was most likely one of `ALT_KEYS`. */
  #wasAltKey = false;
  #lastWasReturn = false;
  #pasted: string | null = null;
  #hasKeyUp = false;
  /** The press of each key that is down. */
  readonly #down = new Map<string, Key>();
  /** Reads the text that came wrapped in Windows key records. */
  #unwrapped: Decoder | null = null;

  get isInPaste(): boolean {
    return this.#pasted !== null || Boolean(this.#unwrapped?.isInPaste);
  }

  /** Whether a sequence has begun and not ended. If no more comes soon, call `flush`. */
  get isWaiting(): boolean {
    return this.#pending !== '' || this.isInPaste;
  }

  feed(chunk: string): Report[] {
    if (this.#wasAltKey && !REST_OF_REPORT.test(chunk)) this.#pending = '';
    this.#wasAltKey = false;
    const text = this.#pending + chunk;
    const reports: Report[] = [];
    let at = 0;
    if (this.#isEscapeOld && !chunk.startsWith('[')) {
      reports.push(keyOf('escape'));
      at++;
    }
    this.#isEscapeOld = false;
    while (at < text.length) {
      const [length, meaning] = this.#read(text, at);
      if (length === 0) break;
      if (meaning && !(this.#lastWasReturn && text[at] === '\n'))
        reports.push(...this.#reportsOf(meaning));
      this.#lastWasReturn = text[at] === '\r';
      at += length;
    }
    this.#pending = text.slice(at);
    return reports;
  }

  /** In place of `flush` while a reply is due: a lone escape may still turn out to begin it. */
  age(): void {
    this.#isEscapeOld = this.#pending === ESC && !this.isInPaste;
  }

  /** An escape that nothing followed was the Esc key. Half a sequence waits for its other half. */
  flush(): Report[] {
    if (this.#unwrapped?.isInPaste) return this.#unwrapped.flush();
    // A paste whose end is lost must not swallow the keyboard.
    if (this.isInPaste) {
      this.#pending = '';
      return [this.#endPaste()];
    }
    this.#wasAltKey = ALT_KEYS.includes(this.#pending);
    if (this.#pending !== ESC) return [];
    this.#pending = '';
    this.#isEscapeOld = false;
    return [keyOf('escape')];
  }

  /** Releases are missed while another program has the keyboard. */
  forgetKeys(): void {
    this.#down.clear();
  }

  #read(text: string, at: number): DecodeResult {
    const isEscape = text[at] === ESC;
    const rest = isEscape ? text.slice(at, at + LONGEST_SEQUENCE) : '';
    if (this.#pasted === null) {
      if (!isEscape) return readPlain(text, at);
      if (!rest.startsWith(PASTE.start)) return readEscape(rest);
      this.#pasted = '';
      return [PASTE.start.length, null];
    }
    if (rest.startsWith(PASTE.end)) return [PASTE.end.length, this.#endPaste()];
    const [length, meaning] = isEscape ? readEscape(rest) : [1, null];
    if (length === 0) return [0, null];
    const isRecord = meaning?.type === 'record';
    if (this.#pasted.length < PASTE.longest) this.#pasted += isRecord ? meaning.unit : text[at];
    return [isRecord ? length : 1, null];
  }

  #endPaste(): Report {
    const text = (this.#pasted ?? '').replace(/^\p{Cc}+|\p{Cc}+$/gu, '').replace(/\p{Cc}+/gu, ' ');
    this.#pasted = null;
    return { type: 'paste', text };
  }

  #reportsOf(meaning: Decoded): Report[] {
    if (meaning.type === 'record') return this.#readRecord(meaning);
    if (meaning.type === 'stroke') return this.#track(meaning.id, meaning.key);
    if (meaning.type === 'keyUp') this.#hasKeyUp = true;
    if (meaning.type === 'focus') this.forgetKeys();
    return [meaning];
  }

  #readRecord({ virtualKey, unit, key }: KeyRecord): Report[] {
    this.#unwrapped ??= new Decoder();
    if (virtualKey === 0 || this.#unwrapped.isWaiting) return this.#unwrapped.feed(unit);
    const news = this.#hasKeyUp ? [] : this.#reportsOf({ type: 'keyUp' });
    return key ? [...news, ...this.#track(`w${virtualKey}`, key)] : news;
  }

  /** Some terminals send a repeat as a press, and Shift may rename a key between its press and its release. */
  #track(id: string, key: Key): Key[] {
    const pressed = this.#down.get(id);
    if (key.phase === 'release') {
      this.#down.delete(id);
      return pressed || key.name ? [{ ...(pressed ?? key), phase: 'release' }] : [];
    }
    if (pressed && !key.ctrl) return [{ ...key, name: pressed.name, phase: 'repeat' }];
    if (this.#down.size === MOST_DOWN) this.forgetKeys();
    if (this.#hasKeyUp && !pressed) this.#down.set(id, key);
    return [key];
  }
}
