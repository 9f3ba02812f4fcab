// Statuses whose level counts down as they are used.

import { type Actor, heldEffect } from '../../engine/actors/actor.ts';
import { addEffect, removeEffect } from '../../engine/effects/holding.ts';
import type { EffectId } from '../../engine/ids.ts';

export const SHIELD_HITS = 2;

/** Takes a level off a status, and ends it with the last. */
export function wearDown(actor: Actor, id: EffectId): void {
  const held = heldEffect(actor, id);
  if (held && held.level > 1) addEffect(actor, id, { ...held, level: held.level - 1 });
  else removeEffect(actor, id);
}
