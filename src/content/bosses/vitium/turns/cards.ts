// A card is an accepted action: an attack, a throw, a potion, the shield or Invisibility.

import type { Hero } from '../../../../engine/actors/hero.ts';
import { FIRST_HERO } from '../../../../engine/actors/hero.ts';
import { dealDamage } from '../../../../engine/combat/damage.ts';
import type { Hit } from '../../../../engine/combat/hit.ts';
import { hitFrom } from '../../../../engine/combat/hit.ts';
import { whyForbidden } from '../../../../engine/encounters/course.ts';
import type { World } from '../../../../engine/world.ts';
import { cardsOf, tollOf } from './fight.ts';
import type { Fight } from './state.ts';

export const tollHit = (amount: number): Hit => hitFrom('toll', amount, ['cost']);

export const isSilenced = (world: World, hero: Hero): boolean =>
  whyForbidden(world, hero) === 'silenced';

/** The boss counts it, and takes its toll. */
export function countCard(world: World, hero: Hero, fight: Fight): void {
  fight[hero.id === FIRST_HERO ? 'cards' : 'partnersCards'] = cardsOf(fight, hero) + 1;
  if (tollOf(fight) > 0) dealDamage(world, hero, tollHit(tollOf(fight)));
}
