import type { Colour, TileLook } from '../../engine/looks.ts';

/** A bracket with a flame over it. Each zone burns its own colours. */
export const torchLook = (flame: Colour, light: Colour): TileLook => ({
  small: ['Y '],
  large: ['\\_/ ', ' |  '],
  colour: 0xb08858,
  above: {
    small: [', ; , . '],
    large: [" .       '   ,  ", ' )\\ /(  (\\  /) '],
    colour: flame,
    glow: 1,
    motion: 'shuffle',
    ticks: 16,
  },
  light: { colour: light, radius: 9, intensity: 3.4, flicker: 0.06 },
});
