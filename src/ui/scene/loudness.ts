// The order of loudness: which of two things gets a cell, and the backgrounds that tell them apart.
import { clamp } from '../../core/units.ts';
import type { Colour } from '../../engine/looks.ts';
import { brightnessOf, DANGER, dimmed, hueOf, ofHue, saturationOf, withLuma } from '../colour.ts';
import { Ink } from '../palette.ts';

/** Quietest first. Danger is not here, since it is a ground: it shows under all but a creature. */
export const Loudness = {
  terrain: 0,
  /** Sparks, trails and the player's own blasts. They keep off footing and danger too. */
  particle: 1,
  /** Machines, loot, chests, altars and exits. */
  thing: 2,
  label: 3,
  /** A giant is a creature so large that a fight goes on in front of it, so danger shows at its feet. */
  giantsFeet: 4,
  giant: 5,
  ownStrike: 6,
  prop: 7,
  hostileBlade: 8,
  creature: 9,
  heldWeapon: 10,
  hostileShot: 11,
  hero: 12,
} as const;
export type Loudness = (typeof Loudness)[keyof typeof Loudness];

/** Whether its own background shows, even in danger. */
export const keepsItsPlate = (loudness: number): boolean =>
  loudness === Loudness.giant || loudness > Loudness.prop;

export const HERO_PLATE = Ink.white;
export const PARTNER_PLATE = 0x60f0f0;

/** The red grounds: of the way that a leap or a lob will take, of a strike that is some way off, and of one that is landing. */
export const RED = { flight: 0x540e14 | DANGER, early: 0x741018 | DANGER, now: 0xa8141c | DANGER };

/** The hues that will not be taken for red, in degrees. */
const SAFE_HUES = { from: 28, to: 315 };
const safeHueOf = (colour: Colour): number => clamp(hueOf(colour), SAFE_HUES.from, SAFE_HUES.to);

/** The nearest colour that a background may have without meaning danger. */
export const notRed = (colour: Colour): Colour =>
  dimmed(ofHue(safeHueOf(colour), saturationOf(colour)), brightnessOf(colour) / 255);

/** The luma of a plate. */
export const PLATE = { thing: 48, prop: 54, giant: 68, creature: 88, poised: 110, struck: 140 };

/** What a body of this colour is filled with. It is never grey, as rock is. */
export const plateOf = (colour: Colour, luma: number): Colour =>
  withLuma(ofHue(safeHueOf(colour), clamp(1.5 * saturationOf(colour), 0.55, 0.9)), luma);
