// Taking an item: where it goes, and why it may be refused.

import { hasEffect } from '../../engine/actors/actor.ts';
import type { Player } from '../../engine/actors/player.ts';
import type { Refusal } from '../../engine/events.ts';
import type { ItemId, WeaponId } from '../../engine/ids.ts';
import type { Item } from '../../engine/items.ts';
import { itemOf } from '../../engine/items.ts';
import { wearCharm } from '../charms/charms.ts';
import { isKept, WEAPONS } from '../weapons/armoury.ts';
import type { Bag } from './bag.ts';
import { countOf } from './bag.ts';
import { capacityFor, ITEM_IDS, isCharm } from './items.ts';

const roomFor = ({ bag }: Player, item: ItemId): number => capacityFor(item) - countOf(bag, item);

export const hasRoomFor = (player: Player, { item }: Item): boolean => roomFor(player, item) > 0;

export function whyNotTake(player: Player, { item, tier }: Item): Refusal | null {
  if (isCharm(item) && hasEffect(player, item)) return 'alreadyOwned';
  return hasRoomFor(player, { item, tier }) ? null : 'tooManyShields';
}

/** A charm is worn, a weapon of a higher tier takes its slot, and all else goes in the bag. */
export function receive(player: Player, found: Item, count: number): void {
  const { item, tier } = found;
  const slot = isKept(item) ? WEAPONS[item].slot : -1;
  const old = player.slots[slot];
  if (isCharm(item)) wearCharm(player, item);
  else if (old && tier > old.tier) {
    putIn(player.bag, old, 1);
    player.slots[slot] = itemOf(found);
    if (player.weapon === old.item) player.weapon = item as WeaponId;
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
