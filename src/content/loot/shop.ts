// What a shop stocks, and at what prices.

import type { Random } from '../../core/random.ts';
import { pick, sample, stream } from '../../core/random.ts';
import { hasEffect } from '../../engine/actors/actor.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { FIRST_HERO } from '../../engine/actors/hero.ts';
import type { ByTier, Goods, Item, Offer, Tier } from '../../engine/items.ts';
import { atTier } from '../../engine/items.ts';
import type { World } from '../../engine/world.ts';
import { affixesFor } from '../affixes/affixes.ts';
import type { CharmId } from '../charms/charms.ts';
import { CHARM_IDS } from '../charms/charms.ts';
import { dealOf } from '../charms/deal.ts';
import { isKept, isThrown, KEPT_SLOTS, THROWN_WEAPON_IDS } from '../weapons/armoury.ts';
import { bundleOf, isCharm, isPotion, sellPrice } from './items.ts';
import { POTION_IDS, POTIONS } from './potions.ts';
import { withVariant } from './table.ts';

const UPGRADE_PRICE = 60;
const WEAPON_PRICES: ByTier = [25, 80, 250];
const REFORGE_PRICE = 40;
export const REROLL_PRICE = { first: 10, rise: 10 };

/** Always more than the shop pays, so that no trade makes gold. */
function priceOf(item: Item): number {
  if (isThrown(item.item)) return sellPrice(item) * (bundleOf(item.item) + 1);
  if (isKept(item.item)) return atTier(WEAPON_PRICES, item.tier);
  // A few seconds' help should not cost more than a weapon.
  const isBrief = isPotion(item.item) && !POTIONS[item.item].isInstant;
  return (isBrief ? 2 : 3) * sellPrice(item);
}

const offerOf = (goods: Goods, price: number): Offer => ({ ...goods, price, sold: false });
const onSale = (item: Item): Offer => offerOf({ kind: 'item', ...item }, priceOf(item));

/** `tier` is that of the weapons on sale. The order is part of the interface: scripts say `buy N`. */
export function stockShop(random: Random, tier: Tier, charms: readonly CharmId[]): Offer[] {
  const buffs = POTION_IDS.filter((id) => !POTIONS[id].isInstant);
  const items: Item[] = [
    { item: 'health', tier: 2 },
    { item: pick(random, buffs), tier: 2 },
    { item: 'shield', tier: 1 },
    { item: 'dagger', tier: 1 },
    ...sample(random, KEPT_SLOTS, 2).map((item) => withVariant(random, { item, tier }, 100)),
    ...charms.map((item): Item => ({ item, tier: 1 })),
    { item: pick(random, THROWN_WEAPON_IDS.slice(1)), tier: (tier - 1) as Tier },
  ];
  return [
    ...KEPT_SLOTS.map((weapon) => offerOf({ kind: 'upgrade', weapon }, UPGRADE_PRICE)),
    ...items.map(onSale),
    ...KEPT_SLOTS.flatMap((weapon) => [
      offerOf({ kind: 'temper', weapon, tier }, atTier(WEAPON_PRICES, tier)),
      offerOf({ kind: 'reforge', weapon, affix: pick(random, affixesFor(weapon)) }, REFORGE_PRICE),
    ]),
    offerOf({ kind: 'reroll' }, REROLL_PRICE.first),
  ];
}

/** The merchant keeps a shelf for each hero, so that neither buys up or rerolls the other's wares. */
const shelfOf = (world: World, { id }: Hero): { stock: Offer[] } =>
  (id !== FIRST_HERO && world.pair) || world;

export const stockOf = (world: World, hero: Hero): Offer[] => shelfOf(world, hero).stock;

/** New weapons, charms and affixes, each in the place of one that is unsold. `price` was paid for it. */
export function reroll(world: World, hero: Hero, price: number): void {
  const { seed, depth } = world;
  const stock = stockOf(world, hero);
  const random = stream(seed, 'reroll', depth, price);
  // A charm that the run has yet to offer is kept for its altar, so those passed over come again.
  const { altars, shops, promised, spare } = dealOf(seed);
  const toCome = [...spare];
  for (const at of Object.keys({ ...altars, ...shops }).map(Number))
    if (at >= depth)
      toCome.push(...[altars[at], shops[at], promised[at]?.charms].flatMap((ids) => ids ?? []));
  const isNew = (id: CharmId): boolean =>
    !toCome.includes(id) &&
    !hasEffect(hero, id) &&
    !stock.some((offer) => offer.kind === 'item' && offer.item === id);
  const charms = sample(random, CHARM_IDS).filter(isNew);
  shelfOf(world, hero).stock = stock.map((offer) => {
    if (offer.kind === 'reroll') return offerOf(offer, price + REROLL_PRICE.rise);
    if (offer.sold) return offer;
    if (offer.kind === 'reforge') {
      const others = affixesFor(offer.weapon).filter((affix) => affix !== offer.affix);
      return { ...offer, affix: pick(random, others) };
    }
    if (offer.kind !== 'item') return offer;
    if (isCharm(offer.item)) return { ...offer, item: charms.pop() ?? offer.item };
    return isKept(offer.item) ? withVariant(random, offer, 100) : offer;
  });
}
