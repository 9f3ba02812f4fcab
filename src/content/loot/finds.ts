// A kept weapon that is found, beside the one in its slot.

import type { Hero } from '../../engine/actors/hero.ts';
import type { WeaponId } from '../../engine/ids.ts';
import type { Item } from '../../engine/items.ts';
import { itemOf } from '../../engine/items.ts';
import type { AffixId } from '../affixes/affixes.ts';
import { AFFIXES } from '../affixes/affixes.ts';
import { isKept, WEAPONS } from '../weapons/armoury.ts';

/** Whether one weapon is all that another is. */
function isAsGoodAs(one: Item, other: Item): boolean {
  const gainsAffix = !other.affix && one.affix && !AFFIXES[one.affix as AffixId].hasPrice;
  const keepsAffix = one.affix === other.affix;
  return one.item === other.item && one.tier >= other.tier && Boolean(keepsAffix || gainsAffix);
}

export const rivalOf = ({ slots }: Hero, { item }: Item): Item | undefined =>
  isKept(item) ? slots[WEAPONS[item].slot] : undefined;

/** A `spare` adds nothing to what is held, and a `choice` is better in some ways only. Null for any other item. */
export function judgeFind(hero: Hero, found: Item): 'better' | 'spare' | 'choice' | null {
  const held = rivalOf(hero, found);
  if (!held) return null;
  if (isAsGoodAs(held, found)) return 'spare';
  return isAsGoodAs(found, held) ? 'better' : 'choice';
}

/** Puts a kept weapon in its slot, and gives back the one that was there. */
export function putInSlot(hero: Hero, found: Item): Item {
  const old = rivalOf(hero, found) as Item;
  hero.slots = hero.slots.map((held) => (held === old ? itemOf(found) : held));
  if (hero.weapon === old.item) hero.weapon = found.item as WeaponId;
  return old;
}
