import { Tile } from '../physics/grid.ts';

/** The standard legend of plain-text maps: how each tile looks. Letters of enemies are their own. */
export const Mark = {
  empty: ' ',
  wall: '#',
  platform: '=',
  ladder: 'H',
  spikes: '^',
  pool: '~',
  // The rest are decoration, and stop nothing.
  torch: '*',
  pillar: '|',
  hanging: ':',
  growth: '"',
  rubble: ',',
  backWall: '%',
} as const;

/** What a map places on an empty tile. */
export const Marker = {
  player: '@',
  exit: '>',
  loot: '!',
  coins: '$',
  chest: 'C',
  merchant: 'M',
} as const;

export const TILE_OF_MARK: ReadonlyMap<string, number> = new Map([
  ...Object.values(Mark).map((mark): [string, number] => [mark, Tile.empty]),
  [Mark.wall, Tile.solid],
  [Mark.platform, Tile.platform],
  [Mark.ladder, Tile.ladder],
  [Mark.spikes, Tile.hazard],
  [Mark.pool, Tile.hazard],
]);
