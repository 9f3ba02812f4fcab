// Turns a tile's look up or down to its place in the order of loudness.
import type { Colour, Texture, TileLook } from '../../engine/looks.ts';
import { FOOTING, Tile } from '../../physics/grid.ts';
import {
  DANGER,
  dimmed,
  EDGE,
  lumaOf,
  MOOD,
  mix,
  SOLID,
  saturationOf,
  withLuma,
} from '../colour.ts';

/** No channel of rock or scenery is brighter than this, in any light. Creatures are all brighter. */
const BRIGHTEST = 0xc4;
/** In full light: the luma of footing, and the most that the others may have. */
const LUMA = { air: 56, backWall: 66, ornament: 88, pool: 58, rock: 112, ledge: 132, edge: 156 };
/** Rock's glyphs keep this share of their difference from its fill. */
const GRAIN = 0.45;
const FOOTING_SATURATION = 0.26;
/** All but dots and thin lines mean something, so in scenery each is drawn as a dot. */
const MEANINGFUL = /[^ .,'"`_|\\/()-]/g;

/** What a texture is to the renderer, which decides how loud it may be. */
export type Use = 'backWall' | 'ornament' | 'rock' | 'edge' | 'ledge' | 'pool' | 'danger' | 'plain';

/** What its colours mean, to a terminal that has few. */
export const FLAGS: Record<Use, { ink: number; fill: number }> = {
  backWall: { ink: MOOD, fill: MOOD },
  ornament: { ink: MOOD, fill: MOOD },
  rock: { ink: SOLID, fill: MOOD },
  edge: { ink: SOLID, fill: MOOD | EDGE },
  ledge: { ink: 0, fill: EDGE },
  pool: { ink: 0, fill: 0 },
  danger: { ink: 0, fill: DANGER },
  plain: { ink: 0, fill: 0 },
};

export function useOf({ role, fill }: TileLook, flags: number): Use {
  if (role) return role;
  if (!fill) return 'plain';
  if (flags & (Tile.hazard | Tile.harmful)) return 'danger';
  return flags & FOOTING ? 'plain' : 'pool';
}

/** A colour, made darker if it is over this luma. */
const capped = (colour: Colour, luma: number): Colour =>
  withLuma(colour, Math.min(luma, lumaOf(colour)), BRIGHTEST);

export function tuned(texture: Texture, use: Use): Texture {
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
