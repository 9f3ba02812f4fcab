// Terrain that belongs to one zone. Each export is a kind of tile, and its name is its id.
import { seconds } from '../../core/units.ts';
import { SHORTEST_WARNING } from '../../engine/actors/enemy-definition.ts';
import type { Colour, TileLook } from '../../engine/looks.ts';
import { tile } from '../../engine/terrain/tile.ts';
import { Tile } from '../../physics/grid.ts';
import { duration } from '../number-words.ts';
import { chargeWater, dropIcicle, feelForPlayer, ICICLE } from './behaviours.ts';

const COIL_PERIOD = seconds(6);
const ICICLE_REGROWTH = seconds(6);

/** A film on the floor, with air above it. */
const film = (glyphs: string, colour: Colour, ticks: number): TileLook => ({
  small: [glyphs],
  large: ['    ', glyphs],
  colour,
  glow: 0.9,
  motion: 'flow',
  ticks,
});

/** A pool that hurts: bright on top, as lava and acid are, so that none takes it for water. */
const pool = (waves: string, bright: Colour, deep: Colour): TileLook => ({
  small: [`${waves.slice(0, 2)}     `],
  large: [`${waves.slice(0, 3)}         `, `      ${waves.slice(0, 3)}   `],
  colour: bright,
  fill: deep,
  glow: 1,
  motion: 'flow',
  ticks: 12,
  surface: {
    small: [waves],
    large: [waves],
    colour: deep,
    fill: bright,
    glow: 1,
    motion: 'flow',
    ticks: 16,
  },
  light: { colour: bright, radius: 4, intensity: 1.2 },
});

const ICICLE_LOOK = { small: ['VV'], large: ['\\||/', ' \\/ '], colour: 0xc8f4ff, glow: 0.9 };

export const spores = tile({
  name: 'spores',
  sound: 'seething',
  description: 'About to turn to gas.',
  mark: 'ā',
  flags: Tile.harmful,
  conducts: true,
  on: { fire: 'litGas' },
  after: { ticks: SHORTEST_WARNING, becomes: 'driftingGas' },
  look: {
    small: [".  '", ' :. '],
    large: [".  ' : ", " :  . '"],
    colour: 0xb0f060,
    glow: 1,
    motion: 'shuffle',
    ticks: 6,
  },
});

export const cascade = tile({
  name: 'cascade',
  description: 'Soaks whoever passes through, and puts out fire.',
  mark: '5',
  gives: 'wet',
  look: {
    small: ['|:', ":'", '!|'],
    large: ["|:'|", ':|!:', "'!|'", '|::|'],
    colour: 0xa0dcff,
    fill: 0x1c5090,
    glow: 0.7,
    motion: 'shuffle',
    ticks: 12,
    light: { colour: 0x60a8e8, radius: 3, intensity: 0.5 },
  },
});

export const coil = tile({
  name: 'storm coil',
  description: `Charges the water beside it every ${duration(COIL_PERIOD)}. Cross between two charges.`,
  mark: '6',
  flags: Tile.solid,
  every: { ticks: COIL_PERIOD, run: chargeWater },
  look: {
    small: ['zz'],
    large: ['(zz)', ']==['],
    colour: 0xfff070,
    fill: 0x84501c,
    glow: 1,
    light: { colour: 0xe8e070, radius: 4, intensity: 1.4, flicker: 0.4 },
  },
});

export const elvers = tile({
  name: 'pool of elvers',
  description: 'Hurts, and shocks.',
  mark: '7',
  damage: 10,
  element: 'shock',
  look: pool('~z~~s~z~', 0xf0d850, 0x483878),
});

export const puddle = tile({
  name: 'puddle',
  description: 'Soaks, and carries lightning, until it drains.',
  mark: 'ă',
  gives: 'wet',
  conducts: true,
  on: { shock: 'sparkingPuddle' },
  after: { ticks: seconds(6) },
  look: film('~_~~', 0x68b8ff, 30),
});

export const sparkingPuddle = tile({
  name: 'sparking puddle',
  sound: 'sparking',
  description: 'About to shock all who are in it.',
  mark: 'ą',
  flags: Tile.harmful,
  after: { ticks: SHORTEST_WARNING, becomes: 'livePuddle' },
  look: film('~*~:', 0xfff070, 4),
});

export const livePuddle = tile({
  name: 'live puddle',
  sound: 'zap',
  description: 'Shocks all who are in it, and boils away.',
  mark: 'ć',
  damage: 15,
  element: 'shock',
  after: { ticks: 20 },
  look: { ...film('Z/NZ', 0x203060, 2), fill: 0xe8e878 },
});

export const meltwater = tile({
  name: 'meltwater',
  description: 'Hurts, and chills.',
  mark: '9',
  damage: 10,
  element: 'frost',
  look: pool('~^~*~~^~', 0x48e8e0, 0x084858),
});

export const snow = tile({
  name: 'snowdrift',
  description: 'Slows whoever wades through. Fire melts it.',
  mark: '<',
  flags: Tile.slow,
  on: { fire: 'puddle' },
  look: {
    small: ['.:::'],
    large: [' _.--._ ', ':::::::.'],
    colour: 0xf0f4ff,
    glow: 0.6,
  },
});

export const icicle = tile({
  name: 'icicle',
  description: `Falls, for ${ICICLE.damage}, when you pass under it or hit it. Lead enemies below.`,
  mark: ')',
  // The generator wears away the rock over bare air, and this is none.
  flags: Tile.responsive,
  on: { melee: 'looseIcicle', shot: 'looseIcicle', fire: 'looseIcicle' },
  every: { ticks: 6, run: feelForPlayer },
  look: ICICLE_LOOK,
});

export const looseIcicle = tile({
  name: 'icicle',
  description: 'About to fall.',
  mark: 'ĉ',
  onAppear: dropIcicle,
  after: { ticks: ICICLE.warning, becomes: 'icicleStump' },
  look: { ...ICICLE_LOOK, small: ['Vv', 'vV'], colour: 0xffe2a8, motion: 'rise', ticks: 4 },
});

export const icicleStump = tile({
  name: 'stump of an icicle',
  description: 'It will grow again.',
  mark: 'ċ',
  after: { ticks: ICICLE_REGROWTH, becomes: 'icicle' },
  look: { ...ICICLE_LOOK, small: ["''"], large: ["'vv'", '    '], glow: 0.4 },
});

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
