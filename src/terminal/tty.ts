// A terminal at the far end of two streams: its modes, what it sends, and how fast it can be written to.

import type { Readable, Writable } from 'node:stream';
import { Decoder } from '../ui/input/decoder.ts';
import type { Report } from '../ui/input/reports.ts';
import { Link } from './link.ts';

const CSI = '\x1b[';
const ASK_FOR_ACK = `${CSI}5n`;
/** Buttons, drags and moves, in SGR form. A terminal takes the last of the three that it knows. */
const MOUSE_MODES = [1000, 1002, 1003, 1006];
const mouseModes = (on: boolean): string =>
  MOUSE_MODES.map((mode) => `${CSI}?${mode}${on ? 'h' : 'l'}`).join('');
/** Alternate screen, no cursor, no wrapping. */
const ENTER = `${CSI}?1049h${CSI}?25l${CSI}?7l`;
/** Focus reports, marked pastes, Windows key records, kitty keys; then ask about those keys. */
const ASK_FOR_INPUT = `${CSI}?1004h${CSI}?2004h${CSI}?9001h${CSI}>31u${CSI}?u`;
/** It clears the screen first, since GNU screen and mosh may have no alternate one to leave. */
export const LEAVE = `${mouseModes(false)}${CSI}<u${CSI}?9001l${CSI}?2004l${CSI}?1004l${CSI}?2026l${CSI}m${CSI}H${CSI}J${CSI}?7h${CSI}?25h${CSI}?1049l`;

/** Prints a glyph of ambiguous width, and asks where that left the cursor. */
const MEASURE_GLYPH = `${CSI}2H─${CSI}6n${CSI}2K`;

// In milliseconds.
const ESCAPE_WAIT = 30;
const SPLIT_REPLY_WAIT = 500;
const PASTE_WAIT = 1000;
const LEAVE_PATIENCE = { answering: 1500, silent: 100 };

export interface Streams {
  input: Readable;
  /** It emits `resize` when its size changes. */
  output: Writable & { columns?: number; rows?: number };
  /** False where something on the way would mangle the reports of the mouse and of key releases. */
  passesSequences: boolean;
  /** Hears when the game takes the terminal, and when it gives it back. */
  setRaw?(isRaw: boolean): void;
}

export interface Listener {
  onReport(report: Report): void;
  /** The link has room for a frame again. */
  onReady(): void;
  onClosed(): void;
}

export class Tty {
  readonly link = new Link();
  readonly #decoder = new Decoder();
  #entered = false;
  #reportsMouse = false;
  #closed = false;
  #escapeTimer: NodeJS.Timeout | undefined;
  #onCaughtUp: (() => void) | null = null;

  constructor(
    readonly streams: Streams,
    readonly listener: Listener,
  ) {
    const close = (): void => {
      this.#closed = true;
      this.#onCaughtUp?.();
      listener.onClosed();
    };
    streams.input
      .setEncoding('utf8')
      .on('data', (chunk: string) => this.#read(chunk))
      .on('end', close)
      .on('error', close);
    streams.output.on('error', close).on('drain', () => listener.onReady());
  }

  get state(): 'entered' | 'left' | 'closed' {
    if (this.#closed) return 'closed';
    return this.#entered ? 'entered' : 'left';
  }

  get size(): { width: number; height: number } {
    return { width: this.streams.output.columns || 80, height: this.streams.output.rows || 24 };
  }

  /** False while the link is behind. Frames are then dropped, and the game goes on. */
  get isReady(): boolean {
    const hasRoom = this.link.hasRoom(performance.now());
    return this.#entered && hasRoom && this.streams.output.writableLength === 0;
  }

  get #answers(): boolean {
    return this.link.answers > 0;
  }

  /** With `measures`, the terminal will report it if box glyphs take two cells there. */
  enter(measures = false): void {
    if (this.#entered || this.#closed) return;
    this.#entered = true;
    this.streams.setRaw?.(true);
    this.#reportsMouse = false;
    this.#decoder.forgetKeys();
    this.#send(
      ENTER + (this.streams.passesSequences ? ASK_FOR_INPUT : '') + (measures ? MEASURE_GLYPH : ''),
    );
  }

  reportMouse(on: boolean): void {
    if (!this.#entered || !this.streams.passesSequences || on === this.#reportsMouse) return;
    this.#reportsMouse = on;
    this.streams.output.write(mouseModes(on));
  }

  /** One write, which the terminal shows all at once. */
  sendFrame(codes: string): void {
    this.#send(`${CSI}?2026h${codes}${CSI}?2026l`);
  }

  /** Safe to call at any time, and twice. It waits for answers on their way, or the shell would get them. */
  async leave(): Promise<void> {
    if (!this.#entered) return;
    this.#entered = false;
    if (this.#closed) return;
    const written = new Promise<void>((resolve) => this.#send(LEAVE, () => resolve()));
    const caughtUp = new Promise<void>((resolve) => {
      this.#onCaughtUp = resolve;
    });
    const after = (ms: number): Promise<void> =>
      new Promise((resolve) => setTimeout(resolve, ms).unref());
    await Promise.race([written, after(LEAVE_PATIENCE.answering)]);
    await Promise.race([
      caughtUp,
      after(this.#answers ? LEAVE_PATIENCE.answering : LEAVE_PATIENCE.silent),
    ]);
    this.link.giveUp();
    if (!this.#closed) this.streams.setRaw?.(false);
  }

  /** The terminal's answer will say when it has shown this. */
  #send(codes: string, onWritten?: () => void): void {
    this.link.send(codes.length, performance.now());
    this.streams.output.write(codes + ASK_FOR_ACK, onWritten);
  }

  #read(chunk: string): void {
    clearTimeout(this.#escapeTimer);
    this.#deliver(this.#decoder.feed(chunk));
    if (this.#decoder.isInPaste) this.#flushAfter(PASTE_WAIT);
    else if (this.#decoder.isWaiting && this.#answers && this.link.unanswered > 0)
      this.#escapeTimer = setTimeout(() => {
        this.#decoder.age();
        this.#flushAfter(SPLIT_REPLY_WAIT);
      }, ESCAPE_WAIT);
    else if (this.#decoder.isWaiting) this.#flushAfter(ESCAPE_WAIT);
  }

  #flushAfter(ms: number): void {
    this.#escapeTimer = setTimeout(() => this.#deliver(this.#decoder.flush()), ms);
  }

  #deliver(reports: Report[]): void {
    for (const report of reports) {
      if (report.type === 'ack') this.#acknowledge();
      else if (this.#entered) this.listener.onReport(report);
    }
  }

  #acknowledge(): void {
    this.link.answer(performance.now());
    if (this.link.unanswered === 0) this.#onCaughtUp?.();
    this.listener.onReady();
  }
}
