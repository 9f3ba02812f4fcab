import type { Player } from '../../engine/actors/player.ts';
import type { Refusal } from '../../engine/events.ts';
import type { ItemId } from '../../engine/ids.ts';
import type { Offer, Tier } from '../../engine/items.ts';
import { emit, type World } from '../../engine/world.ts';
import { setUpgrade, useUp } from '../weapons/attacking.ts';
import { stackOf, stacksOf } from './bag.ts';
import { receive, whyNotTake } from './inventory.ts';
import { bundleOf, sellPrice } from './items.ts';

export function whyNotBuy(player: Player, offer: Offer): Refusal | null {
  if (offer.sold) return 'noSuchOffer';
  if (offer.kind === 'upgrade' && player.upgrades.includes(offer.weapon)) return 'alreadyOwned';
  const refusal = offer.kind === 'item' && whyNotTake(player, offer);
  if (refusal) return refusal;
  return player.gold < offer.price ? 'tooLittleGold' : null;
}

/** Offers are numbered from 1. */
export function buy(world: World, number: number): Refusal | null {
  const { player } = world;
  const offer = world.stock[number - 1];
  if (!world.level.merchant) return 'noShop';
  if (!offer) return 'noSuchOffer';
  const refusal = whyNotBuy(player, offer);
  if (refusal) return refusal;

  const { price, sold: _, ...goods } = offer;
  player.gold -= price;
  offer.sold = true;
  emit(world, { type: 'buy', goods, price });
  if (offer.kind === 'upgrade') setUpgrade(world, offer.weapon, true);
  else receive(player, offer, bundleOf(offer.item));
  return null;
}

/** Sells one from the bag: with no tier given, the lowest. */
export function sell(world: World, item: ItemId, tier?: Tier): Refusal | null {
  const { player } = world;
  const stack = tier ? stackOf(player.bag, item, tier) : stacksOf(player.bag, item)[0];
  if (!world.level.merchant) return 'noShop';
  if (!stack) return 'notCarried';
  const price = sellPrice(stack);
  player.gold += price;
  emit(world, { type: 'sell', item, tier: stack.tier, price });
  useUp(world, stack);
  return null;
}
