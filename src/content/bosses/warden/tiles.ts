// The Gatehouse's own terrain. Each export is a kind of tile, and its name is its id.

import { tile } from '../../../engine/terrain/tile.ts';
import { Tile } from '../../../physics/grid.ts';

export const portcullis = tile({
  name: 'portcullis',
  sound: 'clang',
  description: 'The Warden drops it. Stand before it, and get out of the way of his charge.',
  mark: 'Ħ',
  flags: Tile.solid,
  look: {
    small: ['++'],
    large: ['-++-', ' || '],
    colour: 0xf0d8a0,
    fill: 0x54401c,
    glow: 1,
    light: { colour: 0xffc870, radius: 3, intensity: 0.5 },
  },
});

export const gateway = tile({
  name: 'gateway',
  description: 'A portcullis comes down here.',
  mark: 'ħ',
  look: { small: ['. '], large: [' .  ', '    '], colour: 0x8c7850, glow: 0.5 },
});
