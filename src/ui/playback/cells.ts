// Between the canvas and the plain cells that one release shows to another.
import type { Cell } from '../../replay/seam.ts';
import { BOLD, backgroundOf, bold, type Canvas, FAINT, foregroundOf } from '../canvas.ts';

export function paintCells(canvas: Canvas, cells: readonly Cell[]): void {
  for (const [index, cell] of cells.entries()) {
    const ink = cell.bold ? bold(cell.foreground) : cell.foreground;
    const [column, row] = [index % canvas.width, Math.floor(index / canvas.width)];
    canvas.put(column, row, cell.glyph, cell.faint ? ink | (FAINT >> 9) : ink, cell.background);
  }
}

export const cellsOf = ({ glyphs, styles }: Canvas): Cell[] =>
  Array.from(styles, (packed, index) => ({
    glyph: String.fromCharCode(glyphs[index] as number),
    foreground: foregroundOf(packed),
    background: backgroundOf(packed),
    bold: (packed & BOLD) !== 0,
    faint: (packed & FAINT) !== 0,
  }));
