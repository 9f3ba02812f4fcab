// What a run keeps once a second hero has joined it. The rules are in run/.

import type { Hero } from './actors/hero.ts';
import type { Offer } from './items.ts';

export interface Pair {
  /** While the second hero is out of the world, where nothing can touch them. */
  absence: Absence | null;
  /** What the shop has for the second hero. The world's own `stock` is the first's. */
  stock: Offer[];
  /** An exit that a hero has used, and the ticks until it takes both. */
  departure: { exit: number; by: number; ticks: number } | null;
}

export interface Absence {
  hero: Hero;
  /** The tick and depth at which they went, and whether the run has since left that floor. */
  tick: number;
  depth: number;
  isBehind: boolean;
}
