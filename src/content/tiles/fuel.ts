// What burns. A fire only smoulders at first, which is its warning, and leaves no fuel, so it ends.
// The passing states have marks outside ASCII, which leaves the keyboard's characters to map makers.

import { seconds } from '../../core/units.ts';
import { SHORTEST_WARNING } from '../../engine/actors/enemy-definition.ts';
import type { Light, Texture } from '../../engine/looks.ts';
import { tile } from '../../engine/terrain/tile.ts';
import { Tile } from '../../physics/grid.ts';
import { spreadFire } from './behaviours.ts';

/** A tile in this many ticks: a third of the player's run. */
const SPREAD = { ticks: 20, run: spreadFire };

const FIRELIGHT: Light = { colour: 0xff7828, radius: 5, intensity: 1.6, flicker: 0.35 };
const GLOW: Light = { colour: 0xff5018, radius: 2, intensity: 0.9 };
const TIPS: Texture = {
  small: ["^ ' ", " ' ^"],
  large: ["  '   . ", "^.'.'^ )"],
  colour: 0xffa830,
  glow: 1,
  motion: 'shuffle',
  ticks: 8,
};
const BOARDS = { small: ['=+'], large: ['==+=', '    '] };

export const grass = tile({
  name: 'dry grass',
  description: 'Burns, and fire runs along it.',
  mark: ';',
  on: { fire: 'embers' },
  look: {
    small: ['vw"v'],
    large: ['        ', 'vw"v\\|/w'],
    colour: 0xd4bc50,
    glow: 0.5,
    motion: 'shuffle',
  },
});

export const web = tile({
  name: 'web',
  endSound: 'swipe',
  description: 'Slows all but spiders. It burns, and a blade cuts it.',
  mark: '/',
  flags: Tile.slow,
  on: { fire: 'embers', melee: 'empty' },
  look: { small: ['\\/', '/\\'], large: ['\\-+/', '/+-\\'], colour: 0x9494a4, glow: 0.3 },
});

export const embers = tile({
  name: 'embers',
  sound: 'kindling',
  description: 'About to burst into flame.',
  mark: 'à',
  flags: Tile.harmful,
  on: { frost: 'empty' },
  every: SPREAD,
  after: { ticks: SHORTEST_WARNING, becomes: 'flames' },
  look: {
    small: ['.;,:'],
    large: ["  '   . ", '.;,:*,;.'],
    colour: 0xff8030,
    glow: 1,
    motion: 'shuffle',
    ticks: 6,
    light: GLOW,
  },
});

export const flames = tile({
  name: 'flames',
  sound: 'flame',
  description: 'Sets burning, and spreads. A dash passes through.',
  mark: 'á',
  flags: Tile.harmful,
  gives: 'burning',
  on: { frost: 'empty' },
  every: SPREAD,
  after: { ticks: seconds(1.5) },
  look: {
    small: ['WAW^'],
    large: ["^.'^(.^'", 'A(W(WWA)'],
    colour: 0xffe060,
    fill: 0xb83808,
    mottle: 0xe06010,
    glow: 1,
    motion: 'shuffle',
    ticks: 8,
    light: FIRELIGHT,
    above: TIPS,
  },
});

export const planks = tile({
  name: 'planks',
  description: 'A platform that burns away, for a while.',
  mark: '+',
  flags: Tile.platform,
  on: { fire: 'smoulderingPlanks' },
  look: { ...BOARDS, colour: 0xc88040, accents: { '+': 0x8c6038 }, glow: 0.45 },
});

export const smoulderingPlanks = tile({
  name: 'smouldering planks',
  sound: 'kindling',
  description: 'About to burst into flame.',
  mark: 'â',
  flags: Tile.platform | Tile.harmful,
  every: SPREAD,
  after: { ticks: SHORTEST_WARNING, becomes: 'burningPlanks' },
  look: { small: ['=;'], large: ['=;=:', ' .  '], colour: 0xff8030, glow: 1, light: GLOW },
});

export const burningPlanks = tile({
  name: 'burning planks',
  endSound: 'collapse',
  sound: 'flame',
  description: 'Sets burning, and is about to give way.',
  mark: 'ã',
  flags: Tile.platform | Tile.harmful,
  gives: 'burning',
  every: SPREAD,
  after: { ticks: seconds(1.5), becomes: 'burntPlanks' },
  look: {
    ...BOARDS,
    colour: 0xffe060,
    fill: 0x902c08,
    glow: 1,
    light: FIRELIGHT,
    above: { ...TIPS, small: ['WAW^'], large: ["   ^  ' ", 'A(W(WWA)'] },
  },
});

export const burntPlanks = tile({
  name: 'glowing beams',
  description: 'They will bear weight again once they have cooled.',
  mark: 'ä',
  after: { ticks: seconds(5), becomes: 'charredPlanks' },
  look: { small: ['. '], large: ['.  .', '    '], colour: 0xb04820, glow: 0.8 },
});

export const charredPlanks = tile({
  name: 'charred beams',
  mark: 'å',
  flags: Tile.platform,
  look: { ...BOARDS, colour: 0x8c7c70, glow: 0.45 },
});
