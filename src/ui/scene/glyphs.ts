// Directional glyphs: a terminal's way of rotating a sprite.

import type { LineLook } from '../../content/weapons/looks.ts';
import { normalise } from '../../core/angles.ts';
import type { Look } from '../../engine/combat/strike.ts';

/** 0 is right, 2 up, 4 left and 6 down. Angles are in square space, where a tile is as wide as high. */
export const octantOf = (degrees: number): number => Math.round(normalise(degrees) / 45) % 8;

/** Each string of eight holds a glyph for each octant. */
export interface BladeGlyphs {
  hilt: string;
  shaft: string;
  tip: string;
  /** In level flight it has a tail, which shows which way it is drifting. */
  fletched?: boolean;
}

const THIN = '-/|\\-/|\\';
const BROAD = '=/|\\=/|\\';
const POINTS = '>/^\\</v\\';
const STAR = '********';

const claw = { hilt: '', shaft: THIN, tip: ')/|\\(/|\\' };
const spear = { hilt: '', shaft: THIN, tip: POINTS };
const dagger = { hilt: "'", shaft: '++++++++', tip: POINTS };

/** Plain, then upgraded. With no colour, the hilt names the weapon and says whether it is upgraded. */
export const BLADES: Record<LineLook, readonly [BladeGlyphs, BladeGlyphs]> = {
  sword: [
    { hilt: '+', shaft: THIN, tip: THIN },
    { hilt: '&', shaft: BROAD, tip: STAR },
  ],
  knife: [
    { hilt: ':', shaft: THIN, tip: POINTS },
    { hilt: ';', shaft: BROAD, tip: STAR },
  ],
  arrow: [
    { hilt: '', shaft: THIN, tip: POINTS, fletched: true },
    { hilt: '', shaft: '=%!%=%!%', tip: '>/A\\</V\\', fletched: true },
  ],
  dagger: [dagger, dagger],
  claw: [claw, claw],
  spear: [spear, spear],
};

const isLine = (look: Look): look is LineLook => look in BLADES;

export const glyphsFor = (look: Look, upgraded: boolean): BladeGlyphs | undefined =>
  isLine(look) ? BLADES[look][upgraded ? 1 : 0] : undefined;

const PAIRS = '/\\()[]{}<>db';

/** A sprite as it looks facing the other way. */
export function mirrored(sprite: string): string {
  const flip = (glyph: string): string =>
    PAIRS.includes(glyph) ? (PAIRS[PAIRS.indexOf(glyph) ^ 1] as string) : glyph;
  return [...sprite].reverse().map(flip).join('');
}
