import { isCharm, isPotion, isWeapon } from '../content/loot/items.ts';
import type { PotionId } from '../content/loot/potions.ts';
import type { ItemId, ZoneId } from '../engine/ids.ts';
import { WEAPON_ART } from './scene/weapon-art.ts';

/** Colours by what they are for. */
export const Ink = {
  black: 16,
  panel: 234,
  selected: 237,
  faint: 242,
  dim: 247,
  text: 252,
  white: 231,
  gold: 220,
  health: 203,
  danger: 196,
  warning: 52,
  flash: 160,
  good: 114,
  shield: 81,
  magic: 141,
  fire: 208,
  exit: 87,
} as const;

/** From unlit to brightly lit. */
export type Ramp = readonly [number, number, number, number, number];

export interface Surface {
  /** Pairs of glyphs, each a tile wide. A tile takes one by its position. */
  glyphs: string;
  ink: Ramp;
  paper: Ramp;
}

export interface ZoneLook {
  /** The top of the rock, its other faces, and the mass behind those. */
  floor: Surface;
  face: Surface;
  rock: { glyph: string; ink: number; paper: number };
  wood: Ramp;
  growth: Ramp;
  /** The colours that a pool cycles through. */
  pool: { ink: number; paper: readonly number[] };
  flame: readonly number[];
}

const flat = (colour: number): Ramp => [colour, colour, colour, colour, colour];

export const AIR: Ramp = [232, 233, 234, 235, 236];
export const SHADOW: Ramp = [235, 236, 238, 239, 241];
export const SCONCE: Ramp = flat(94);

export const ZONE_LOOKS: Record<ZoneId, ZoneLook> = {
  catacombs: {
    floor: { glyphs: '##', ink: [144, 144, 180, 222, 229], paper: [238, 238, 239, 239, 240] },
    face: { glyphs: '##', ink: [242, 242, 137, 137, 179], paper: flat(236) },
    rock: { glyph: '#', ink: 237, paper: 235 },
    wood: [137, 137, 173, 173, 179],
    growth: [59, 59, 65, 65, 101],
    pool: { ink: 226, paper: [160, 166, 202, 166] },
    flame: [220, 214, 226, 208],
  },
  grottoes: {
    floor: { glyphs: '""', ink: [71, 71, 77, 114, 157], paper: flat(22) },
    face: { glyphs: '%%', ink: [30, 30, 66, 73, 116], paper: flat(236) },
    rock: { glyph: '%', ink: 237, paper: 234 },
    wood: [101, 101, 143, 143, 186],
    growth: [22, 22, 28, 29, 35],
    pool: { ink: 230, paper: [70, 106, 112, 106] },
    flame: [87, 123, 51, 159],
  },
  furnace: {
    floor: { glyphs: '##', ink: [133, 133, 176, 212, 218], paper: flat(53) },
    face: { glyphs: '##', ink: [60, 60, 96, 132, 175], paper: flat(236) },
    rock: { glyph: '#', ink: 237, paper: 234 },
    wood: [103, 103, 146, 146, 182],
    growth: [59, 59, 95, 95, 131],
    pool: { ink: 227, paper: [160, 202, 208, 166] },
    flame: [213, 219, 207, 225],
  },
};

const POTION_INKS: Record<PotionId, number> = {
  health: Ink.health,
  damage: Ink.fire,
  speed: 227,
  regeneration: 120,
  resistance: 111,
};

const CHARM_INK = 213;

export function inkOf(item: ItemId): number {
  if (isWeapon(item)) return WEAPON_ART[item].ink;
  if (isPotion(item)) return POTION_INKS[item];
  return isCharm(item) ? CHARM_INK : Ink.shield;
}

/** A repeatable scatter for a position or a moment. The view never draws on the game's streams. */
export function noise(a: number, b: number): number {
  const mixed = Math.imul(a + 0x9e37, 0x85ebca6b) ^ Math.imul(b + 0x7f4a, 0xc2b2ae35);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 12;
}

export const cycle = <T>(choices: ArrayLike<T>, index: number): T =>
  choices[Math.abs(index) % choices.length] as T;
