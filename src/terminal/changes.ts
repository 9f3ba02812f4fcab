// What the terminal shows, and the fewest cells and colour codes that bring it up to date. Moving
// light changes hundreds of cells by a shade each, so lit scenery is allowed to be slightly off.
import type { Canvas } from '../ui/canvas.ts';
import { BOLD, distance, LIT, paletteColour, RGB } from '../ui/colour.ts';
import { asAscii, DIM, type FittedCell, type Fitter, fitterFor } from '../ui/fit.ts';
import type { Appearance } from './appearance.ts';
import { colourCode, UNKNOWN } from './colour-codes.ts';

/** How far off a channel may be. The first cannot be seen; the others are for a tight budget. */
const SLACKS = [3, 5, 8, 12, 20, 36, 64] as const;
/** This share of a rough frame is painted finely, so that a still picture soon becomes whole. */
const REFINING = 0.3;
/** A glyph is thin, so its colour may be this many times further off than a background. */
const GLYPH_SLACK = 2;
/** About what a colour, a cursor move and the dearest cell cost. */
const BYTES = { rgb: 17, indexed: 10, move: 5, most: 44 };
const SPACE = 32;
const WEIGHT = BOLD | DIM;
const PALETTE = Int32Array.from({ length: 256 }, (_, index) => paletteColour(index));

type SetCell = (column: number, row: number, text: string) => void;

class Cells {
  readonly glyphs: Uint16Array;
  readonly foregrounds: Int32Array;
  readonly backgrounds: Int32Array;

  constructor(count: number) {
    this.glyphs = new Uint16Array(count);
    this.foregrounds = new Int32Array(count);
    this.backgrounds = new Int32Array(count);
  }

  /** Moves the cells of a range back by so many. A glyph of 0 marks those that are left unknown. */
  shift(start: number, end: number, by: number): void {
    for (const values of [this.glyphs, this.foregrounds, this.backgrounds]) {
      if (by > 0) values.copyWithin(start, start + by, end);
      else values.copyWithin(start - by, start, end + by);
    }
    this.glyphs.fill(0, by > 0 ? end - by : start, by > 0 ? end : start - by);
  }
}

export class Changes {
  isRough = false;
  readonly #fit: Fitter;
  /** The canvas as it was when each cell was last settled, and the fitted cells on the screen. */
  readonly #settled: Cells;
  readonly #shown: Cells;
  /** This frame's unsettled cells: where each is, and what it is fitted to. */
  readonly #places: Int32Array;
  readonly #wanted: Cells;
  #count = 0;

  constructor(
    readonly width: number,
    readonly height: number,
    readonly appearance: Appearance,
  ) {
    this.#fit = fitterFor(appearance.colours);
    this.#settled = new Cells(width * height);
    this.#shown = new Cells(width * height);
    this.#wanted = new Cells(width * height);
    this.#places = new Int32Array(width * height);
  }

  suits({ width, height }: Canvas, { colours, ascii }: Appearance): boolean {
    const isSameSize = width === this.width && height === this.height;
    return isSameSize && colours === this.appearance.colours && ascii === this.appearance.ascii;
  }

  moveRows(top: number, height: number, up: number): void {
    this.#shift(top * this.width, (top + height) * this.width, up * this.width);
  }

  /** False, with nothing moved, for a row that is all alike. */
  slideRow(row: number, left: number): boolean {
    const { glyphs, backgrounds } = this.#shown;
    const start = row * this.width;
    const end = (row + 1) * this.width;
    let at = start;
    while (at < end && glyphs[at] === SPACE && backgrounds[at] === backgrounds[start]) at++;
    if (at < end) this.#shift(start, end, left);
    return at < end;
  }

