// What every kit can do besides attack.

import { hasEffect } from '../../engine/actors/actor.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { addEffect } from '../../engine/effects/holding.ts';
import type { Refusal } from '../../engine/ids.ts';
import type { World } from '../../engine/world.ts';
import { emitBy } from '../../engine/world.ts';
import { bestOf } from '../loot/bag.ts';
import { SHIELD_HITS } from '../statuses/charges.ts';
import { useUp } from '../weapons/attacking.ts';

export function raiseShield(world: World, hero: Hero): Refusal | null {
  const stack = bestOf(hero.bag, 'shield');
  if (hasEffect(hero, 'shield')) return 'alreadyActive';
  if (!stack) return 'notCarried';
  useUp(world, hero, stack);
  addEffect(hero, 'shield', { level: SHIELD_HITS });
  emitBy(world, hero, { type: 'shield' });
  return null;
}

export function turnInvisible(world: World, hero: Hero): Refusal | null {
  if (hasEffect(hero, 'vanishCooldown')) return 'notReady';
  addEffect(hero, 'vanish');
  addEffect(hero, 'vanishCooldown');
  emitBy(world, hero, { type: 'vanish' });
  return null;
}
