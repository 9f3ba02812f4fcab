// The Churchyard's own terrain. Each export is a kind of tile, and its name is its id.

import { seconds } from '../../../core/units.ts';
import type { TileLook } from '../../../engine/looks.ts';
import { cellsBeside, setTile, tileKindAt } from '../../../engine/terrain/changes.ts';
import { tile } from '../../../engine/terrain/tile.ts';
import { Tile } from '../../../physics/grid.ts';

const SOIL = {
  small: [".  ,   ' ", "  ' .   ,"],
  large: [".         '           ,     ", '      ,              .   ~  '],
  colour: 0x9c7c58,
  fill: 0x4c3420,
  mottle: 0x58402a,
  glow: 0.6,
  motion: 'shuffle',
} satisfies TileLook;

export const earth = tile({
  name: 'grave earth',
  endSound: 'collapse',
  description: 'The Sexton digs it away.',
  mark: 'Đ',
  flags: Tile.solid,
  look: SOIL,
});

export const sinkingEarth = tile({
  name: 'sinking earth',
  endSound: 'collapse',
  sound: 'crumbling',
  description: 'About to give way, and take the rest with it.',
  mark: 'đ',
  flags: Tile.solid,
  every: {
    ticks: 2,
    run(world, self) {
      for (const cell of cellsBeside(self))
        if (tileKindAt(world.level, cell.x, cell.y)?.id === 'earth')
          setTile(world, cell, 'sinkingEarth');
    },
  },
  after: { ticks: 50, becomes: 'empty' },
  look: {
    ...SOIL,
    small: ['\\/_/', '/\\_\\'],
    large: ['\\_/ /\\_ ', ' /\\_/ \\/'],
    colour: 0xe8c890,
    glow: 1,
    ticks: 4,
  },
});

export const hole = tile({
  name: "Sexton's hole",
  description: 'He went down here. Fire in it drives him up.',
  mark: 'Ɖ',
  isOpen: true,
  after: { ticks: seconds(15), becomes: 'empty' },
  look: {
    small: ['()'],
    large: ['    ', '(__)'],
    colour: 0x9cff70,
    glow: 1,
    light: { colour: 0x70e050, radius: 3, intensity: 1.4, flicker: 0.3 },
  },
});
