// Taking an item: where it goes, and why it may be refused.

import { hasEffect } from '../../engine/actors/actor.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import type { Refusal } from '../../engine/events.ts';
import type { ItemId } from '../../engine/ids.ts';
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

export const hasRoomFor = (player: Hero, { item }: Item): boolean => roomFor(player, item) > 0;

export function whyNotTake(player: Hero, { item, tier }: Item): Refusal | null {
  if (isCharm(item) && hasEffect(player, item)) return 'alreadyOwned';
  return hasRoomFor(player, { item, tier }) ? null : 'tooManyShields';
}

/** A charm is worn, a weapon that is no mere spare takes its slot, and all else goes in the bag. */
export function receive(player: Hero, found: Item, count: number): void {
  const { item } = found;
  // What is picked up does not push aside what the player has been throwing.
  if (isThrown(item))
    player.sidearm = bestOf(player.bag, sidearmOf(player)) ? sidearmOf(player) : item;
  if (isCharm(item)) wearCharm(player, item);
  else if (isKept(item) && judgeFind(player, found) !== 'spare') {
    putIn(player.bag, putInSlot(player, found), 1);
    if (count > 1) putIn(player.bag, found, count - 1);
  } else putIn(player.bag, found, Math.min(count, roomFor(player, item)));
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
