// The numbers of the statuses, which charms quote too.

import { tiles } from '../../core/units.ts';
import type { Actor } from '../../engine/actors/actor.ts';
import { bestTierOf, isHero } from '../../engine/actors/hero.ts';

export const BURN = { damage: 3, period: 30 };
export const CHILL = { speed: 65, stacks: 3 };
export const ARC = { damage: 8, range: tiles(4), wetRange: tiles(6) };
export const POISON = { damage: 1, period: 45, stacks: 6 };
export const BLEED = { damage: 20, stacks: 4 };
/** In percent: the health under which a hit brings it on, and what it multiplies by. */
export const LAST_STAND = { below: 20, boost: 150 } as const;

/** A status that the player causes is multiplied by the tier of their best weapon, to keep pace. */
export const potencyOf = (causer: Actor | undefined): number =>
  causer && isHero(causer) ? bestTierOf(causer) : 1;

/** Percent of the harm of props and traps that the player takes. */
export const WARY = 50;
