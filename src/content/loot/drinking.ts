import { percent } from '../../core/units.ts';
import { heldEffect } from '../../engine/actors/actor.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { heal, healingFor } from '../../engine/combat/damage.ts';
import { addEffect, effectsOfKind, removeEffect } from '../../engine/effects/holding.ts';
import { statOf } from '../../engine/effects/stats.ts';
import { trigger } from '../../engine/effects/triggers.ts';
import type { Refusal } from '../../engine/events.ts';
import type { Stack, Tier } from '../../engine/items.ts';
import { atTier } from '../../engine/items.ts';
import type { World } from '../../engine/world.ts';
import { emit } from '../../engine/world.ts';
import { useUp } from '../weapons/attacking.ts';
import { bestOf, stackOf, stacksOf } from './bag.ts';
import type { PotionId } from './potions.ts';
import { POTIONS } from './potions.ts';

/** The potions that are working on the player, as the summary and the HUD list them. */
export const buffsOf = (player: Hero): { potion: PotionId; tier: Tier; ticks: number }[] =>
  effectsOfKind(player, 'potion').map(({ id, level, ticks }) => ({
    potion: id as PotionId,
    tier: level as Tier,
    ticks,
  }));

/** The stack that `drink` takes when given no tier: the strongest, but no more healing than is needed. */
function potionToDrink(player: Hero, potion: PotionId): Stack | undefined {
  const { isInstant, strength } = POTIONS[potion];
  const enough = (stack: Stack): boolean =>
    healingFor(player, atTier(strength, stack.tier)) >= player.maxHp - player.hp;
  return (
    (isInstant ? stacksOf(player.bag, potion).find(enough) : undefined) ??
    bestOf(player.bag, potion)
  );
}

/** One buff a stat: the strongest wins, the same again refreshes it, and a weaker one is refused. */
export function drink(world: World, potion: PotionId, wanted?: Tier): Refusal | null {
  const [player] = world.heroes;
  const stack = wanted ? stackOf(player.bag, potion, wanted) : potionToDrink(player, potion);
  if (!stack) return 'notCarried';
  const { tier } = stack;
  const { isInstant, strength, lasts } = POTIONS[potion];
  if (isInstant) {
    if (player.hp === player.maxHp) return 'fullHealth';
    if (statOf(player, 'healing') === 0) return 'cannotHeal';
    heal(world, player, atTier(strength, tier));
  } else {
    if (tier < (heldEffect(player, potion)?.level ?? 0)) return 'weakerPotion';
    removeEffect(player, potion);
    addEffect(player, potion, { level: tier, ticks: percent(lasts, statOf(player, 'potionTime')) });
  }
  useUp(world, stack);
  emit(world, { type: 'drink', item: potion, tier });
  trigger(world, player, 'drink', {});
  return null;
}

/** What an amount of healing from rest comes to. Poison is cured first, so it does not count. */
export const restFor = (player: Hero, amount: number): number =>
  healingFor({ ...player, effects: player.effects.filter(({ id }) => id !== 'poisoned') }, amount);

/** What rest gives: an end to poison, and a percentage of the maximum health. */
export function cureAndHeal(world: World, share: number): void {
  const [player] = world.heroes;
  removeEffect(player, 'poisoned');
  heal(world, player, percent(player.maxHp, share));
}
