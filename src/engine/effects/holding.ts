// Gaining, keeping and losing effects.

import type { Actor, HeldEffect } from '../actors/actor.ts';
import { hasEffect, heldEffect } from '../actors/actor.ts';
import type { EffectId } from '../ids.ts';
import type { World } from '../world.ts';
import type { EffectDefinition } from './effect.ts';
import { EFFECTS } from './effect.ts';
import { pulsingOn, sourceOf, statOf } from './stats.ts';
import { enqueue } from './triggers.ts';

type Terms = Partial<Pick<HeldEffect, 'level' | 'ticks' | 'owner'>>;

/** Gives an actor an effect. One that it already has keeps its rhythm, and takes the new terms. */
export function addEffect(actor: Actor, id: EffectId, terms: Terms = {}): HeldEffect {
  const { level = 1, ticks = EFFECTS[id].lasts, owner = actor.id } = terms;
  const old = heldEffect(actor, id);
  if (old?.level === level && old.owner === owner) {
    old.ticks = ticks;
    return old;
  }
  const held = { id, level, ticks, age: old?.age ?? 0, counter: old?.counter ?? 0, owner };
  const { effects } = actor;
  replaceEffects(actor, old ? effects.with(effects.indexOf(old), held) : [...effects, held]);
  return held;
}

export function removeEffect(actor: Actor, id: EffectId): void {
  if (hasEffect(actor, id))
    replaceEffects(
      actor,
      actor.effects.filter((held) => held.id !== id),
    );
}

/** Health that comes with a higher maximum is gained too. A lower maximum never kills. */
function replaceEffects(actor: Actor, effects: readonly HeldEffect[]): void {
  const before = statOf(actor, 'maxHp');
  actor.effects = effects;
  const gain = statOf(actor, 'maxHp') - before;
  actor.maxHp = Math.max(1, actor.maxHp + gain);
  if (actor.hp > 0) actor.hp = Math.min(actor.maxHp, actor.hp + Math.max(0, gain));
}

export const effectsOfKind = (actor: Actor, kind: EffectDefinition['kind']): HeldEffect[] =>
  actor.effects.filter(({ id }) => EFFECTS[id].kind === kind && !EFFECTS[id].isTimer);

/** Queues the `pulse` of each effect whose period has come round. */
export function pulseEffects(world: World): void {
  // The charms of one who is down do not fight on beside their friend.
  for (const hero of world.heroes) if (hero.hp > 0 || !world.pair) pulse(world, hero);
  for (const enemy of world.enemies) if (enemy.effects.length > 0) pulse(world, enemy);
  for (const prop of world.props) if (prop.effects.length > 0) pulse(world, prop);
}

function pulse(world: World, actor: Actor): void {
  for (const { held, period } of pulsingOn(actor)) {
    if (++held.age % period === 0)
      enqueue(world, actor, sourceOf(held.id, held.level, held.owner), 'pulse', {}, []);
  }
}

export function expireEffects({ heroes, enemies, props }: World): void {
  for (const hero of heroes) expire(hero);
  for (const enemy of enemies) if (enemy.effects.length > 0) expire(enemy);
  for (const prop of props) if (prop.effects.length > 0) expire(prop);
}

function expire(actor: Actor): void {
  for (const held of actor.effects)
    if (held.ticks > 0 && --held.ticks === 0) removeEffect(actor, held.id);
}
