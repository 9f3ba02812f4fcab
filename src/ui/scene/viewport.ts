import { clamp, type Point, TILE } from '../../core/units.ts';
import type { Colour, Zoomed } from '../../engine/looks.ts';
import { type Grid, Tile, tileAt } from '../../physics/grid.ts';
import type { Canvas, Rect } from '../canvas.ts';
import { dimmed, LIT, MOOD, mix } from '../colour.ts';
import { firstInView, type Zoom } from './camera.ts';
import type { Sight } from './sight.ts';

/** A cell of the world as the screen divides it. Rows count upward. */
export interface Spot {
  column: number;
  row: number;
}

export interface Framing {
  zoom: Zoom;
  /** The middle of the view, and the point that must stay in it however small it is. */
  focus: Point;
  subject: Point;
  /** In columns. */
  shake: number;
  /** The view may pass the map's edge, so that the player is never left in a corner of the screen. */
  passesEdges: boolean;
}

/** No sprite or label reaches further than this from its owner. */
const OVERHANG = 6 * TILE;
const BEHIND_ACTORS = 0.45;

/** Draws on the part of a canvas that shows the world, in the world's own columns and rows. */
export class Viewport {
  readonly zoom: Zoom;
  /** A cell's size in the world. It is twice as high as wide, which makes a tile about square. */
  readonly cellWidth: number;
  readonly cellHeight: number;
  /** The column at the left edge, and the row at the top. */
  readonly left: number;
  readonly top: number;

  constructor(
    readonly canvas: Canvas,
    readonly rect: Rect,
    readonly grid: Grid,
    readonly sight: Sight,
    { zoom, focus, subject, shake, passesEdges }: Framing,
  ) {
    this.zoom = zoom;
    this.cellWidth = TILE / (2 * zoom);
    this.cellHeight = TILE / zoom;
    const middle = this.spotOf(focus);
    const held = this.spotOf(subject);
    const across = rect.width >> 2;
    const up = Math.floor(rect.height / 3);
    const column = clamp(middle.column, held.column - across, held.column + across);
    const row = clamp(middle.row, held.row - up, held.row + up);
    const beyond = (span: number): number => (passesEdges ? Math.floor(span / 5) : 0);
    this.left = firstInView(column, rect.width, 2 * zoom * grid.width, beyond(rect.width)) + shake;
    this.top =
      firstInView(row, rect.height, zoom * grid.height, beyond(rect.height)) + rect.height - 1;
  }

  pick<T>({ small, large }: Zoomed<T>): T {
    return this.zoom === 1 ? small : large;
  }

  spotOf({ x, y }: Point): Spot {
    return { column: Math.floor(x / this.cellWidth), row: Math.floor(y / this.cellHeight) };
  }

  /** Where a weapon or shot is drawn. At zoom 2 that is in the upper row of its wielder. */
  handSpotOf({ x, y }: Point): Spot {
    return this.spotOf({ x, y: y + (this.zoom - 1) * (TILE / 10) });
  }

  shows(column: number, row: number): boolean {
    const across = column - this.left;
    const down = this.top - row;
    return across >= 0 && across < this.rect.width && down >= 0 && down < this.rect.height;
  }

  showsPoint(point: Point): boolean {
    const { column, row } = this.spotOf(point);
    return this.shows(column, row);
  }

  /** Whether any part of something at this point could show, if it spreads so far. */
  isNear({ x, y }: Point, spread = 0): boolean {
    const margin = OVERHANG + spread;
    const across = x - this.left * this.cellWidth;
    const down = this.top * this.cellHeight - y;
    return (
      across > -margin &&
      across < this.rect.width * this.cellWidth + margin &&
      down > -margin &&
      down < this.rect.height * this.cellHeight + margin
    );
  }

  /** The collision flags of the tile that holds a cell. */
  tileUnder(column: number, row: number): number {
    return tileAt(this.grid, column >> this.zoom, row >> (this.zoom - 1));
  }

  isInSight(column: number, row: number): boolean {
    return this.sight.seesTile(column >> this.zoom, row >> (this.zoom - 1));
  }

  put(column: number, row: number, glyph: string, colour: Colour, background?: Colour): void {
    if (this.shows(column, row))
      this.canvas.put(column - this.left, this.#screenRow(row), glyph, colour, background);
  }

  /** Draws unless the cell is rock: no blade, shot or spark shows through a wall. */
  putInAir(column: number, row: number, glyph: string, colour: Colour): boolean {
    const isOpen = !(this.tileUnder(column, row) & Tile.solid);
    if (isOpen) this.put(column, row, glyph, colour);
    return isOpen;
  }

  /** Washes a cell's background with a colour, as a glow does. */
  tint(column: number, row: number, colour: Colour, share: number): void {
    if (!this.shows(column, row)) return;
    const { backgrounds, width } = this.canvas;
    const at = this.#screenRow(row) * width + column - this.left;
    backgrounds[at] = mix(backgrounds[at] as Colour, colour, share) | LIT;
  }

  /** Draws a cell of an actor. A mark or a cloud behind it is darkened, so that it stands out. */
  putInFront(
    column: number,
    row: number,
    glyph: string,
    colour: Colour,
    background?: Colour,
  ): void {
    if (!this.shows(column, row)) return;
    const behind = this.canvas.backgroundAt(column - this.left, this.#screenRow(row));
    const shade = behind & MOOD ? behind : dimmed(behind, BEHIND_ACTORS);
    this.put(column, row, glyph, colour, background ?? shade);
  }

  /** Spaces are see-through, unless a background is given. */
  text(column: number, row: number, text: string, colour: Colour, background?: Colour): void {
    for (let index = 0; index < text.length; index++) {
      const glyph = text[index] as string;
      if (glyph !== ' ' || background !== undefined)
        this.put(column + index, row, glyph, colour, background);
    }
  }

  /** Centres text on a column, shifted if need be to stay in view. It hides what is behind it. */
  label(column: number, row: number, text: string, colour: Colour, background?: Colour): void {
    if (!this.shows(column, row)) return;
    const last = this.left + this.rect.width - text.length;
    const start = clamp(column - Math.floor(text.length / 2), this.left, last);
    this.canvas.text(start - this.left, this.#screenRow(row), text, colour, background);
  }

  glyphAt(column: number, row: number): string {
    return this.shows(column, row)
      ? this.canvas.glyphAt(column - this.left, this.#screenRow(row))
      : ' ';
  }

  #screenRow(row: number): number {
    return this.rect.top + this.top - row;
  }
}
