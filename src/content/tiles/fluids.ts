// Water and gas. Each reacts as one body, and warns before it hurts.

import { centreOf, seconds, tiles } from '../../core/units.ts';
import { isEnemy } from '../../engine/actors/enemy.ts';
import { ENEMIES, SHORTEST_WARNING } from '../../engine/actors/enemy-definition.ts';
import { isHero } from '../../engine/actors/hero.ts';
import { isHeroWithin } from '../../engine/actors/targets.ts';
import type { Colour, TileLook } from '../../engine/looks.ts';
import { cellsBeside, coverTile } from '../../engine/terrain/changes.ts';
import { tile } from '../../engine/terrain/tile.ts';
import { Tile } from '../../physics/grid.ts';
import { launchUpward } from '../../physics/walker.ts';
import { duration } from '../number-words.ts';
import { driftGas, spreadFire } from './behaviours.ts';
import { liquid } from './liquid.ts';

const VENT = { period: seconds(6), cloud: 3, range: { across: tiles(26), up: tiles(14) } };
const GEYSER_SPEED = 540;

const WATER = { flags: Tile.slow, gives: 'wet' } as const;

const cloud = (
  glyphs: string,
  colour: Colour,
  fill: Colour,
  mottle: Colour,
  ticks: number,
): TileLook => ({
  small: [`${glyphs}   `, `  ${glyphs} `],
  large: [`${glyphs}     `, `    ${glyphs} `],
  colour,
  fill,
  mottle,
  glow: 0.8,
  motion: 'shuffle',
  ticks,
});

const SPOUT = { small: ['\\/'], large: ['    ', '_\\/_'], colour: 0x70c0f0, glow: 0.7 };

export const water = tile({
  ...WATER,
  name: 'shallow water',
  description: 'Slows, and puts out fire. It carries lightning, and freezes into ice.',
  mark: '}',
  synonyms: 'water',
  conducts: true,
  on: { shock: 'chargedWater', frost: 'slush' },
  look: liquid('~~-~~~_~', 0x90d8ff, 0x1c58c0, 0.3, 30),
});

export const chargedWater = tile({
  ...WATER,
  name: 'sparking water',
  sound: 'sparking',
  description: 'About to shock all who are in it.',
  mark: 'è',
  flags: Tile.slow | Tile.harmful,
  after: { ticks: SHORTEST_WARNING, becomes: 'liveWater' },
  look: {
    ...liquid('~*~:~*:~', 0xfff070, 0x1c4c98, 1, 4),
    light: { colour: 0xc0d0ff, radius: 2, intensity: 0.7 },
  },
});

export const liveWater = tile({
  ...WATER,
  name: 'live water',
  sound: 'zap',
  description: 'Shocks all who are in it.',
  mark: 'é',
  damage: 25,
  element: 'shock',
  after: { ticks: 20, becomes: 'water' },
  look: {
    ...liquid('Z/NZ/Z/N', 0x203060, 0xe8e878, 1, 2),
    light: { colour: 0xe8f0a0, radius: 5, intensity: 2.2, flicker: 0.5 },
  },
});

export const slush = tile({
  name: 'freezing water',
  sound: 'rime',
  description: 'Freezes whoever is in it.',
  mark: 'ê',
  flags: Tile.slow,
  gives: 'chilled',
  after: { ticks: 10, becomes: 'sheetIce' },
  look: liquid('*+*:*+:*', 0xd8f4ff, 0x3870b0, 0.9, 4),
});

export const sheetIce = tile({
  name: 'sheet of ice',
  description: 'Everything slides on it. It melts in time, or in fire.',
  mark: 'ë',
  flags: Tile.platform | Tile.slippery,
  on: { fire: 'water' },
  after: { ticks: seconds(8), becomes: 'water' },
  look: { small: ['=-'], large: ['=-==', ' /  '], colour: 0xd0f0ff, fill: 0x3c74a4, glow: 0.6 },
});

const GAS = {
  description: 'Poisons, and explodes in fire.',
  flags: Tile.harmful,
  gives: 'poisoned',
  conducts: true,
  on: { fire: 'litGas' },
} as const;

export const gas = tile({
  ...GAS,
  name: 'pocket of gas',
  mark: 'G',
  look: cloud('o . o', 0x90d050, 0x24401c, 0x305424, 48),
});

export const driftingGas = tile({
  ...GAS,
  name: 'gas',
  sound: 'puff',
  mark: 'ì',
  every: { ticks: 20, run: driftGas },
  after: { ticks: seconds(2.5) },
  look: cloud('o . o', 0x90d050, 0x24401c, 0x305424, 24),
});

export const litGas = tile({
  name: 'lit gas',
  sound: 'kindling',
  description: 'About to explode.',
  mark: 'í',
  flags: Tile.harmful,
  after: { ticks: SHORTEST_WARNING, becomes: 'gasBlast' },
  look: {
    ...cloud('*:*.*', 0xffd060, 0x70480c, 0x8c3c10, 4),
    light: { colour: 0xffa030, radius: 3, intensity: 0.8 },
  },
});

export const gasBlast = tile({
  name: 'exploding gas',
  sound: 'explosion',
  description: 'Hurts, and sets burning.',
  mark: 'î',
  damage: 25,
  element: 'fire',
  every: { ticks: 6, run: spreadFire },
  after: { ticks: 12 },
  look: {
    ...cloud('#*%*#', 0xfff0a0, 0xd85810, 0xf89820, 3),
    light: { colour: 0xff9030, radius: 6, intensity: 2 },
  },
});

export const vent = tile({
  name: 'vent',
  description: `Lets out a cloud of gas every ${duration(VENT.period)}.`,
  mark: 'Q',
  every: {
    ticks: VENT.period,
    run(world, { x, y }) {
      if (isHeroWithin(world, VENT.range, { x: centreOf(x), y: centreOf(y) }))
        for (const cell of cellsBeside({ x, y }))
          coverTile(world, cell, 'driftingGas', VENT.cloud - 1);
    },
  },
  look: { small: ['nn'], large: [' .  ', '/nn\\'], colour: 0x90c050, glow: 0.7 },
});

export const geyser = tile({
  name: 'geyser',
  description: 'Stand on it, and it throws you high. It does the same to whatever follows you.',
  mark: 'Y',
  on: { tread: 'bubblingGeyser' },
  look: SPOUT,
});

export const bubblingGeyser = tile({
  name: 'geyser',
  sound: 'bubbling',
  description: 'About to throw whatever is on it.',
  mark: 'ò',
  after: { ticks: SHORTEST_WARNING, becomes: 'spoutingGeyser' },
  look: { ...SPOUT, small: ['oO', 'Oo'], large: ['.oO.', '_\\/_'], motion: 'rise', ticks: 4 },
});

export const spoutingGeyser = tile({
  name: 'geyser',
  sound: 'spout',
  description: 'Throws whatever is on it.',
  mark: 'ó',
  gives: 'wet',
  onTouch(_, actor) {
    if (isEnemy(actor) && (ENEMIES[actor.type].knockbackTaken === 0 || actor.lunge > 0)) return;
    if (isHero(actor)) launchUpward(actor);
    else if (isEnemy(actor)) actor.pursuit = null;
    actor.vy = GEYSER_SPEED;
  },
  after: { ticks: 30, becomes: 'geyser' },
  look: {
    ...SPOUT,
    small: ['||'],
    large: ['|:|:'],
    fill: 0x2060b0,
    above: { ...SPOUT, small: [':|'], large: ['\\::/', ':|:|'] },
  },
});
