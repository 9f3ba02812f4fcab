import type { Colour, TileLook } from '../../engine/looks.ts';

export const liquid = (
  waves: string,
  colour: Colour,
  fill: Colour,
  glow: number,
  ticks: number,
): TileLook => ({
  small: ['    -   '],
  large: ['     -      ', '          - '],
  colour,
  fill,
  glow,
  motion: 'flow',
  ticks,
  surface: { small: [waves], large: [waves + waves], colour, fill, glow, motion: 'flow', ticks },
});
