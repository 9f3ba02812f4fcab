// Terrain that belongs to one zone. Each export is a kind of tile, and its name is its id.
import { tile } from '../../engine/terrain/tile.ts';
import { Tile } from '../../physics/grid.ts';

export const ice = tile({
  name: 'ice',
  description: 'Everything slides on it.',
  mark: '(',
  flags: Tile.solid | Tile.slippery,
  look: {
    small: ['/ ', ' /'],
    large: ['  / ', ' /  '],
    colour: 0xd0f0ff,
    fill: 0x4884b0,
    mottle: 0x5c9cc4,
    glow: 0.4,
  },
});
