// The looks of strikes that are no one weapon's own. A strike names one of these, or a weapon.
import type { Colour, Light, LineLook, StrikeLook } from '../../engine/looks.ts';

/** A glyph for each octant, anticlockwise from the right. */
export const THIN = '-/|\\-/|\\';
export const BROAD = '=/|\\=/|\\';
export const POINTS = '>/^\\</v\\';
export const STARS = '********';

export const line = (hilt: string, shaft: string, tip: string): LineLook => ({
  kind: 'line',
  hilt,
  shaft,
  tip,
});

export const ARROW: LineLook = { ...line('', THIN, POINTS), tail: 2 };

const glow = (colour: Colour, radius: number): Light => ({ colour, radius, intensity: 3 });

export const STRIKE_LOOKS = {
  arrow: ARROW,
  claw: line('', THIN, ')/|\\(/|\\'),
  orb: { kind: 'cloud', glyphs: '*', colour: 0xffc860, light: glow(0xff8a30, 4) },
  beam: { kind: 'cloud', glyphs: '#=', colour: 0xffd8ff, light: glow(0xe050ff, 5) },
  flame: {
    kind: 'cloud',
    glyphs: '()}{',
    colour: 0xfff070,
    light: glow(0xff7020, 6),
  },
  wave: {
    kind: 'cloud',
    glyphs: '/\\',
    colour: 0xffecb0,
    light: glow(0xffb050, 4),
  },
  jet: { kind: 'cloud', glyphs: '~=', colour: 0xc0e8ff, light: glow(0x4090ff, 3) },
  thorns: { kind: 'cloud', glyphs: 'YV', colour: 0xb0f080, light: glow(0x60a040, 2) },
  saw: { kind: 'cloud', glyphs: 'x+', colour: 0xf0f0f8, light: glow(0xd0d8e8, 3) },
  boulder: { kind: 'cloud', glyphs: '@O', colour: 0xe0d0b8, light: glow(0xb0a080, 4) },
  snow: { kind: 'cloud', glyphs: '*#', colour: 0xf0f8ff },
  blast: {
    kind: 'cloud',
    glyphs: "*+:'..",
    colour: 0xffe070,
    light: glow(0xff8030, 8),
  },
} satisfies Record<string, StrikeLook>;
