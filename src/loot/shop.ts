import { pick, type Random, sample } from '../core/random.ts';
import { KEPT_WEAPON_IDS, type KeptWeaponId } from '../weapons/armoury.ts';
import { atTier, type ByTier, type Tier } from '../weapons/weapon.ts';
import type { CharmId } from './charms.ts';
import { bundleOf, type Item, isWeapon, sellPrice } from './items.ts';
import { POTION_IDS } from './potions.ts';

export type Goods = ({ kind: 'item' } & Item) | { kind: 'upgrade'; weapon: KeptWeaponId };

/** A sold offer keeps its place, so that `buy N` always means the same thing. */
export type Offer = Goods & { price: number; sold: boolean };

const UPGRADE_PRICE = 60;
const WEAPON_PRICES: ByTier = [25, 80, 250];

/** Always more than the shop pays, so that no trade makes gold. */
function priceOf(item: Item): number {
  if (bundleOf(item.item) > 1) return sellPrice(item) * (bundleOf(item.item) + 1);
  return isWeapon(item.item) ? atTier(WEAPON_PRICES, item.tier) : 3 * sellPrice(item);
}

/** `tier` is that of the weapons on sale. */
export function stockShop(random: Random, tier: Tier, charms: readonly CharmId[]): Offer[] {
  const buffs = POTION_IDS.filter((id) => id !== 'health');
  const items: Item[] = [
    { item: 'health', tier: 2 },
    { item: pick(random, buffs), tier: 2 },
    { item: 'shield', tier: 1 },
    { item: 'dagger', tier: 1 },
    ...sample(random, KEPT_WEAPON_IDS, 2).map((item) => ({ item, tier })),
    ...charms.map((item): Item => ({ item, tier: 1 })),
  ];
  return [
    ...KEPT_WEAPON_IDS.map(
      (weapon): Offer => ({ kind: 'upgrade', weapon, price: UPGRADE_PRICE, sold: false }),
    ),
    ...items.map((item): Offer => ({ kind: 'item', ...item, price: priceOf(item), sold: false })),
  ];
}
