import type { ItemId } from '../../engine/ids.ts';
import type { Stack, Tier } from '../../engine/items.ts';

/** Potions, daggers, shields and spare weapons, each kind with its lowest tier first. */
export type Bag = Stack[];

export const stacksOf = (bag: Bag, id: ItemId): Stack[] => bag.filter((stack) => stack.item === id);

export const countOf = (bag: Bag, id: ItemId): number =>
  stacksOf(bag, id).reduce((total, stack) => total + stack.count, 0);

export const stackOf = (bag: Bag, id: ItemId, tier: Tier): Stack | undefined =>
  bag.find((stack) => stack.item === id && stack.tier === tier);

export const bestOf = (bag: Bag, id: ItemId): Stack | undefined =>
  bag.findLast((stack) => stack.item === id);

export function takeOne(bag: Bag, stack: Stack): void {
  if (--stack.count === 0) bag.splice(bag.indexOf(stack), 1);
}
