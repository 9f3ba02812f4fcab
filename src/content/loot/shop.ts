import { pick, type Random, sample } from '../../core/random.ts';
import type { ByTier, Item, Offer, Tier } from '../../engine/items.ts';
import { atTier } from '../../engine/items.ts';
import type { CharmId } from '../charms/charms.ts';
import { isKept, isThrown, KEPT_WEAPON_IDS, THROWN_WEAPON_IDS } from '../weapons/armoury.ts';
import { bundleOf, sellPrice } from './items.ts';
import { POTION_IDS, POTIONS } from './potions.ts';

const UPGRADE_PRICE = 60;
const WEAPON_PRICES: ByTier = [25, 80, 250];

/** Always more than the shop pays, so that no trade makes gold. */
function priceOf(item: Item): number {
  if (isThrown(item.item)) return sellPrice(item) * (bundleOf(item.item) + 1);
  return isKept(item.item) ? atTier(WEAPON_PRICES, item.tier) : 3 * sellPrice(item);
}

/** `tier` is that of the weapons on sale. */
export function stockShop(random: Random, tier: Tier, charms: readonly CharmId[]): Offer[] {
  const buffs = POTION_IDS.filter((id) => !POTIONS[id].isInstant);
  const items: Item[] = [
    { item: 'health', tier: 2 },
    { item: pick(random, buffs), tier: 2 },
    { item: 'shield', tier: 1 },
    ...THROWN_WEAPON_IDS.map((item): Item => ({ item, tier: 1 })),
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
