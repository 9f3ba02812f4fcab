// Each zone's rock, light and architecture.
import type { ZoneLook } from '../../engine/looks.ts';
import { torchLook } from '../tiles/torch.ts';
import { CATACOMBS_MACHINES, FURNACE_MACHINES, GROTTOES_MACHINES } from './machine-looks.ts';

/** The rows of a drawing that has `│` at both ends of each. */
export const rows = (drawing: string): string[] => drawing.match(/(?<=│).*(?=│)/g) ?? [];

/** Pale masonry and burial niches, by firelight in a cold dark. */
export const CATACOMBS_LOOK: ZoneLook = {
  machines: CATACOMBS_MACHINES,
  ambient: 0x2c3a68,
  backWall: {
    colour: 0x6c5e54,
    fill: 0x74605c,
    small: rows(String.raw`
      │   .-.       _|__|_           │
      │   | |      |__|     .-.      │
      │   '-'               |||   _|_│
      │_|       __|_        '-'  |__ │
      │ _|_    _|__|_                │`),
    large: rows(String.raw`
      │      .-"-.              __|_____|__                        │
      │     /     \           |_____|_____|                        │
      │     | .-. |              |_____|          .-"-.            │
      │     |(" ")|                              /  |  \           │
      │     |_'-'_|                              | -|- |     __|___│
      │                                          |  |  |   |_____|_│
      │_|__             _____|__                 |_____|      |__  │
      │____|         __|_____|_____|                               │
      │ |__        |_____|_____|                                   │
      │                                                            │`),
  },
  tiles: {
    wall: {
      small: ['##'],
      large: ['___|____', '_______|'],
      colour: 0xd0c0a8,
      fill: 0x988c80,
      mottle: 0x887c74,
      role: 'rock',
      surface: {
        small: ['##'],
        large: ['===T===='],
        colour: 0xf0e0c0,
        fill: 0xb8a48c,
        mottle: 0xa89480,
        glow: 0.08,
        role: 'rock',
      },
    },
  },
};

/** Wet stone, moss and roots, by the light of fungus. */
export const GROTTOES_LOOK: ZoneLook = {
  machines: GROTTOES_MACHINES,
  ambient: 0x2c4050,
  backWall: {
    colour: 0x446c60,
    fill: 0x386878,
    small: rows(String.raw`
      │  (      \/\ /     .       )      │
      │   )        '          .  (    .  │
      │  (    .          (        )      │
      │              .    )              │
      │     .            (    _     \ /\/│
      │          /\          (_)     '   │
      │      . /\  \          |          │`),
    large: rows(String.raw`
      │    (        \  /\    /\/       .             )            .     │
      │     )        \/  \  /                       (                   │
      │    (              \/               .         )\        .        │
      │    ))                                       (  )                │
      │   ( (      .                  (                (                │
      │      )                 .       )                                │
      │                               (                    \/\    /\  / │
      │          .                    ))        .-.           \  /  \/  │
      │                              (         (___)  _        \/       │
      │                   /\                     |   (_)                │
      │   .          /\  /  \                    |    |            .    │
      │             /  \/    \        .                                 │
      │                                                                 │`),
  },
  tiles: {
    wall: {
      small: ['%%&%%%8%'],
      large: ['%.o%:%&.(%:%.%o:', '.%%:&.%)o%.:%(%.'],
      colour: 0xa8b4c8,
      fill: 0x707c9c,
      mottle: 0x586484,
      motion: 'shuffle',
      role: 'rock',
      surface: {
        small: ['""'],
        large: ['"\'"";""\'"""\''],
        colour: 0xb0e080,
        fill: 0x54884c,
        mottle: 0x487c48,
        glow: 0.16,
        motion: 'shuffle',
        role: 'rock',
      },
    },
    torch: {
      small: ['T '],
      large: ['(~~)', ' )( '],
      colour: 0x58c8d0,
      glow: 0.8,
      above: {
        small: ['_ '],
        large: [" .        '     ", ' __  __  __  __ '],
        colour: 0x58c8d0,
        glow: 0.8,
        motion: 'shuffle',
        ticks: 48,
      },
      light: { colour: 0x70e8f0, radius: 9, intensity: 3 },
    },
    platform: { small: ['=='], large: ['========', " )    ' "], colour: 0xc8c070, glow: 0.5 },
    ladder: { small: [']['], large: [')--(', '(--)'], colour: 0xc0c468, glow: 0.5 },
    hanging: { small: [') ', '( '], large: [" )' ", ',(  '], colour: 0x68c070, role: 'ornament' },
    pillar: {
      small: [')('],
      large: [')  (', '( .)'],
      colour: 0x4c8c88,

      role: 'ornament',
    },
    backWall: {
      small: [". ' ", ' ,  '],
      large: [".  ' ,  ", '  .    .'],
      colour: 0xa878d8,
      glow: 0.15,
      motion: 'shuffle',
      role: 'ornament',
    },
  },
};

/** Basalt with molten seams, under iron decks, pipes and grates. */
export const FURNACE_LOOK: ZoneLook = {
  machines: FURNACE_MACHINES,
  ambient: 0x50302c,
  backWall: {
    colour: 0x6c5448,
    fill: 0x68401c,
    small: rows(String.raw`
      │  ||      .   .     ||          │
      │__()______._________()_    .  . │
      │  ||                || |        │
      │  ||  (||||)   .  . || \__._____│
      │  ||                ||          │
      │  ||  .   .    .  . ||   (|)    │`),
    large: rows(String.raw`
      │    | |      .       .       .          | |                     │
      │____|_|____________ _ __________________|_|____      .      .   │
      │____(_)____________(|)__________________(_)__  \                │
      │    | |                                 | |  | |                │
      │    | |                                 | |  | |     .      .   │
      │    | |    .________.       .      .    | |  |  \______ ________│
      │    | |    ||||||||||                   | |   \_________________│
      │    (_)    ||||||||||                   (_)                     │
      │    | |    '--------'       .      .    | |       _/"\_         │
      │    | |                                 | |      (  .  )        │
      │    | |                                 | |       "\_/"         │
      │    | |                                 | |                     │`),
  },
  tiles: {
    wall: {
      small: ['\\_/ ,-.__/\\ _', ' \\_.-/ \\ _/ \\'],
      large: rows(String.raw`
        │  \__    /   \_.-.  │
        │_    \__/\    /   \_│
        │ \_.-/    \__/     /│
        │   /   .-'    \___/ │`),
      colour: 0xff6018,
      fill: 0x707ca4,
      mottle: 0x606c94,
      glow: 0.8,
      role: 'rock',
      surface: {
        small: ['o==='],
        large: ['=o======'],
        colour: 0x50545c,
        fill: 0xa4b0c8,
        glow: 0.1,
        role: 'rock',
      },
    },
    torch: { ...torchLook(0xffd060, 0), light: { colour: 0xffc880, radius: 7, intensity: 3.4 } },
    platform: {
      small: ['=='],
      large: ['====', '\\/\\/'],
      colour: 0xc8b8b0,
      accents: { '\\/': 0x786058 },
      glow: 0.45,
    },
    ladder: { small: [']['], large: ['|==|'], colour: 0xc0b4b0, glow: 0.45 },
    pillar: {
      small: ['||'],
      large: ['|\\/|', '|/\\|'],
      colour: 0x987868,
      role: 'ornament',
    },
    backWall: {
      small: ['| '],
      large: ['| | '],
      colour: 0x743814,
      glow: 0.3,
      role: 'ornament',
    },
  },
};
