import type { ZoneLook } from '../../engine/looks.ts';
import { rows } from './looks.ts';
import { CISTERN_MACHINES } from './machine-looks.ts';

const BRASS = 0xe0b860;

/** Sea-green glazed brick and rows of arches, by the white light of caged lamps. */
export const CISTERN_LOOK: ZoneLook = {
  machines: CISTERN_MACHINES,
  ambient: 0x243c68,
  backWall: {
    colour: 0x3c6c90,
    fill: 0x1c3c6c,
    small: rows(String.raw`
      │  .-""-.    .-""-.  │
      │ /      \  /      \ │
      │|        ||        |│
      │|   .    ||        |│
      │|        ||     '  |│
      │|- --  - ||  - --  |│
      │|________||________|│`),
    large: rows(String.raw`
      │     _.-""""-._     │
      │   .'          '.   │
      │  /              \  │
      │_|                |_│
      │)|       .        |(│
      │ |                | │
      │ |       '        | │
      │ |                | │
      │ |           .    | │
      │ | --  ---    - - | │
      │_|________________|_│
      │____|____|____|____|│`),
  },
  tiles: {
    wall: {
      small: ['_|'],
      large: ['[__][__]', '_][__][_'],
      colour: 0x28605c,
      fill: 0x54b0a0,
      mottle: 0x449890,
      role: 'rock',
      surface: {
        small: ['##'],
        large: ['_n_n'],
        colour: 0x488878,
        fill: 0xb0e8d0,
        mottle: 0x9cdcc8,
        glow: 0.1,
        role: 'rock',
      },
    },
    torch: {
      small: ['Y '],
      large: [' /\\ ', '[()]'],
      colour: BRASS,
      accents: { '()Y': 0xf8ffe0 },
      glow: 1,
      light: { colour: 0xe0f0d0, radius: 9, intensity: 2.8 },
    },
    platform: { small: ['=='], large: ['=H======', '        '], colour: BRASS, glow: 0.45 },
    ladder: { small: [']['], large: ['|==|'], colour: BRASS, glow: 0.45 },
    pillar: { small: ['||'], large: ['||||'], colour: 0x68b0a8, role: 'ornament' },
    hanging: {
      small: ["' ", '  ', '. '],
      large: [" '  ", '    ', '    ', ' .  '],
      colour: 0x80c8ff,
      glow: 0.4,
      motion: 'shuffle',
      ticks: 24,
      role: 'ornament',
    },
    growth: { small: ['(,'], large: ['    ', ',)(,'], colour: 0x58a878, role: 'ornament' },
    backWall: {
      small: ['_|  ', '  _|'],
      large: ['__|     ', '    __| '],
      colour: 0x4c7c98,
      role: 'ornament',
    },
  },
};
