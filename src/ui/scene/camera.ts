import { type Cell, cellOf, clamp, type Point, TILE } from '../../core/units.ts';
import { SIGHT } from '../../engine/actors/senses.ts';
import { type Grid, Tile, tileAt } from '../../physics/grid.ts';
import type { Canvas, Rect } from '../canvas.ts';

/** A tile is two columns wide and one row high, which makes it about square. */
export const COLUMN = TILE / 2;

/** A cell of the world as the screen divides it: a column is half a tile, and rows count upward. */
export interface Spot {
  column: number;
  row: number;
}

export const spotOf = ({ x, y }: Point): Spot => ({
  column: Math.floor(x / COLUMN),
  row: Math.floor(y / TILE),
});

/** Every scroll redraws the screen, so the player roams this far from its middle before one. */
const DEAD_ZONE = { across: 5, up: 3 };

/** The middle of the view, in tiles, after following the player for a tick. */
export function track(focus: Cell, player: Point & { grounded: boolean }, tick: number): Cell {
  const { x, y } = cellOf(player);
  const column = clamp(focus.x, x - DEAD_ZONE.across, x + DEAD_ZONE.across);
  const row = clamp(focus.y, y - DEAD_ZONE.up, y + DEAD_ZONE.up);
  // On firm ground the view drifts level again, so that the next jump does not move it.
  const drifts = player.grounded && tick % 6 === 0 && Math.abs(y - row) > 1;
  return { x: column, y: drifts ? row + Math.sign(y - row) : row };
}

/** Draws on the part of a canvas that shows the world, in the world's own columns and rows. */
export class Window {
  /** The tile at the left edge, and the row at the top. */
  readonly left: number;
  readonly top: number;

  constructor(
    readonly canvas: Canvas,
    readonly rect: Rect,
    readonly grid: Grid,
    focus: Cell,
  ) {
    this.left = firstInView(focus.x, Math.ceil(rect.width / 2), grid.width);
    this.top = firstInView(focus.y, rect.height, grid.height) + rect.height - 1;
  }

  shows(column: number, row: number): boolean {
    const across = column - 2 * this.left;
    return (
      across >= 0 &&
      across < this.rect.width &&
      row <= this.top &&
      row > this.top - this.rect.height
    );
  }

  /** Whether something at this point could show, given that nothing reaches further than it sees. */
  isNear({ x, y }: Point): boolean {
    const across = x - this.left * TILE;
    const down = this.top * TILE - y;
    return (
      across > -SIGHT.across &&
      across < this.rect.width * COLUMN + SIGHT.across &&
      down > -SIGHT.across &&
      down < this.rect.height * TILE + SIGHT.across
    );
  }

  put(column: number, row: number, glyph: string, colour: number, background?: number): void {
    if (!this.shows(column, row)) return;
    const screenRow = this.rect.top + this.top - row;
    this.canvas.put(column - 2 * this.left, screenRow, glyph, colour, background);
  }

  /** Draws unless the cell is rock: no blade, shot or spark shows through a wall. */
  putInAir(column: number, row: number, glyph: string, colour: number): boolean {
    const open = tileAt(this.grid, column >> 1, row) !== Tile.solid;
    if (open) this.put(column, row, glyph, colour);
    return open;
  }

  /** Spaces are see-through, unless a background is given. */
  text(column: number, row: number, text: string, colour: number, background?: number): void {
    for (let index = 0; index < text.length; index++) {
      const glyph = text[index] as string;
      if (glyph !== ' ' || background !== undefined)
        this.put(column + index, row, glyph, colour, background);
    }
  }

  /** Centres text on a column, shifted if need be to stay in view. */
  label(column: number, row: number, text: string, colour: number, background?: number): void {
    if (!this.shows(column, row)) return;
    const first = 2 * this.left;
    const last = first + this.rect.width - text.length;
    const start = clamp(column - Math.floor(text.length / 2), first, last);
    this.text(start, row, text, colour, background);
  }

  glyphAt(column: number, row: number): string {
    return this.shows(column, row)
      ? this.canvas.glyphAt(column - 2 * this.left, this.rect.top + this.top - row)
      : ' ';
  }
}

/** A map smaller than the view is centred in it. */
export const firstInView = (focus: number, span: number, size: number): number =>
  size <= span ? Math.ceil((size - span) / 2) : clamp(focus - Math.floor(span / 2), 0, size - span);
