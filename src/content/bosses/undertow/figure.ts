import type { Sprite } from '../../../engine/looks.ts';

const HIDE = { colour: 0x50d0c0, accents: { 'ox*z': 0xfff070, 'vV^': 0xf0f8ff } };
/** In the second and third phases. */
const LATER_COLOURS = [0x70b0ff, 0xd0e860];

const inPhases = (sprite: Sprite): Sprite => ({
  ...sprite,
  phases: LATER_COLOURS.map((colour) => ({ ...sprite, colour })),
});

export const UNDERTOW_FIGURE = inPhases({
  ...HIDE,
  title: 'What the Cistern Kept',
  light: { colour: 0x70e0ff, radius: 8, intensity: 2 },
  small: String.raw`
│^^o\_.*│^^o\-* │^^O/vvz│^^>/vv │^^x\_.*│
│##\vvv │##\vvv │##\^^^ │##\^^^ │##\vvv │`,
  large: String.raw`
│ /\/\  .--(*)│ /\/\ .--(*) │ /\/\_.--z(*)│ /\/\___.--. │ /\/\  .--(*)│
│/###(o)\___  │/###(o)\___  │/##(O) VVVV' │/##(>) VVVV' │/###(x)\___  │
│#####\VVVVV> │#####\VVVVV> │####<        │####<        │#####\VVVVV> │
│\####_^^^^/  │\####_^^^^/  │\####_^^^^^. │\####_^^^^^. │\####_^^^^/  │`,
});

export const COIL_FIGURE = inPhases({
  ...HIDE,
  small: '│)##)│)#))│',
  large: String.raw`
│_/\_/\_│/\_/\_/│
│)##)##)│#)##)##│`,
});

export const TAIL_FIGURE = inPhases({
  ...HIDE,
  small: '│>-=)│}-=)│',
  large: String.raw`
│\\ __/\│ \\__/\│
│//-==#)│ //==#)│`,
});

export const SLUICE_FIGURE: Sprite = {
  sign: 'SLUICE',
  colour: 0xf0b040,
  light: { colour: 0xffc060, radius: 5, intensity: 2.5, flicker: 0.3 },
  small: String.raw`
│(+)│
│[#]│`,
  large: String.raw`
│ .-|-. │
│(--+--)│
│ '-|-' │
│[#####]│`,
};
