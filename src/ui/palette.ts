import { isCharm, isPotion, isWeapon } from '../content/loot/items.ts';
import { POTIONS } from '../content/loot/potions.ts';
import { WEAPONS } from '../content/weapons/armoury.ts';
import { instanceOf } from '../content/weapons/equipment.ts';
import type { Hero } from '../engine/actors/hero.ts';
import { EFFECTS } from '../engine/effects/effect.ts';
import type { ItemId, WeaponId } from '../engine/ids.ts';
import type { Item } from '../engine/items.ts';
import type { Colour, ItemLook } from '../engine/looks.ts';

/** Colours by what they are for. In the world, a white background is the player's alone. */
export const Ink = {
  black: 0x000000,
  panel: 0x1a1a20,
  selected: 0x383842,
  faint: 0x6c6c76,
  dim: 0x9e9ea6,
  text: 0xd0d0d4,
  white: 0xffffff,
  gold: 0xffd23c,
  health: 0xf4545a,
  danger: 0xff4040,
  good: 0x87d787,
  shield: 0x5fd7ff,
  magic: 0xb48cff,
  fire: 0xff8c28,
  exit: 0x5fffff,
} as const;

const CHARM_LOOK: ItemLook = { icon: '<>', colour: 0xff87ff };
const SHIELD_LOOK: ItemLook = { icon: '()', colour: Ink.shield };

export function lookOfItem(item: ItemId): ItemLook {
  if (isWeapon(item)) return WEAPONS[item].look;
  if (isPotion(item)) return POTIONS[item].look;
  return isCharm(item) ? CHARM_LOOK : SHIELD_LOOK;
}

export const inkOf = (item: ItemId): Colour => lookOfItem(item).colour;

/** A weapon takes its affix's colour. */
export const inkOfFind = ({ item, affix }: Item): Colour =>
  (affix && EFFECTS[affix].look?.colour) ?? inkOf(item);

export function tintOfWeapon(hero: Hero, weapon: WeaponId): Colour | undefined {
  const affix = instanceOf(hero, weapon)?.affix;
  return affix && EFFECTS[affix].look?.colour;
}

/** A repeatable scatter for a position or a moment. The view never draws on the game's streams. */
export function noise(a: number, b: number): number {
  const mixed = Math.imul(a + 0x9e37, 0x85ebca6b) ^ Math.imul(b + 0x7f4a, 0xc2b2ae35);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> 12;
}

export const cycle = <T>(choices: ArrayLike<T>, index: number): T =>
  choices[Math.abs(index) % choices.length] as T;
