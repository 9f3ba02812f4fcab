import type { Tier } from '../weapons/weapon.ts';
import { ITEM_IDS, type Item, type ItemId } from './items.ts';

export interface Stack extends Item {
  count: number;
}

/** Potions, daggers, shields and spare weapons: in the order of ITEM_IDS, lowest tier first. */
export type Bag = Stack[];

export const stacksOf = (bag: Bag, id: ItemId): Stack[] => bag.filter((stack) => stack.item === id);

export const countOf = (bag: Bag, id: ItemId): number =>
  stacksOf(bag, id).reduce((total, stack) => total + stack.count, 0);

export const stackOf = (bag: Bag, id: ItemId, tier: Tier): Stack | undefined =>
  bag.find((stack) => stack.item === id && stack.tier === tier);

export const bestOf = (bag: Bag, id: ItemId): Stack | undefined =>
  bag.findLast((stack) => stack.item === id);

export function putIn(bag: Bag, { item, tier }: Item, count: number): void {
  const stack = stackOf(bag, item, tier);
  if (stack) stack.count += count;
  else {
    bag.push({ item, tier, count });
    bag.sort((a, b) => ITEM_IDS.indexOf(a.item) - ITEM_IDS.indexOf(b.item) || a.tier - b.tier);
  }
}

export function takeOne(bag: Bag, stack: Stack): void {
  if (--stack.count === 0) bag.splice(bag.indexOf(stack), 1);
}
