import { clamp, type Point, TILE } from '../../core/units.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import type { Colour, Zoomed } from '../../engine/looks.ts';
import { FOOTING, type Grid, Tile, tileAt } from '../../physics/grid.ts';
import type { Canvas, Rect } from '../canvas.ts';
import { BOLD, DANGER, LIT, mix } from '../colour.ts';
import { cornerOfView, type Framing, type Zoom } from './camera.ts';
import { keepsItsPlate, Loudness, notRed } from './loudness.ts';
import type { Sight } from './sight.ts';

/** A cell of the world as the screen divides it. Rows count upward. */
export interface Spot {
  column: number;
  row: number;
}

/** No sprite or label reaches further than this from its owner. */
const OVERHANG = 6 * TILE;
const HURTS = Tile.hazard | Tile.harmful;

/**
 * Draws on the part of a canvas that shows the world, in the world's own columns and rows. Each cell
 * knows how loud its owner is, so nothing quieter can overwrite it, whatever is drawn first.
 */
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
    framing: Framing,
    /** Through whose eyes. */
    readonly hero: Hero = framing.subject,
  ) {
    this.zoom = framing.zoom;
    this.cellWidth = TILE / (2 * this.zoom);
    this.cellHeight = TILE / this.zoom;
    ({ left: this.left, top: this.top } = cornerOfView(framing, rect, grid));
    canvas.loudness.fill(Loudness.terrain);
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

  /** The spot itself if it is in view, and otherwise the nearest on the view's edge. */
  nearestShown({ column, row }: Spot): Spot {
    const { left, top, rect } = this;
    return {
      column: clamp(column, left, left + rect.width - 1),
      row: clamp(row, top - rect.height + 1, top),
    };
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

  /** With no `fill`, the cell keeps its background. So does one of danger, unless a solid body stands in it. */
  put(
    loudness: Loudness,
    column: number,
    row: number,
    glyph: string,
    ink: Colour,
    fill?: Colour,
  ): void {
    if (!this.shows(column, row)) return;
    const { canvas } = this;
    const at = this.#indexOf(column, row);
    if (loudness < (canvas.loudness[at] as number)) return;
    const isDanger = (canvas.backgrounds[at] as Colour) & DANGER;
    const isParticle = loudness === Loudness.particle;
    if (isParticle && (isDanger || this.tileUnder(column, row) & (FOOTING | HURTS))) return;
    canvas.loudness[at] = loudness;
    canvas.put(
      column - this.left,
      this.#screenRow(row),
      glyph,
      isParticle ? ink & ~BOLD : ink,
      isDanger && !keepsItsPlate(loudness) ? undefined : fill,
    );
  }

  /** Draws unless the cell is rock: no blade or shot shows through a wall. */
  putInAir(
    loudness: Loudness,
    column: number,
    row: number,
    glyph: string,
    ink: Colour,
    fill?: Colour,
  ): boolean {
    const isOpen = !(this.tileUnder(column, row) & Tile.solid);
    if (isOpen) this.put(loudness, column, row, glyph, ink, fill);
    return isOpen;
  }

  /** Gives a cell the red ground of danger, and a glyph too if it shows nothing that matters. */
  endanger(column: number, row: number, glyph: string, ink: Colour, fill: Colour): void {
    if (!this.shows(column, row)) return;
    const at = this.#indexOf(column, row);
    const owner = this.canvas.loudness[at] as number;
    if (!keepsItsPlate(owner)) this.canvas.backgrounds[at] = fill | DANGER;
    if (owner <= Loudness.particle)
      this.canvas.put(column - this.left, this.#screenRow(row), glyph, ink);
  }

  /** Washes the background of bare terrain with a colour, as a glow does. */
  tint(column: number, row: number, colour: Colour, share: number): void {
    if (!this.shows(column, row)) return;
    const { backgrounds } = this.canvas;
    const at = this.#indexOf(column, row);
    const behind = backgrounds[at] as Colour;
    if (behind & LIT && !(behind & DANGER)) backgrounds[at] = mix(behind, notRed(colour), share);
  }

  /** Whether a block of cells, from its bottom left, shows nothing louder than this, no ground with these flags and no tile that hurts. */
  isQuiet(
    column: number,
    row: number,
    width: number,
    height: number,
    loudest: Loudness,
    grounds: number,
  ): boolean {
    const { backgrounds, loudness } = this.canvas;
    const from = Math.max(column, this.left);
    const to = Math.min(column + width, this.left + this.rect.width);
    for (
      let y = Math.max(row, this.top - this.rect.height + 1);
      y < row + height && y <= this.top;
      y++
    ) {
      for (let x = from, at = this.#indexOf(x, y); x < to; x++, at++) {
        if ((loudness[at] as number) > loudest || (backgrounds[at] as Colour) & grounds)
          return false;
        if (this.tileUnder(x, y) & HURTS && this.isInSight(x, y)) return false;
      }
    }
    return true;
  }

  /** A line of glyphs, spaces included. */
  text(
    loudness: Loudness,
    column: number,
    row: number,
    text: string,
    ink: Colour,
    fill?: Colour,
  ): void {
    for (let at = 0; at < text.length; at++)
      this.put(loudness, column + at, row, text.charAt(at), ink, fill);
  }

  glyphAt(column: number, row: number): string {
    return this.shows(column, row)
      ? this.canvas.glyphAt(column - this.left, this.#screenRow(row))
      : ' ';
  }

  #screenRow(row: number): number {
    return this.rect.top + this.top - row;
  }

  #indexOf(column: number, row: number): number {
    return this.#screenRow(row) * this.canvas.width + column - this.left;
  }
}
