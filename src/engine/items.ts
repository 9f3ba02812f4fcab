// Belongings, as the world holds them. Their rules are in content/loot and content/weapons.

import type { Cell } from '../core/units.ts';
import type { Body } from '../physics/body.ts';
import type { EffectId, ItemId, KeptWeaponId } from './ids.ts';

export type Tier = 1 | 2 | 3;
export const TIERS: readonly Tier[] = [1, 2, 3];
export type ByTier = readonly [number, number, number];
export const atTier = (values: ByTier, tier: number): number => values[tier - 1] as number;

/** One instance of a definition. What has no tiers is of tier 1. */
export interface Item {
  item: ItemId;
  tier: Tier;
  /** An effect that acts on this weapon's blows alone. */
  affix?: EffectId;
}

export interface Stack extends Item {
  count: number;
}

/** Something that waits to be taken. Once it has a body, its cell follows that. */
export interface Lying extends Cell {
  body?: Body;
}

/** An item that lies on the ground. */
export interface Loot extends Item, Lying {}

export interface Chest extends Lying {
  contents: Item;
  gold: number;
}

/** Work on a weapon. On an offer, `weapon` names a slot, and means whatever is in it. */
export type Work = { weapon: KeptWeaponId } & (
  | { kind: 'upgrade' }
  | { kind: 'temper'; tier: Tier }
  | { kind: 'reforge'; affix: EffectId }
);

export type Goods = ({ kind: 'item' } & Item) | Work | { kind: 'reroll' };

/** A sold offer keeps its place, so that `buy N` always means the same thing. */
export type Offer = Goods & { price: number; sold: boolean };

/** The item alone, without the count, place or price that it came with. */
export const itemOf = ({ item, tier, affix }: Item): Item =>
  affix ? { item, tier, affix } : { item, tier };
