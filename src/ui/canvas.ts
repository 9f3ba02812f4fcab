import type { Colour } from '../engine/looks.ts';
import { BOLD } from './colour.ts';
import { plainGlyph } from './fit.ts';

export const bold = (colour: Colour): Colour => colour | BOLD;

export interface Rect {
  left: number;
  top: number;
  width: number;
  height: number;
}

export interface Scrolling {
  top: number;
  height: number;
  /** These grow as the view moves right and down. */
  column: number;
  row: number;
}

/** A piece of text, its colour, and perhaps a background of its own. */
export type Span = readonly [text: string, colour: Colour, background?: Colour];

const SPACE = 32;
const QUESTION_MARK = 63;

/** Control codes, and characters that may not be one cell wide, never reach the screen. */
const isOneCell = (code: number): boolean =>
  (code >= SPACE && code < 0x7f) ||
  (code >= 0xa1 && code < 0x250 && code !== 0xad) ||
  (code >= 0x386 && code < 0x483) ||
  (code >= 0x2500 && code < 0x25d0);

/** A screenful of cells. Whatever falls outside it is dropped. */
export class Canvas {
  readonly glyphs: Uint16Array;
  readonly foregrounds: Int32Array;
  readonly backgrounds: Int32Array;
  /** In the world, how loud the thing in each cell is. */
  readonly loudness: Uint8Array;
  /** The rows that show the world, and where in it their corner is: a terminal can scroll those. */
  scrolling: Scrolling | null = null;
  /** Each changed cell is dear, as on a slow link, so nothing should move only for show. */
  isRationed = false;
  /** Such a frame is for the player's eyes, and goes into no file. */
  showsSecret = false;
  /** Where the terminal's cursor rests, which is what a screen reader follows. Null hides it. */
  cursor: { column: number; row: number } | null = null;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.glyphs = new Uint16Array(width * height).fill(SPACE);
    this.foregrounds = new Int32Array(width * height);
    this.backgrounds = new Int32Array(width * height);
    this.loudness = new Uint8Array(width * height);
  }

  /** With no background given, the cell keeps the one that it has. */
  put(column: number, row: number, glyph: string, colour: Colour, background?: Colour): void {
    if (column < 0 || row < 0 || column >= this.width || row >= this.height) return;
    const index = row * this.width + column;
    const code = glyph.charCodeAt(0);
    this.glyphs[index] = isOneCell(code) ? code : QUESTION_MARK;
    this.foregrounds[index] = colour;
    if (background !== undefined) this.backgrounds[index] = background;
  }

  /** Gives the column after the text. */
  text(column: number, row: number, text: string, colour: Colour, background?: Colour): number {
    let at = column;
    for (const glyph of text) this.put(at++, row, glyph, colour, background);
    return at;
  }

  spans(column: number, row: number, spans: readonly Span[], background?: Colour): number {
    return spans.reduce(
      (at, [text, colour, own]) => this.text(at, row, text, colour, own ?? background),
      column,
    );
  }

  centred(row: number, text: string, colour: Colour, background?: Colour): void {
    const column = Math.max(0, Math.floor((this.width - text.length) / 2));
    this.text(column, row, text, colour, background);
  }

  fill({ left, top, width, height }: Rect, background: Colour): void {
    const from = Math.max(0, left);
    const to = Math.min(this.width, left + width);
    const bottom = Math.min(this.height, top + height);
    for (let row = Math.max(0, top); row < bottom && from < to; row++) {
      const start = row * this.width;
      this.glyphs.fill(SPACE, start + from, start + to);
      this.foregrounds.fill(0, start + from, start + to);
      this.backgrounds.fill(background, start + from, start + to);
    }
  }

  clearRows(top: number, height: number, background: Colour): void {
    this.fill({ left: 0, top, width: this.width, height }, background);
  }

  /** Copies a row from a canvas of the same width. */
  copyRow(source: Canvas, row: number, to: number): void {
    if (to < 0 || to >= this.height) return;
    const [from, end] = [row * this.width, (row + 1) * this.width];
    this.glyphs.set(source.glyphs.subarray(from, end), to * this.width);
    this.foregrounds.set(source.foregrounds.subarray(from, end), to * this.width);
    this.backgrounds.set(source.backgrounds.subarray(from, end), to * this.width);
  }

  glyphAt(column: number, row: number): string {
    return String.fromCharCode(this.glyphs[row * this.width + column] ?? SPACE);
  }

  foregroundAt(column: number, row: number): Colour {
    return this.foregrounds[row * this.width + column] ?? 0;
  }

  backgroundAt(column: number, row: number): Colour {
    return this.backgrounds[row * this.width + column] ?? 0;
  }

  /** The screen as it reads with no colour. */
  toText(): string {
    const glyphs = this.glyphs.map((code, at) => plainGlyph(code, this.foregrounds[at] as Colour));
    return Array.from({ length: this.height }, (_, row) =>
      String.fromCharCode(...glyphs.subarray(row * this.width, (row + 1) * this.width)).trimEnd(),
    ).join('\n');
  }
}

export const widthOf = (spans: readonly Span[]): number =>
  spans.reduce((total, [text]) => total + text.length, 0);
