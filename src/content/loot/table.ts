import { chance, pick, pickWeighted, type Random } from '../../core/random.ts';
import { requireAtLeast } from '../../engine/definitions.ts';
import type { ItemId } from '../../engine/ids.ts';
import type { ByTier, Item, Tier } from '../../engine/items.ts';
import { atTier, TIERS } from '../../engine/items.ts';
import { affixesFor } from '../affixes/affixes.ts';
import { isKept, SLOTS, weaponsOfSlot } from '../weapons/armoury.ts';
import { isWeapon } from './items.ts';
import { POTION_IDS } from './potions.ts';

export interface LootEntry extends Item {
  weight: number;
}

export function entry(item: ItemId, tier: Tier, weight: number): LootEntry {
  requireAtLeast(0, item, { weight });
  return { item, tier, weight };
}

const TIER_WEIGHTS: ByTier = [60, 30, 10];

export const LOOT_TABLE: readonly LootEntry[] = [
  entry('shield', 1, 10),
  ...[...POTION_IDS, ...SLOTS].flatMap((item) =>
    TIERS.map((tier) => entry(item, tier, atTier(TIER_WEIGHTS, tier))),
  ),
];

export const FINE_LOOT = LOOT_TABLE.filter(({ tier }) => tier > 1);

export function rollItem(random: Random, table: readonly LootEntry[] = LOOT_TABLE): Item {
  const { item, tier } = pickWeighted(random, table, ({ weight }) => weight);
  return { item, tier };
}

const AFFIX_CHANCE = 60;

/** The table names only a slot. This picks the weapon, and for a kept one perhaps an affix. */
export function withVariant<Find extends Item>(
  random: Random,
  find: Find,
  affixChance = AFFIX_CHANCE,
): Find {
  if (!isWeapon(find.item)) return find;
  const item = pick(random, weaponsOfSlot(find.item));
  if (!isKept(item) || !chance(random, affixChance)) return { ...find, item };
  return { ...find, item, affix: pick(random, affixesFor(item)) };
}
