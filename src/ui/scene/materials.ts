// The tile looks of one zone at one zoom, in the form that is quick to paint from.

import type { TileId } from '../../engine/ids.ts';
import type { Colour, Light, Texture, TileLook, ZoneLook } from '../../engine/looks.ts';
import { TILES, tileOfMark } from '../../engine/terrain/tile.ts';
import { brightnessOf, dimmed, LIT, MOOD, SOLID } from '../colour.ts';
import { noise } from '../palette.ts';
import type { Zoom } from './camera.ts';
import { colourOf } from './sprites.ts';

export const NO_FILL = -1;
/** Rock and ornament stay under this, in any light. Creatures are all brighter. */
const BRIGHTEST_SCENERY = 0xc4;

export class Material {
  readonly width: number;
  readonly height: number;
  /** Bottom row first, as the world is. The inks carry their flags. */
  readonly glyphs: Uint8Array;
  readonly inks: Int32Array;
  readonly fill: Colour;
  readonly mottle: Colour;
  readonly fillFlags: number;
  readonly isOrnament: boolean;
  readonly glow: number;
  readonly motion: Texture['motion'];
  readonly ticks: number;
  light: Light | undefined = undefined;
  under: Material | null = null;
  surface: Material | null = null;
  above: Material | null = null;

  constructor(
    texture: Texture,
    readonly zoom: Zoom,
  ) {
    const rows = (zoom === 1 ? texture.small : texture.large).toReversed();
    this.width = Math.max(...rows.map((row) => row.length));
    this.height = rows.length;
    const cells = [...rows.map((row) => row.padEnd(this.width)).join('')];
    const role = { rock: SOLID, ornament: MOOD, plain: 0 }[texture.role ?? 'plain'];
    const tamed = (colour: Colour): Colour =>
      role ? dimmed(colour, Math.min(1, BRIGHTEST_SCENERY / brightnessOf(colour))) : colour;
    this.glyphs = Uint8Array.from(cells, (glyph) => glyph.charCodeAt(0));
    this.inks = Int32Array.from(cells, (glyph) => tamed(colourOf(texture, glyph)) | LIT | role);
    this.fill = texture.fill === undefined ? NO_FILL : tamed(texture.fill);
    this.mottle = texture.mottle ?? NO_FILL;
    this.fillFlags = role ? LIT | MOOD : LIT;
    this.isOrnament = texture.role === 'ornament';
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
    this.backWall = new Material({ ...zone.backWall, role: 'ornament' }, zoom);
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
    const material = new Material(look, this.zoom);
    material.light = look.light;
    material.under = look.over ? this.#build(look.over) : null;
    material.surface = look.surface ? new Material(look.surface, this.zoom) : null;
    material.above = look.above ? new Material(look.above, this.zoom) : null;
    return material;
  }
}
