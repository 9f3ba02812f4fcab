// Taking an item: where it goes, and why it may be refused.

import { hasEffect } from '../../engine/actors/actor.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import type { ItemId, Refusal } from '../../engine/ids.ts';
import type { Item } from '../../engine/items.ts';
import { itemOf } from '../../engine/items.ts';
import { wearCharm } from '../charms/charms.ts';
import { isKept, isThrown } from '../weapons/armoury.ts';
import { sidearmOf } from '../weapons/equipment.ts';
import type { Bag } from './bag.ts';
import { bestOf, countOf } from './bag.ts';
import { judgeFind, putInSlot } from './finds.ts';
import { capacityFor, ITEM_IDS, isCharm } from './items.ts';

const roomFor = ({ bag }: Hero, item: ItemId): number => capacityFor(item) - countOf(bag, item);

export const hasRoomFor = (hero: Hero, { item }: Item): boolean => roomFor(hero, item) > 0;

export function whyNotTake(hero: Hero, { item, tier }: Item): Refusal | null {
  if (isCharm(item) && hasEffect(hero, item)) return 'alreadyOwned';
  return hasRoomFor(hero, { item, tier }) ? null : 'tooManyShields';
}

/** A charm is worn, a weapon that is no mere spare takes its slot, and all else goes in the bag. */
export function receive(hero: Hero, found: Item, count: number): void {
  const { item } = found;
  // What is picked up does not push aside what the player has been throwing.
  if (isThrown(item)) hero.sidearm = bestOf(hero.bag, sidearmOf(hero)) ? sidearmOf(hero) : item;
  if (isCharm(item)) wearCharm(hero, item);
  else if (isKept(item) && judgeFind(hero, found) !== 'spare') {
    putIn(hero.bag, putInSlot(hero, found), 1);
    if (count > 1) putIn(hero.bag, found, count - 1);
  } else putIn(hero.bag, found, Math.min(count, roomFor(hero, item)));
}

function putIn(bag: Bag, found: Item, count: number): void {
  const stack = bag.find(
    ({ item, tier, affix }) => item === found.item && tier === found.tier && affix === found.affix,
  );
  if (stack) stack.count += count;
  else {
    bag.push({ ...itemOf(found), count });
    bag.sort((a, b) => ITEM_IDS.indexOf(a.item) - ITEM_IDS.indexOf(b.item) || a.tier - b.tier);
  }
}
