// What to sell and what to buy, one command at a time.

import { countOf } from '../content/loot/bag.ts';
import { isCharm } from '../content/loot/items.ts';
import { stockOf } from '../content/loot/shop.ts';
import { goodsOf, outcomeOf, whyNotBuy } from '../content/loot/trade.ts';
import { isKept, isThrown } from '../content/weapons/armoury.ts';
import type { Hero } from '../engine/actors/hero.ts';
import type { ItemId } from '../engine/ids.ts';
import type { Item, Offer, Stack } from '../engine/items.ts';
import type { World } from '../engine/world.ts';
import type { Command } from '../run/input.ts';
import { LAST_DEPTH } from '../run/route.ts';
import { worthOfCharm } from './choices.ts';
import type { Taste } from './taste.ts';

const CURES: readonly ItemId[] = ['health', 'regeneration'];
/** Until the last shop it turns the rest into gold, to put into weapons and charms. */
const ENOUGH_CURES = 2;

/** It looks for better wares only with this much gold to spare. */
const WORTH_A_REROLL = 110;
/** Percent by which a weapon must beat its best, to be bought before anything else. */
const GREAT_GAIN = 140;

/** The next trade, or null when the bot is done. */
export function nextTrade(world: World, hero: Hero, taste: Taste): Command | null {
  const curesShort = world.depth === LAST_DEPTH ? 1 : ENOUGH_CURES - curesOf(hero);
  const spare = hero.bag.find((stack) => isSpare(stack, taste, curesShort));
  if (spare) return { verb: 'sell', item: spare.item, tier: spare.tier };

  const wants = stockOf(world, hero).map((offer) =>
    whyNotBuy(hero, offer) ? 0 : wantFor(hero, offer, taste, curesShort),
  );
  const most = Math.max(0, ...wants);
  return most > 0 ? { verb: 'buy', offer: wants.indexOf(most) + 1 } : null;
}

function isSpare({ item }: Stack, taste: Taste, curesShort: number): boolean {
  if (isThrown(item)) return !taste.fightsWith(item);
  if (CURES.includes(item)) return curesShort < 0;
  return isKept(item) || item === 'speed';
}

const curesOf = ({ bag }: Hero): number => CURES.reduce((total, id) => total + countOf(bag, id), 0);

/** How much it wants an offer: the higher, the sooner, and never at 0. */
function wantFor(hero: Hero, offer: Offer, taste: Taste, curesShort: number): number {
  const goods = goodsOf(hero, offer);
  const worth = (weapon: Item): number => taste.worthOf(hero, weapon);
  const main = hero.slots.reduce((best, other) => (worth(other) > worth(best) ? other : best));
  const wantForWeapon = (weapon: Item): number => {
    if (worth(weapon) <= worth(main)) return 0;
    // The greater gain first, so that it does not buy one weapon and then a better.
    const gain = (100 * worth(weapon)) / Math.max(1, worth(main));
    return (gain >= GREAT_GAIN ? 8 : 2) + gain / 10_000;
  };
  if (goods.kind === 'reroll') return hero.gold - offer.price >= WORTH_A_REROLL ? 0.5 : 0;
  if (goods.kind === 'upgrade')
    return goods.weapon === main.item ? 7 : Number(taste.fightsWith(goods.weapon));
  if (goods.kind !== 'item') return wantForWeapon(outcomeOf(hero, goods));
  const { item } = goods;
  if (isCharm(item)) {
    const liking = worthOfCharm(hero, item, taste.school);
    return liking > 0 ? Math.min(6, 1 + liking / 2) : 0;
  }
  if (isThrown(item)) return Number(taste.fightsWith(item));
  if (isKept(item)) return wantForWeapon(goods);
  if (CURES.includes(item)) return curesShort > 0 ? 4 : 0;
  return item === 'speed' ? 0 : 2;
}
