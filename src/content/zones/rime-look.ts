import type { ZoneLook } from '../../engine/looks.ts';
import { rows } from './looks.ts';
import { RIME_MACHINES } from './machine-looks.ts';

const FROSTED = 0xd8c8b0;

/** Violet rock under snow, and peaks of old ice, in a pale light that is everywhere. */
export const RIME_LOOK: ZoneLook = {
  machines: RIME_MACHINES,
  ambient: 0x50547c,
  backWall: {
    colour: 0x6c70a4,
    fill: 0x383868,
    small: rows(String.raw`
      │   .      /\        '      .    │
      │      '  /  \  /\       .       │
      │  /\    / /  \/  \         /\   │
      │ /  \  /      \   \   .   /  \  │
      │/  \ \/   .        \     / /  \ │
      │     .        '       .        .│`),
    large: rows(String.raw`
      │       .            /\                  '            .          │
      │                   /  \          .                              │
      │            '     /\/\/\      /\               .                │
      │                 /      \    /  \                      /\       │
      │     /\         /  /     \  /\/\/\        .           /  \      │
      │    /  \       /  /       \/      \                  /\/\/\     │
      │   /\/\/\     /            \    \  \        '       /      \    │
      │  /      \   /     .        \    \  \              /  /     \   │
      │ /     \  \ /                        \            /  /       \  │
      │                                                                │
      │         .               '                  .                 . │
      │                                   .                   '        │`),
  },
  tiles: {
    wall: {
      small: ['##'],
      large: ["/ .\\ '/ \\. /' \\ ", " \\/ ./\\ ' \\/ . /"],
      colour: 0xb0b0e8,
      fill: 0x7870b8,
      mottle: 0x645ca0,
      motion: 'shuffle',
      role: 'rock',
      surface: {
        small: ['##'],
        large: ['_.__,__.'],
        colour: 0xb8c0e0,
        fill: 0xffffff,
        mottle: 0xe4ecff,
        glow: 0.3,
        role: 'rock',
      },
    },
    torch: {
      small: ['Y '],
      large: [' /\\ ', ' \\/ '],
      colour: 0xffd8f8,
      glow: 1,
      light: { colour: 0xe0d0ff, radius: 9, intensity: 2.4 },
    },
    spikes: {
      small: ['^^'],
      large: [' ^ ^', '/|/|'],
      colour: 0xa8ecff,
      accents: { '^': 0xff7060 },
      glow: 0.9,
    },
    platform: { small: ['=='], large: ['========', "'  ,  ' "], colour: FROSTED, glow: 0.5 },
    ladder: { small: [']['], large: ['|--|'], colour: FROSTED, glow: 0.5 },
    rubble: { small: ['._'], large: ['    ', '_.-.'], colour: 0xf0f4ff, role: 'ornament' },
    backWall: {
      small: ['.    .  ', "   '    "],
      large: ['.        .      ', "     '       .  "],
      colour: 0xe0e8ff,
      glow: 0.4,
      motion: 'flow',
      ticks: 24,
      role: 'ornament',
    },
  },
};
