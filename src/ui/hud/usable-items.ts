import { countOf } from '../../content/loot/bag.ts';
import { POTION_IDS, POTIONS } from '../../content/loot/potions.ts';
import { THROWN_WEAPON_IDS, WEAPONS } from '../../content/weapons/armoury.ts';
import { ticksLeftOf } from '../../engine/actors/actor.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import type { ItemId } from '../../engine/ids.ts';
import type { Colour } from '../../engine/looks.ts';
import type { Action } from '../../profile/bindings.ts';
import { Ink, inkOf } from '../palette.ts';

export interface UsableItem {
  id: ItemId | 'vanish' | 'menu';
  /** The short cut that uses it. */
  action: Action;
  name: string;
  /** Null for one that is never used up. */
  count: number | null;
  /** Ticks until it is ready. */
  wait: number;
  ink: Colour;
}

/** The potions, shields and throwables that the player has, and then Vanish and the way to the menu. */
export function usableItems(hero: Hero): UsableItem[] {
  const items: UsableItem[] = [];
  const offer = (item: ItemId, action: Action, name: string): void => {
    const count = countOf(hero.bag, item);
    if (count > 0) items.push({ id: item, action, name, count, wait: 0, ink: inkOf(item) });
  };
  for (const potion of POTION_IDS) offer(potion, potion, `${POTIONS[potion].name} potion`);
  offer('shield', 'shield', 'Shield');
  for (const thrown of THROWN_WEAPON_IDS) offer(thrown, 'throw', WEAPONS[thrown].name);
  const wait = ticksLeftOf(hero, 'vanishCooldown');
  return [
    ...items,
    { id: 'vanish', action: 'vanish', name: 'Vanish', count: null, wait, ink: Ink.magic },
    { id: 'menu', action: 'pause', name: 'Menu', count: null, wait: 0, ink: Ink.text },
  ];
}

/** The one that was chosen, or the first when there is none of that. */
export function chosenItem(hero: Hero, choice: UsableItem['id'] | null): UsableItem {
  const items = usableItems(hero);
  return items.find(({ id }) => id === choice) ?? (items[0] as UsableItem);
}
