// What every kit can do besides attack.

import { hasEffect } from '../../engine/actors/actor.ts';
import { addEffect } from '../../engine/effects/holding.ts';
import type { Refusal } from '../../engine/events.ts';
import type { World } from '../../engine/world.ts';
import { emit } from '../../engine/world.ts';
import { bestOf } from '../loot/bag.ts';
import { SHIELD_HITS } from '../statuses/charges.ts';
import { useUp } from '../weapons/attacking.ts';

export function raiseShield(world: World): Refusal | null {
  const [player] = world.heroes;
  const stack = bestOf(player.bag, 'shield');
  if (hasEffect(player, 'shield')) return 'alreadyActive';
  if (!stack) return 'notCarried';
  useUp(world, stack);
  addEffect(player, 'shield', { level: SHIELD_HITS });
  emit(world, { type: 'shield' });
  return null;
}

export function turnInvisible(world: World): Refusal | null {
  const [player] = world.heroes;
  if (hasEffect(player, 'vanishCooldown')) return 'notReady';
  addEffect(player, 'vanish');
  addEffect(player, 'vanishCooldown');
  emit(world, { type: 'vanish' });
  return null;
}
