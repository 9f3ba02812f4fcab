import { pickWeighted, type Random } from '../../core/random.ts';
import { requireAtLeast } from '../../engine/definitions.ts';
import type { ItemId } from '../../engine/ids.ts';
import type { ByTier, Item, Tier } from '../../engine/items.ts';
import { atTier, TIERS } from '../../engine/items.ts';
import { WEAPON_IDS } from '../weapons/armoury.ts';
import { POTION_IDS } from './potions.ts';

export interface Entry extends Item {
  weight: number;
}

export function entry(item: ItemId, tier: Tier, weight: number): Entry {
  requireAtLeast(0, item, { weight });
  return { item, tier, weight };
}

const TIER_WEIGHTS: ByTier = [60, 30, 10];

export const LOOT_TABLE: readonly Entry[] = [
  entry('shield', 1, 10),
  ...[...POTION_IDS, ...WEAPON_IDS].flatMap((item) =>
    TIERS.map((tier) => entry(item, tier, atTier(TIER_WEIGHTS, tier))),
  ),
];

export const FINE_LOOT = LOOT_TABLE.filter(({ tier }) => tier > 1);

export function rollItem(random: Random, table: readonly Entry[] = LOOT_TABLE): Item {
  const { item, tier } = pickWeighted(random, table, ({ weight }) => weight);
  return { item, tier };
}
