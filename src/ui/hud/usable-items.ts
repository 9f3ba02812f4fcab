import { countOf } from '../../content/loot/bag.ts';
import { POTION_IDS, POTIONS } from '../../content/loot/potions.ts';
import { WEAPONS } from '../../content/weapons/armoury.ts';
import { sidearmOf } from '../../content/weapons/equipment.ts';
import { ticksLeftOf } from '../../engine/actors/actor.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import type { ItemId } from '../../engine/ids.ts';
import type { Colour } from '../../engine/looks.ts';
import type { Action } from '../input/keys.ts';
import { Ink, inkOf } from '../palette.ts';

export interface UsableItem {
  /** The short cut that uses it, which also tells it from the others. */
  action: Action;
  name: string;
  /** Null for one that is never used up. */
  count: number | null;
  /** Ticks until it is ready. */
  wait: number;
  ink: Colour;
}

/** The potions, shields and throwables that the player has, and then Vanish, which is always there. */
export function usableItems(player: Hero): UsableItem[] {
  const items: UsableItem[] = [];
  const offer = (item: ItemId, action: Action, name: string): void => {
    const count = countOf(player.bag, item);
    if (count > 0) items.push({ action, name, count, wait: 0, ink: inkOf(item) });
  };
  for (const potion of POTION_IDS) offer(potion, potion, `${POTIONS[potion].name} potion`);
  offer('shield', 'shield', 'Shield');
  const sidearm = sidearmOf(player);
  offer(sidearm, 'throw', WEAPONS[sidearm].name);
  const wait = ticksLeftOf(player, 'vanishCooldown');
  return [...items, { action: 'vanish', name: 'Vanish', count: null, wait, ink: Ink.magic }];
}

/** The one that was chosen, or the first when there is none of that. */
export function chosenItem(player: Hero, choice: Action | null): UsableItem {
  const items = usableItems(player);
  return items.find(({ action }) => action === choice) ?? (items[0] as UsableItem);
}
