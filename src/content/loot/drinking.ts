import { percent } from '../../core/units.ts';
import { heldEffect } from '../../engine/actors/actor.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { heal, healingFor } from '../../engine/combat/damage.ts';
import { addEffect, effectsOfKind, removeEffect } from '../../engine/effects/holding.ts';
import { statOf } from '../../engine/effects/stats.ts';
import { trigger } from '../../engine/effects/triggers.ts';
import type { Refusal } from '../../engine/ids.ts';
import type { Stack, Tier } from '../../engine/items.ts';
import { atTier } from '../../engine/items.ts';
import type { World } from '../../engine/world.ts';
import { emitBy } from '../../engine/world.ts';
import { useUp } from '../weapons/attacking.ts';
import { bestOf, stackOf, stacksOf } from './bag.ts';
import type { PotionId } from './potions.ts';
import { POTIONS } from './potions.ts';

/** The potions that are working on the player, as the summary and the HUD list them. */
export const buffsOf = (hero: Hero): { potion: PotionId; tier: Tier; ticks: number }[] =>
  effectsOfKind(hero, 'potion').map(({ id, level, ticks }) => ({
    potion: id as PotionId,
    tier: level as Tier,
    ticks,
  }));

/** The stack that `drink` takes when given no tier: the strongest, but no more healing than is needed. */
function potionToDrink(hero: Hero, potion: PotionId): Stack | undefined {
  const { isInstant, strength } = POTIONS[potion];
  const enough = (stack: Stack): boolean =>
    healingFor(hero, atTier(strength, stack.tier)) >= hero.maxHp - hero.hp;
  return (
    (isInstant ? stacksOf(hero.bag, potion).find(enough) : undefined) ?? bestOf(hero.bag, potion)
  );
}

/** One buff a stat: the strongest wins, the same again refreshes it, and a weaker one is refused. */
export function drink(world: World, hero: Hero, potion: PotionId, wanted?: Tier): Refusal | null {
  const stack = wanted ? stackOf(hero.bag, potion, wanted) : potionToDrink(hero, potion);
  if (!stack) return 'notCarried';
  const { tier } = stack;
  const { isInstant, strength, lasts } = POTIONS[potion];
  if (isInstant) {
    if (hero.hp === hero.maxHp) return 'fullHealth';
    if (statOf(hero, 'healing') === 0) return 'cannotHeal';
    heal(world, hero, atTier(strength, tier));
  } else {
    if (tier < (heldEffect(hero, potion)?.level ?? 0)) return 'weakerPotion';
    removeEffect(hero, potion);
    addEffect(hero, potion, { level: tier, ticks: percent(lasts, statOf(hero, 'potionTime')) });
  }
  useUp(world, hero, stack);
  emitBy(world, hero, { type: 'drink', item: potion, tier });
  trigger(world, hero, 'drink', {});
  return null;
}

/** What an amount of healing from rest comes to. Poison is cured first, so it does not count. */
export const restFor = (hero: Hero, amount: number): number =>
  healingFor({ ...hero, effects: hero.effects.filter(({ id }) => id !== 'poisoned') }, amount);

/** What rest gives: an end to poison, and a percentage of the maximum health. */
export function cureAndHeal(world: World, hero: Hero, share: number): void {
  removeEffect(hero, 'poisoned');
  heal(world, hero, percent(hero.maxHp, share));
}
