/** A foreground, a background and boldness in one number, laid out as blessed keeps them. */
export type Style = number;

export const BOLD = 1 << 18;
/** Decoration that relies on being dim. With no colour, it is left out. */
export const FAINT = 1 << 23;
const BACKGROUND = 0x1ff;

/** Colours are indices into the 256-colour palette. */
export const style = (foreground: number, background: number): Style =>
  (foreground << 9) | background;
export const bold = (foreground: number): number => foreground | (BOLD >> 9);
export const foregroundOf = (packed: Style): number => (packed >> 9) & 0x1ff;
export const backgroundOf = (packed: Style): number => packed & BACKGROUND;

export interface Rect {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** A piece of text and its colour. */
export type Span = readonly [text: string, colour: number];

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
  readonly styles: Uint32Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.glyphs = new Uint16Array(width * height).fill(SPACE);
    this.styles = new Uint32Array(width * height);
  }

  /** With no background given, the cell keeps the one that it has. */
  put(column: number, row: number, glyph: string, colour: number, background?: number): void {
    if (column < 0 || row < 0 || column >= this.width || row >= this.height) return;
    const index = row * this.width + column;
    const code = glyph.charCodeAt(0);
    this.glyphs[index] = isOneCell(code) ? code : QUESTION_MARK;
    this.styles[index] = style(colour, background ?? backgroundOf(this.styles[index] as number));
  }

  /** Gives the column after the text. */
  text(column: number, row: number, text: string, colour: number, background?: number): number {
    let at = column;
    for (const glyph of text) this.put(at++, row, glyph, colour, background);
    return at;
  }

  spans(column: number, row: number, spans: readonly Span[], background?: number): number {
    return spans.reduce(
      (at, [text, colour]) => this.text(at, row, text, colour, background),
      column,
    );
  }

  centred(row: number, text: string, colour: number, background?: number): void {
    const column = Math.max(0, Math.floor((this.width - text.length) / 2));
    this.text(column, row, text, colour, background);
  }

  /** A style with no foreground is just a background colour. */
  fill({ left, top, width, height }: Rect, filling: Style, glyph = ' '): void {
    const from = Math.max(0, left);
    const to = Math.min(this.width, left + width);
    const bottom = Math.min(this.height, top + height);
    for (let row = Math.max(0, top); row < bottom && from < to; row++) {
      this.glyphs.fill(glyph.charCodeAt(0), row * this.width + from, row * this.width + to);
      this.styles.fill(filling, row * this.width + from, row * this.width + to);
    }
  }

  clearRows(top: number, height: number, background: number): void {
    this.fill({ left: 0, top, width: this.width, height }, background);
  }

  glyphAt(column: number, row: number): string {
    return String.fromCharCode(this.glyphs[row * this.width + column] ?? SPACE);
  }

  styleAt(column: number, row: number): Style {
    return this.styles[row * this.width + column] ?? 0;
  }

  /** The screen as it reads with no colour. */
  toText(): string {
    const glyphs = this.glyphs.map((code, at) =>
      (this.styles[at] as number) & FAINT ? SPACE : code,
    );
    return Array.from({ length: this.height }, (_, row) =>
      String.fromCharCode(...glyphs.subarray(row * this.width, (row + 1) * this.width)).trimEnd(),
    ).join('\n');
  }
}

export const widthOf = (spans: readonly Span[]): number =>
  spans.reduce((total, [text]) => total + text.length, 0);
