// Directional glyphs: a terminal's way of rotating a sprite.
import { normalise } from '../core/angles.ts';
import type { Look } from '../weapons/strike.ts';

/** 0 is right, 2 up, 4 left and 6 down. Angles are in square space, where a tile is as wide as high. */
export const octantOf = (degrees: number): number => Math.round(normalise(degrees) / 45) % 8;

/** Each string of eight holds a glyph for each octant. */
export interface BladeGlyphs {
  hilt: string;
  shaft: string;
  tip: string;
}

const THIN = '-/|\\-/|\\';
const BROAD = '=/|\\=/|\\';
export const POINTS = '>/^\\</v\\';
const STAR = '********';

const claw = { hilt: '', shaft: THIN, tip: ')/|\\(/|\\' };
const spear = { hilt: '', shaft: THIN, tip: POINTS };
const dagger = { hilt: "'", shaft: '++++++++', tip: POINTS };

/** Plain, then upgraded. With no colour, the hilt names the weapon and says whether it is upgraded. */
const BLADES: Partial<Record<Look, readonly [BladeGlyphs, BladeGlyphs]>> = {
  sword: [
    { hilt: '+', shaft: THIN, tip: THIN },
    { hilt: '&', shaft: BROAD, tip: STAR },
  ],
  knife: [
    { hilt: ':', shaft: THIN, tip: POINTS },
    { hilt: ';', shaft: BROAD, tip: STAR },
  ],
  arrow: [
    { hilt: '', shaft: THIN, tip: POINTS },
    { hilt: '', shaft: '=%!%=%!%', tip: '>/A\\</V\\' },
  ],
  dagger: [dagger, dagger],
  claw: [claw, claw],
  spear: [spear, spear],
};

export const glyphsFor = (look: Look, upgraded: boolean): BladeGlyphs | undefined =>
  BLADES[look]?.[upgraded ? 1 : 0];

const PAIRS = '/\\()[]{}<>db';

/** A sprite as it looks facing the other way. */
export function mirrored(sprite: string): string {
  const flip = (glyph: string): string =>
    PAIRS.includes(glyph) ? (PAIRS[PAIRS.indexOf(glyph) ^ 1] as string) : glyph;
  return [...sprite].reverse().map(flip).join('');
}
