// The tile looks of one zone at one zoom, in the form that is quick to paint from.

import type { TileId } from '../../engine/ids.ts';
import type { Colour, Light, Texture, TileLook, ZoneLook } from '../../engine/looks.ts';
import { TILES, tileOfMark } from '../../engine/terrain/tile.ts';
import { Tile } from '../../physics/grid.ts';
import { LIT, mix } from '../colour.ts';
import { noise } from '../palette.ts';
import type { Zoom } from './camera.ts';
import { colourOf } from './sprites.ts';
import { FLAGS, tuned, type Use, useOf } from './tuning.ts';

export const NO_FILL = -1;
const SHADES = 4;

export class Material {
  readonly width: number;
  readonly height: number;
  /** Bottom row first, as the world is. The inks carry their flags. */
  readonly glyphs: Uint8Array;
  readonly inks: Int32Array;
  readonly fill: Colour;
  /** Its fill with its flags, in each shade of its mottling. */
  readonly shades: Int32Array;
  readonly glow: number;
  readonly motion: Texture['motion'];
  readonly ticks: number;
  light: Light | undefined = undefined;
  under: Material | null = null;
  surface: Material | null = null;
  above: Material | null = null;

  constructor(
    look: Texture,
    readonly use: Use,
    readonly zoom: Zoom,
  ) {
    const texture = tuned(look, use);
    const rows = (zoom === 1 ? texture.small : texture.large).toReversed();
    this.width = Math.max(...rows.map((row) => row.length));
    this.height = rows.length;
    const cells = [...rows.map((row) => row.padEnd(this.width)).join('')];
    this.glyphs = Uint8Array.from(cells, (glyph) => glyph.charCodeAt(0));
    this.inks = Int32Array.from(cells, (glyph) => colourOf(texture, glyph) | LIT | FLAGS[use].ink);
    this.fill = texture.fill ?? NO_FILL;
    const { fill = 0, mottle = fill } = texture;
    this.shades = Int32Array.from(
      { length: mottle === fill ? 1 : SHADES },
      (_, grain) => mix(fill, mottle, grain / (SHADES - 1)) | LIT | FLAGS[use].fill,
    );
    this.glow = texture.glow ?? 0;
    this.motion = texture.motion;
    this.ticks = texture.ticks ?? 0;
  }

  /** How many steps its motion has taken at a tile. Tiles that shuffle do not keep time together. */
  stepAt(x: number, y: number, clock: number): number {
    if (this.ticks === 0) return 0;
    return Math.floor((clock + (this.motion === 'shuffle' ? noise(x, y) % 64 : 0)) / this.ticks);
  }

  /** Where in its texture a tile's cells of one row begin. They run on from there, and wrap. */
  columnAt(x: number, y: number, step: number): number {
    const across = 2 * this.zoom;
    if (this.motion === 'shuffle')
      return across * (noise(x + 31 * step, y) % Math.ceil(this.width / across));
    return wrap(across * x + (this.motion === 'flow' ? step : 0), this.width);
  }

  /** The index of the first glyph of the texture's row that a row of the world shows. */
  rowAt(row: number, step: number): number {
    return this.width * wrap(row - (this.motion === 'rise' ? step : 0), this.height);
  }
}

const wrap = (value: number, size: number): number => value - size * Math.floor(value / size);

export class Materials {
  readonly backWall: Material;
  /** By the character code of a mark. Null for a tile with no look, which is empty air. */
  readonly #known: (Material | null)[] = [];

  constructor(
    readonly zone: ZoneLook,
    readonly zoom: Zoom,
  ) {
    this.backWall = new Material(zone.backWall, 'backWall', zoom);
  }

  of(markCode: number): Material | null {
    let material = this.#known[markCode];
    if (material === undefined) {
      material = this.#build(tileOfMark(String.fromCharCode(markCode))?.id ?? '');
      this.#known[markCode] = material;
    }
    return material;
  }

  #build(id: string): Material | null {
    const look: TileLook | undefined = this.zone.tiles[id] ?? TILES[id as TileId]?.look;
    if (!look) return null;
    const flags = TILES[id as TileId]?.flags ?? 0;
    const made = (texture: Texture | undefined, use: Use): Material | null =>
      texture ? new Material(texture, use, this.zoom) : null;
    const use = useOf(look, flags);
    const material = new Material(look, use, this.zoom);
    material.light = look.light;
    material.under = look.over ? this.#build(look.over) : null;
    material.above = made(look.above, 'plain');
    // All footing has a filled, bright top, whether or not its look gives it one.
    if (use === 'rock') material.surface = made(look.surface ?? look, 'edge');
    else if (flags & Tile.platform && !look.fill) material.surface = made(look, 'ledge');
    else material.surface = made(look.surface, use);
    return material;
  }
}
