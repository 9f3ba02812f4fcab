// Between the canvas and the plain cells that one release shows to another.
import type { ScreenCell } from '../../replay/seam.ts';
import { bold, type Canvas } from '../canvas.ts';
import { BOLD, FILLED, MOOD, paletteColour, SOLID } from '../colour.ts';
import { type FittedCell, fitterFor } from '../fit.ts';

export function paintCells(canvas: Canvas, cells: readonly ScreenCell[]): void {
  for (const [index, cell] of cells.entries()) {
    const ink = paletteColour(cell.foreground) | (cell.faint ? MOOD : 0);
    const [column, row] = [index % canvas.width, Math.floor(index / canvas.width)];
    canvas.put(
      column,
      row,
      cell.glyph,
      cell.bold ? bold(ink) : ink,
      paletteColour(cell.background),
    );
  }
}

const fit = fitterFor(256);

export function cellsOf({ glyphs, foregrounds, backgrounds }: Canvas): ScreenCell[] {
  const cell: FittedCell = { glyph: 0, foreground: 0, background: 0 };
  return Array.from(foregrounds, (ink, index) => {
    fit(glyphs[index] as number, ink, backgrounds[index] as number, cell);
    return {
      glyph:
        ink & SOLID
          ? '#'
          : String.fromCharCode(ink & FILLED ? (glyphs[index] as number) : cell.glyph),
      foreground: cell.foreground & ~BOLD,
      background: cell.background,
      bold: (ink & BOLD) !== 0,
      faint: (ink & MOOD) !== 0,
    };
  });
}
