// Terrain that gives way, or bites back. Footing that goes comes back.

import { seconds } from '../../core/units.ts';
import { tile } from '../../engine/terrain/tile.ts';
import { Tile } from '../../physics/grid.ts';
import { DART_DAMAGE, fireDarts } from './behaviours.ts';

const LEDGE = { small: ['=-'], large: ['=-=-', "'  ."], colour: 0xb8a890, glow: 0.45 };

export const crackedRock = tile({
  name: 'cracked rock',
  endSound: 'collapse',
  description: 'A heavy blow or a blast breaks it.',
  mark: '&',
  synonyms: 'breakable destructible',
  flags: Tile.solid,
  conducts: true,
  on: { heavy: 'empty' },
  look: { small: ['%&'], large: ['\\_/ ', ' /\\_'], colour: 0x282018, over: 'wall' },
});

export const crumblingLedge = tile({
  name: 'crumbling ledge',
  description: 'Gives way a moment after it is trodden on.',
  mark: 'L',
  synonyms: 'crumbling fallingplatform',
  flags: Tile.platform,
  on: { tread: 'shakingLedge' },
  look: LEDGE,
});

export const shakingLedge = tile({
  name: 'crumbling ledge',
  endSound: 'collapse',
  sound: 'crumbling',
  description: 'About to give way.',
  mark: 'ù',
  flags: Tile.platform,
  after: { ticks: 36, becomes: 'fallenLedge' },
  look: {
    ...LEDGE,
    small: ['-.'],
    large: ['-.-.', ":'.:"],
    colour: 0xe8c890,
    motion: 'flow',
    ticks: 4,
  },
});

export const fallenLedge = tile({
  name: 'fallen ledge',
  description: 'It will be back in a moment.',
  mark: 'ú',
  after: { ticks: seconds(3), becomes: 'crumblingLedge' },
  look: { small: ['. '], large: ['.  .', '    '], colour: 0x80786c, glow: 0.4 },
});

export const plate = tile({
  name: 'pressure plate',
  description: `Fires darts, for ${DART_DAMAGE}, at whoever treads on it. Enemies set it off too.`,
  mark: 'P',
  on: { tread: 'pressedPlate' },
  look: { small: ['__'], large: ['    ', '[==]'], colour: 0xd87058, glow: 0.6 },
});

export const pressedPlate = tile({
  name: 'pressure plate',
  sound: 'click',
  description: 'It has been set off.',
  mark: 'û',
  onAppear: fireDarts,
  after: { ticks: seconds(3), becomes: 'plate' },
  look: { small: ['..'], large: ['    ', '[..]'], colour: 0xff5040, glow: 1 },
});

export const gate = tile({
  name: 'gate',
  description: 'A lever opens it, or the death of those who guard it.',
  mark: 'I',
  synonyms: 'portcullis',
  flags: Tile.solid,
  look: {
    small: ['##'],
    large: ['|++|'],
    colour: 0xd8a8ff,
    fill: 0x3c2058,
    glow: 0.9,
    light: { colour: 0xa060f0, radius: 3, intensity: 1 },
  },
});

export const whipRing = tile({
  name: 'ring',
  description: 'Lash at it with a whip, upward or from the air, to be pulled up to it.',
  mark: '°',
  synonyms: 'grapple hook',
  look: { small: ['()'], large: [' || ', '(__)'], colour: 0xe0b060, glow: 0.9 },
});
