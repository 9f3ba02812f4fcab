// The terrain that never changes. Each export of this folder's tables is a kind of tile,
// and its name is the tile's id.

import { tile } from '../../engine/terrain/tile.ts';
import { Tile } from '../../physics/grid.ts';
import { torchLook } from './torch.ts';

export const empty = tile({ name: 'air', mark: ' ', isOpen: true });
export const wall = tile({
  name: 'rock',
  mark: '#',
  synonyms: 'ground floor terrain',
  flags: Tile.solid,
  look: { small: ['##'], large: ['####'], colour: 0xc8c0b8, fill: 0x78726c, role: 'rock' },
});
export const platform = tile({
  name: 'platform',
  mark: '=',
  synonyms: 'oneway jumpthrough jumpthru semisolid passthrough dropthrough bridge',
  flags: Tile.platform,
  look: { small: ['=='], large: ['========', " '      "], colour: 0xe0a060, glow: 0.45 },
});
export const ladder = tile({
  name: 'ladder',
  mark: 'H',
  synonyms: 'ladder climbable climb rope',
  flags: Tile.ladder,
  look: { small: [']['], large: ['|--|'], colour: 0xd89850, glow: 0.45 },
});
export const spikes = tile({
  name: 'spikes',
  description:
    'They hurt you, and kill any enemy but a heavy or a boss. A blade aimed down bounces off them.',
  flags: Tile.springy,
  isDeadly: true,
  mark: '^',
  synonyms: 'spike hazard donttouch kill killing killzone death deadly',
  damage: 10,
  look: {
    small: ['^^'],
    large: [' ^ ^', '/|/|'],
    colour: 0xd8c8c0,
    accents: { '^': 0xff7060 },
    glow: 0.8,
  },
});
export const lava = tile({
  name: 'lava',
  description: 'Hurts, and sets burning.',
  mark: '~',
  synonyms: 'lava magma',
  element: 'fire',
  damage: 10,
  look: {
    small: ['~ ~.~ o~ ~ ~.'],
    large: ['~  .~  ~ ~  o~  ~  ~.  ~ ', '  ~  ~  .~  ~  ~ O  ~ ~  '],
    colour: 0xffe070,
    fill: 0xa82c08,
    mottle: 0xc84808,
    glow: 1,
    motion: 'flow',
    ticks: 40,
    surface: {
      small: ['~~~-~~^~'],
      large: ['~~~-~~^~~~_~'],
      colour: 0x601000,
      fill: 0xff9a20,
      mottle: 0xffc040,
      glow: 1,
      motion: 'flow',
      ticks: 24,
    },
    light: { colour: 0xff6420, radius: 7, intensity: 2.4 },
  },
});
export const acid = tile({
  name: 'acid',
  description: 'Hurts, and poisons.',
  mark: '8',
  synonyms: 'acid',
  element: 'venom',
  damage: 10,
  look: {
    small: ['~ o~ ~ .~ ~'],
    large: ['~ o  ~  ~ .  ~ ', ' ~  ~ .  ~ ~ o ', '  ~   ~  ~ O  ~'],
    colour: 0xf0ff90,
    fill: 0x3c6a08,
    mottle: 0x4c7c0c,
    glow: 1,
    motion: 'rise',
    ticks: 32,
    surface: {
      small: ['~~o~~~.~'],
      large: ['~~o~~~~.~~O~'],
      colour: 0x203800,
      fill: 0xd8fc40,
      mottle: 0xecff68,
      glow: 1,
      motion: 'shuffle',
      ticks: 48,
    },
    light: { colour: 0x9cf020, radius: 5, intensity: 1.3 },
  },
});

// Decoration, which stops nothing.
export const torch = tile({ name: 'torch', mark: '*', look: torchLook(0xffc850, 0xffa458) });
export const pillar = tile({
  name: 'pillar',
  mark: '|',
  isOpen: true,
  look: { small: ['||'], large: ['|  |'], colour: 0x948a80, role: 'ornament' },
});
export const hanging = tile({
  name: 'hanging growth',
  mark: ':',
  isOpen: true,
  look: { small: ['| '], large: [' |  '], colour: 0x9a948c, role: 'ornament' },
});
export const growth = tile({
  name: 'moss',
  mark: '"',
  isOpen: true,
  look: {
    small: ['",,"'],
    large: ['        ', '",\\|/,."'],
    colour: 0x8aa860,
    motion: 'shuffle',
    role: 'ornament',
  },
});
export const rubble = tile({
  name: 'rubble',
  mark: ',',
  isOpen: true,
  look: {
    small: ['.,_.'],
    large: ['        ', '.,._._,.'],
    colour: 0xb0a494,
    motion: 'shuffle',
    role: 'ornament',
  },
});
export const backWall = tile({
  name: 'back wall',
  mark: '%',
  isOpen: true,
  look: {
    small: ['_|__', '___|'],
    large: ['__|___', '_____|'],
    colour: 0x6c6258,
    role: 'ornament',
  },
});
