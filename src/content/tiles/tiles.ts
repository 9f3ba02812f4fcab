// Each export is a kind of tile, and its name is the tile's id.
import { tile } from '../../engine/terrain/tile.ts';
import { Tile } from '../../physics/grid.ts';

export const empty = tile({ name: 'air', mark: ' ' });
export const wall = tile({ name: 'rock', mark: '#', flags: Tile.solid });
export const platform = tile({ name: 'platform', mark: '=', flags: Tile.platform });
export const ladder = tile({ name: 'ladder', mark: 'H', flags: Tile.ladder });
export const spikes = tile({ name: 'spikes', mark: '^', damage: 10 });
export const lava = tile({ name: 'lava', mark: '~', damage: 10 });
export const acid = tile({ name: 'acid', mark: '8', damage: 10 });

// Decoration, which stops nothing.
export const torch = tile({ name: 'torch', mark: '*' });
export const pillar = tile({ name: 'pillar', mark: '|' });
export const hanging = tile({ name: 'hanging growth', mark: ':' });
export const growth = tile({ name: 'moss', mark: '"' });
export const rubble = tile({ name: 'rubble', mark: ',' });
export const backWall = tile({ name: 'back wall', mark: '%' });
