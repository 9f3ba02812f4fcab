// The item that the item button uses. The choice is the player's, and no part of the world.

import type { Hero } from '../../engine/actors/hero.ts';
import { chosenItem, type UsableItem, usableItems } from '../hud/usable-items.ts';

export class ItemChoice {
  #lastUsed: UsableItem['id'] | null = null;

  constructor(
    readonly hero: Hero,
    readonly shown: { item: UsableItem['id'] | null },
  ) {}

  next(): void {
    const ids = usableItems(this.hero).map(({ id }) => id);
    const { id } = chosenItem(this.hero, this.shown.item);
    this.shown.item = ids[(ids.indexOf(id) + 1) % ids.length] ?? null;
  }

  /** A key that is still held when one item runs out does not go on to spend the next. */
  take(isHeld: boolean): UsableItem | null {
    const item = chosenItem(this.hero, this.shown.item);
    if (isHeld && item.id !== this.#lastUsed) return null;
    this.#lastUsed = item.id;
    // Once the menu is closed, the button must be ready for a fight again.
    if (item.id === 'menu') this.shown.item = null;
    return item;
  }
}
