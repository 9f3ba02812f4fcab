// A card is an accepted action: an attack, a throw, a potion, the shield or Invisibility.

import type { Hero } from '../../../../engine/actors/hero.ts';
import { dealDamage } from '../../../../engine/combat/damage.ts';
import type { Hit } from '../../../../engine/combat/hit.ts';
import { hitFrom } from '../../../../engine/combat/hit.ts';
import { addEffect } from '../../../../engine/effects/holding.ts';
import { whyForbidden } from '../../../../engine/encounters/course.ts';
import type { World } from '../../../../engine/world.ts';
import { emitBy } from '../../../../engine/world.ts';
import { TOO_MANY_CARDS } from './decision.ts';
import type { TurnRules } from './definition.ts';
import { tollOf } from './fight.ts';
import type { Fight } from './state.ts';

/** A winded player cannot attack until this many ticks into the next turn. */
const WINDED_INTO_TURN = 48;

export const tollHit = (amount: number): Hit => hitFrom('toll', amount, ['cost']);

export const isSilenced = (world: World): boolean => whyForbidden(world) === 'silenced';

/** The boss counts it, and takes its toll. */
export function countCard(world: World, hero: Hero, fight: Fight, rules: TurnRules): void {
  fight.cards++;
  if (tollOf(fight) > 0) dealDamage(world, hero, tollHit(tollOf(fight)));
  if (fight.cards >= TOO_MANY_CARDS && rules.countsCards) leaveWinded(world, hero, fight);
}

/** Silence covers at most two turns in four. Without this, a quick weapon would win in the other two. */
function leaveWinded(world: World, hero: Hero, { clock }: Fight): void {
  const { timers } = hero;
  timers.cooldown = Math.max(timers.cooldown, clock + WINDED_INTO_TURN);
  addEffect(hero, 'outOfBreath', { ticks: timers.cooldown });
  emitBy(world, hero, { type: 'winded' });
}
