import type { Hero } from '../../engine/actors/hero.ts';
import type { ItemId, KeptWeaponId, Refusal } from '../../engine/ids.ts';
import type { Goods, Item, Offer, Tier, Work } from '../../engine/items.ts';
import { emitBy, type World } from '../../engine/world.ts';
import { setUpgrade, useUp } from '../weapons/attacking.ts';
import { inSlotOf, instanceOf } from '../weapons/equipment.ts';
import { stackOf, stacksOf } from './bag.ts';
import { putInSlot } from './finds.ts';
import { receive, whyNotTake } from './inventory.ts';
import { bundleOf, sellPrice } from './items.ts';
import { reroll, stockOf } from './shop.ts';

/** What an offer would give this player: work is done on whatever is in the slot that it names. */
export function goodsOf(hero: Hero, { price: _, sold: __, ...goods }: Offer): Goods {
  if (!('weapon' in goods)) return goods;
  return { ...goods, weapon: inSlotOf(hero, goods.weapon) as KeptWeaponId };
}

/** The weapon that the player would be left with. */
export function outcomeOf(hero: Hero, work: Work): Item {
  const held = instanceOf(hero, work.weapon) as Item;
  if (work.kind === 'temper') return { ...held, tier: Math.max(held.tier, work.tier) as Tier };
  return work.kind === 'reforge' ? { ...held, affix: work.affix } : held;
}

export function isNeedless(hero: Hero, work: Work): boolean {
  if (work.kind === 'upgrade') return hero.upgrades.includes(work.weapon);
  const [held, made] = [instanceOf(hero, work.weapon), outcomeOf(hero, work)];
  return made.tier === held?.tier && made.affix === held.affix;
}

export function whyNotBuy(hero: Hero, offer: Offer): Refusal | null {
  const goods = goodsOf(hero, offer);
  if (offer.sold) return 'noSuchOffer';
  if ('weapon' in goods && isNeedless(hero, goods)) return 'alreadyOwned';
  const refusal = goods.kind === 'item' && whyNotTake(hero, goods);
  if (refusal) return refusal;
  return hero.gold < offer.price ? 'tooLittleGold' : null;
}

/** Offers are numbered from 1. */
export function buy(world: World, hero: Hero, number: number): Refusal | null {
  const offer = stockOf(world, hero)[number - 1];
  if (!world.level.merchant) return 'noShop';
  if (!offer) return 'noSuchOffer';
  const refusal = whyNotBuy(hero, offer);
  if (refusal) return refusal;

  const [goods, { price }] = [goodsOf(hero, offer), offer];
  hero.gold -= price;
  offer.sold = true;
  emitBy(world, hero, { type: 'buy', goods, price });
  if (goods.kind === 'reroll') reroll(world, hero, price);
  else if (goods.kind === 'upgrade') setUpgrade(world, hero, goods.weapon, true);
  else if (goods.kind === 'item') takeFromShop(world, hero, goods);
  else putInSlot(hero, outcomeOf(hero, goods));
  return null;
}

/** Work that was done on the weapon that this one replaces is on offer again. */
function takeFromShop(world: World, hero: Hero, bought: Item): void {
  receive(hero, bought, bundleOf(bought.item));
  for (const offer of stockOf(world, hero))
    if ('weapon' in offer && inSlotOf(hero, offer.weapon) === bought.item) offer.sold = false;
}

/** Sells one from the bag: with no tier given, the lowest. */
export function sell(world: World, hero: Hero, item: ItemId, tier?: Tier): Refusal | null {
  const stack = tier ? stackOf(hero.bag, item, tier) : stacksOf(hero.bag, item)[0];
  if (!world.level.merchant) return 'noShop';
  if (!stack) return 'notCarried';
  const price = sellPrice(stack);
  hero.gold += price;
  emitBy(world, hero, { type: 'sell', item, tier: stack.tier, price });
  useUp(world, hero, stack);
  return null;
}