  #shift(start: number, end: number, by: number): void {
    this.#settled.shift(start, end, by);
    this.#shown.shift(start, end, by);
  }

  /** Calls `setCell` for each cell to paint, in reading order, with its colour code and glyph. */
  find(canvas: Canvas, budget: number, setCell: SetCell): void {
    this.#collect(canvas);
    const [fine, ...rough] = SLACKS;
    const costAt = (slack: number): number => this.#paint(canvas, slack, 0, null);
    this.isRough = this.#count * BYTES.most > budget && costAt(fine) > budget;
    if (!this.isRough) {
      this.#paint(canvas, fine, 0, setCell);
      return;
    }
    const spare = budget * REFINING;
    const slack = rough.find((one) => costAt(one) <= budget - spare) ?? Math.max(...rough);
    this.#paint(canvas, slack, spare, setCell);
  }

  #collect({ glyphs, foregrounds, backgrounds }: Canvas): void {
    const settled = this.#settled;
    const wanted = this.#wanted;
    const { glyphs: oldGlyphs, foregrounds: oldInks, backgrounds: oldFills } = settled;
    const cell: FittedCell = { glyph: 0, foreground: 0, background: 0 };
    let count = 0;
    for (let at = 0, end = glyphs.length; at < end; at++) {
      const glyph = glyphs[at] as number;
      const ink = foregrounds[at] as number;
      const fill = backgrounds[at] as number;
      if (glyph === oldGlyphs[at] && fill === oldFills[at] && ink === oldInks[at]) continue;
      oldGlyphs[at] = glyph;
      oldInks[at] = ink;
      oldFills[at] = fill;
      this.#fit(glyph, ink, fill, cell);
      wanted.glyphs[count] = cell.glyph;
      wanted.foregrounds[count] = cell.foreground;
      wanted.backgrounds[count] = cell.background;
      this.#places[count++] = at;
    }
    this.#count = count;
  }

  /** Gives about how many bytes it takes. The first `fineBytes` go on fine cells. With no `setCell`, it only counts. */
  #paint(canvas: Canvas, roughSlack: number, fineBytes: number, setCell: SetCell | null): number {
    const shown = this.#shown;
    const wanted = this.#wanted;
    const { colours, ascii } = this.appearance;
    const colourBytes = colours === 'true' ? BYTES.rgb : BYTES.indexed;
    let penInk = UNKNOWN;
    let penFill = UNKNOWN;
    let last = -1;
    let bytes = 0;
    for (let index = 0; index < this.#count; index++) {
      const at = this.#places[index] as number;
      const glyph = wanted.glyphs[index] as number;
      let ink = wanted.foregrounds[index] as number;
      let fill = wanted.backgrounds[index] as number;
      const slack = bytes < fineBytes ? SLACKS[0] : roughSlack;
      const inkSlack = (canvas.foregrounds[at] as number) & LIT ? slack * GLYPH_SLACK : 0;
      const fillSlack = (canvas.backgrounds[at] as number) & LIT ? slack : 0;
      // A rough cell stays unsettled, so that the next frame looks at it again.
      if (setCell && slack > SLACKS[0] && inkSlack + fillSlack > 0) this.#settled.glyphs[at] = 0;
      const isShown =
        glyph === shown.glyphs[at] &&
        this.#passes(shown.backgrounds[at] as number, fill, fillSlack) &&
        (glyph === SPACE || this.#passes(shown.foregrounds[at] as number, ink, inkSlack));
      if (isShown) continue;

      if (this.#passes(penFill, fill, fillSlack)) fill = penFill;
      if (glyph === SPACE || this.#passes(penInk, ink, inkSlack)) ink = penInk;
      bytes += 1 + (at === last + 1 ? 0 : BYTES.move);
      bytes += (ink === penInk ? 0 : colourBytes) + (fill === penFill ? 0 : colourBytes);
      if (setCell) {
        shown.glyphs[at] = glyph;
        shown.foregrounds[at] = ink;
        shown.backgrounds[at] = fill;
        const text = String.fromCharCode(glyph);
        const code = colourCode(colours, penInk, ink, penFill, fill);
        const row = (at / this.width) | 0;
        setCell(at - row * this.width, row, code + (ascii && glyph > 126 ? asAscii(text) : text));
      }
      penInk = ink;
      penFill = fill;
      last = at;
    }
    return bytes;
  }

  /** Whether one fitted colour will do for another. */
  #passes(have: number, want: number, slack: number): boolean {
    if (have === want) return true;
    if (slack === 0 || have === UNKNOWN || (have ^ want) & WEIGHT) return false;
    const { colours } = this.appearance;
    if (colours === 'true')
      return distance(have, want) <= slack + (slack * ((want >> 8) & 255)) / 96;
    return (
      colours === 256 &&
      distance(PALETTE[have & RGB] as number, PALETTE[want & RGB] as number) <= slack
    );
  }
}
