// The tile looks of one zone at one zoom, in the form that is quick to paint from.

import type { TileId } from '../../engine/ids.ts';
import type { Colour, Light, Texture, TileLook, ZoneLook } from '../../engine/looks.ts';
import { TILES, tileOfMark } from '../../engine/terrain/tile.ts';
import { FOOTING, Tile } from '../../physics/grid.ts';
import {
  DANGER,
  dimmed,
  EDGE,
  LIT,
  lumaOf,
  MOOD,
  mix,
  SOLID,
  saturationOf,
  withLuma,
} from '../colour.ts';
import { noise } from '../palette.ts';
import type { Zoom } from './camera.ts';
import { colourOf } from './sprites.ts';

export const NO_FILL = -1;
/** No channel of rock or scenery is brighter than this, in any light. Creatures are all brighter. */
const BRIGHTEST = 0xc4;
/** The luma of each in full light, whatever colour a look gives it. */
const LUMA = { air: 56, backWall: 66, ornament: 88, pool: 58, rock: 112, ledge: 132, edge: 156 };
/** Rock's glyphs keep this share of their difference from its fill. */
const GRAIN = 0.45;
const FOOTING_SATURATION = 0.26;
const SHADES = 4;
/** Scenery may use only these. Any other glyph means something, and is drawn as a dot. */
const MEANINGFUL = /[^ .,'"`_|\\/()-]/g;

/** What a texture is to the renderer, which decides how loud it may be. */
type Use = 'backWall' | 'ornament' | 'rock' | 'edge' | 'ledge' | 'pool' | 'danger' | 'plain';

const INK_FLAGS = {
  backWall: MOOD,
  ornament: MOOD,
  rock: SOLID,
  edge: SOLID,
  ledge: 0,
  pool: 0,
  danger: 0,
  plain: 0,
};
const FILL_FLAGS = {
  backWall: MOOD,
  ornament: MOOD,
  rock: MOOD,
  edge: MOOD | EDGE,
  ledge: EDGE,
  pool: 0,
  danger: DANGER,
  plain: 0,
};

function useOf({ role, fill }: TileLook, flags: number): Use {
  if (role) return role;
  if (!fill) return 'plain';
  if (flags & (Tile.hazard | Tile.harmful)) return 'danger';
  return flags & FOOTING ? 'plain' : 'pool';
}

/** A colour, made darker if it is over this luma. */
const capped = (colour: Colour, luma: number): Colour =>
  withLuma(colour, Math.min(luma, lumaOf(colour)), BRIGHTEST);

/** A texture, turned up or down to its place in the order of loudness. */
function tuned(texture: Texture, use: Use): Texture {
  if (use === 'plain' || use === 'danger') return texture;
  const luma = LUMA[use];
  if (use === 'pool') return { ...texture, fill: texture.fill && capped(texture.fill, luma) };
  const recoloured = (change: (ink: Colour) => Colour): Texture => ({
    ...texture,
    colour: change(texture.colour),
    accents: Object.fromEntries(
      Object.entries(texture.accents ?? {}).map(([glyphs, ink]) => [glyphs, change(ink)]),
    ),
  });
  if (use === 'backWall' || use === 'ornament') {
    const muted = (rows: readonly string[]): string[] =>
      rows.map((row) => row.replace(MEANINGFUL, '.'));
    return {
      ...recoloured((ink) => capped(ink, luma)),
      small: muted(texture.small),
      large: muted(texture.large),
      fill: texture.fill && capped(texture.fill, LUMA.air),
    };
  }
  const own = texture.fill ?? texture.colour;
  // A pale edge, such as snow, is not turned down.
  const target = use === 'edge' ? Math.max(luma, 1.1 * lumaOf(own)) : luma;
  const gain = target / lumaOf(own);
  // Footing is nearly grey, or it would pass for a creature or a pool.
  const greyness = use === 'rock' ? 0 : Math.max(0, 1 - FOOTING_SATURATION / saturationOf(own));
  const scaled = (colour: Colour): Colour =>
    withLuma(
      mix(colour, withLuma(0x808080, lumaOf(colour)), greyness),
      gain * lumaOf(colour),
      BRIGHTEST,
    );
  const fill = scaled(own);
  if (use === 'ledge') return { ...recoloured(() => dimmed(fill, 0.4)), fill };
  return {
    ...recoloured((ink) => mix(fill, scaled(ink), GRAIN)),
    fill,
    mottle: texture.mottle && scaled(texture.mottle),
  };
}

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
    this.inks = Int32Array.from(cells, (glyph) => colourOf(texture, glyph) | LIT | INK_FLAGS[use]);
    this.fill = texture.fill ?? NO_FILL;
    const { fill = 0, mottle = fill } = texture;
    this.shades = Int32Array.from(
      { length: mottle === fill ? 1 : SHADES },
      (_, grain) => mix(fill, mottle, grain / (SHADES - 1)) | LIT | FILL_FLAGS[use],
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
