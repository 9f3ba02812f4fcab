// An event is something on a floor that states its terms, and waits for an answer.

import type { Random } from '../../core/random.ts';
import type { Cell } from '../../core/units.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import type { Refusal } from '../../engine/ids.ts';
import type { Colour, Sheet, Sprite } from '../../engine/looks.ts';
import type { World } from '../../engine/world.ts';
import { collect } from '../loot/pickups.ts';
import { FINE_LOOT, rollItem, withVariant } from '../loot/table.ts';

export interface EventOption {
  /** Its terms, in full, with this world's numbers. */
  terms: (world: World, hero: Hero) => string;
  /** For the bot: whether it costs health or puts it at risk, or gives it back. */
  health?: 'risks' | 'restores';
  whyNot?: (world: World, hero: Hero) => Refusal | null;
  /** `random` follows from the seed and the depth alone. */
  take: (world: World, hero: Hero, site: Cell, random: Random) => void;
}

export interface FloorEvent {
  name: string;
  /** What its sign says, where that is more than its name. */
  sign?: (hero: Hero) => string;
  description: string;
  look: Sprite;
  options: Record<string, EventOption>;
  /** It offers the seed's three spare charms. A run meets only one such event. */
  offersSpareCharms?: boolean;
  /** No floor draws it, the codex does not list it, and the bot passes it by. */
  isSecret?: boolean;
  /** Runs as the player comes to its floor. */
  onArrive?: (world: World) => void;
}

export const floorEvent = (details: FloorEvent): FloorEvent => details;

export const costs =
  (gold: number) =>
  (_: World, hero: Hero): Refusal | null =>
    hero.gold < gold ? 'tooLittleGold' : null;

export function giveFineItems(world: World, hero: Hero, random: Random, count: number): void {
  for (let given = 0; given < count; given++)
    collect(world, hero, withVariant(random, rollItem(random, FINE_LOOT)));
}

/** An event's two drawings, lit in its own colour. */
export const litFigure = (colour: Colour, small: Sheet, large: Sheet): Sprite => ({
  colour,
  small,
  large,
  light: { colour, radius: 5, intensity: 2 },
});
