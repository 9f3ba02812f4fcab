import { Canvas } from '../../src/ui/canvas.ts';
import { spotOf } from '../../src/ui/scene/camera.ts';
import { View } from '../../src/ui/view.ts';

/**
 * The cells of the 80x24 world view that differ from those of `bare`, another state of the same
 * world. Columns and rows count from the player's cell, with rows going up.
 */
export function cellsAdded(world, bare) {
  const [drawn, plain] = [world, bare].map((state) => new View().draw(new Canvas(80, 24), state));
  const { rect, canvas } = drawn;
  const home = spotOf(world.player);
  const cells = [];
  for (let y = rect.top; y < rect.top + rect.height; y++) {
    for (let x = 0; x < rect.width; x++) {
      const [glyph, style] = [canvas.glyphAt(x, y), canvas.styleAt(x, y)];
      if (glyph === plain.canvas.glyphAt(x, y) && style === plain.canvas.styleAt(x, y)) continue;
      const column = x + 2 * drawn.left - home.column;
      cells.push({ column, row: drawn.top - (y - rect.top) - home.row, glyph, style });
    }
  }
  return cells;
}
