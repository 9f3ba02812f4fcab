import type { Hero } from '../../engine/actors/hero.ts';
import type { Refusal } from '../../engine/events.ts';
import type { ItemId, KeptWeaponId } from '../../engine/ids.ts';
import type { Goods, Item, Offer, Tier, Work } from '../../engine/items.ts';
import { emit, type World } from '../../engine/world.ts';
import { setUpgrade, useUp } from '../weapons/attacking.ts';
import { inSlotOf, instanceOf } from '../weapons/equipment.ts';
import { stackOf, stacksOf } from './bag.ts';
import { putInSlot } from './finds.ts';
import { receive, whyNotTake } from './inventory.ts';
import { bundleOf, sellPrice } from './items.ts';
import { reroll } from './shop.ts';

/** What an offer would give this player: work is done on whatever is in the slot that it names. */
export function goodsOf(player: Hero, { price: _, sold: __, ...goods }: Offer): Goods {
  if (!('weapon' in goods)) return goods;
  return { ...goods, weapon: inSlotOf(player, goods.weapon) as KeptWeaponId };
}

/** The weapon that the player would be left with. */
export function outcomeOf(player: Hero, work: Work): Item {
  const held = instanceOf(player, work.weapon) as Item;
  if (work.kind === 'temper') return { ...held, tier: Math.max(held.tier, work.tier) as Tier };
  return work.kind === 'reforge' ? { ...held, affix: work.affix } : held;
}

export function isNeedless(player: Hero, work: Work): boolean {
  if (work.kind === 'upgrade') return player.upgrades.includes(work.weapon);
  const [held, made] = [instanceOf(player, work.weapon), outcomeOf(player, work)];
  return made.tier === held?.tier && made.affix === held.affix;
}

export function whyNotBuy(player: Hero, offer: Offer): Refusal | null {
  const goods = goodsOf(player, offer);
  if (offer.sold) return 'noSuchOffer';
  if ('weapon' in goods && isNeedless(player, goods)) return 'alreadyOwned';
  const refusal = goods.kind === 'item' && whyNotTake(player, goods);
  if (refusal) return refusal;
  return player.gold < offer.price ? 'tooLittleGold' : null;
}

/** Offers are numbered from 1. */
export function buy(world: World, number: number): Refusal | null {
  const [player] = world.heroes;
  const offer = world.stock[number - 1];
  if (!world.level.merchant) return 'noShop';
  if (!offer) return 'noSuchOffer';
  const refusal = whyNotBuy(player, offer);
  if (refusal) return refusal;

  const [goods, { price }] = [goodsOf(player, offer), offer];
  player.gold -= price;
  offer.sold = true;
  emit(world, { type: 'buy', goods, price });
  if (goods.kind === 'reroll') reroll(world, price);
  else if (goods.kind === 'upgrade') setUpgrade(world, goods.weapon, true);
  else if (goods.kind === 'item') takeFromShop(world, goods);
  else putInSlot(player, outcomeOf(player, goods));
  return null;
}

/** Work that was done on the weapon that this one replaces is on offer again. */
function takeFromShop({ heroes: [player], stock }: World, bought: Item): void {
  receive(player, bought, bundleOf(bought.item));
  for (const offer of stock)
    if ('weapon' in offer && inSlotOf(player, offer.weapon) === bought.item) offer.sold = false;
}

/** Sells one from the bag: with no tier given, the lowest. */
export function sell(world: World, item: ItemId, tier?: Tier): Refusal | null {
  const [player] = world.heroes;
  const stack = tier ? stackOf(player.bag, item, tier) : stacksOf(player.bag, item)[0];
  if (!world.level.merchant) return 'noShop';
  if (!stack) return 'notCarried';
  const price = sellPrice(stack);
  player.gold += price;
  emit(world, { type: 'sell', item, tier: stack.tier, price });
  useUp(world, stack);
  return null;
}
