import { pickWeighted, type Random } from '../../core/random.ts';
import { WEAPON_IDS } from '../weapons/armoury.ts';
import { atTier, type ByTier, TIERS } from '../weapons/weapon.ts';
import type { Item } from './items.ts';
import { POTION_IDS } from './potions.ts';

export interface Entry extends Item {
  weight: number;
}

const TIER_WEIGHTS: ByTier = [60, 30, 10];

export const LOOT_TABLE: readonly Entry[] = [
  { item: 'shield', tier: 1, weight: 10 },
  ...[...POTION_IDS, ...WEAPON_IDS].flatMap((item) =>
    TIERS.map((tier) => ({ item, tier, weight: atTier(TIER_WEIGHTS, tier) })),
  ),
];

export function rollItem(random: Random, table: readonly Entry[] = LOOT_TABLE): Item {
  const { item, tier } = pickWeighted(random, table, (entry) => entry.weight);
  return { item, tier };
}
