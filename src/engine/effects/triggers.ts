// Triggers never run where they are set off. They queue, and resolve in the aftermath, in order.
// One whose effect has ended by then lapses.
//
// Each knows its chain: the effects that led to it, by way of any hitboxes that they launched. An
// effect that is already in the chain stays quiet, so none can set itself off, and every chain ends.

import type { Actor } from '../actors/actor.ts';
import { hasEffect } from '../actors/actor.ts';
import type { EffectId } from '../ids.ts';
import type { World } from '../world.ts';
import type { Effect, Moment, TriggerDetails, Triggers } from './effect.ts';
import type { Source } from './stats.ts';
import { sourcesOf } from './stats.ts';

/** Without a limit, n effects that each strike on a hit would make n! hits of one. */
const LONGEST_CHAIN = 3;
/** These count however they came about: a sleeper wakes, a shield wears out, and a status takes its course. */
const SUFFERED: readonly Moment[] = ['hurt', 'block', 'afflicted'];

export function trigger<M extends Moment>(
  world: World,
  self: Actor,
  moment: M,
  details: TriggerDetails[M],
  chain = world.chain,
): void {
  if (chain.length >= LONGEST_CHAIN && !SUFFERED.includes(moment)) return;
  const { hit } = details as Partial<TriggerDetails['hit']>;
  for (const source of sourcesOf(self, hit?.owner === self.id ? hit.affix : null))
    if (!chain.includes(source.id)) enqueue(world, self, source, moment, details, chain);
}

export function enqueue<M extends Moment>(
  world: World,
  self: Actor,
  { id, level, owner, effect }: Source,
  moment: M,
  details: TriggerDetails[M],
  chain: readonly string[],
): void {
  const react = (effect as Effect).on[moment] as Triggers[M];
  if (!react) return;
  const context = { world, self, id, level, owner, ...details };
  // An enemy's kind and a weapon's affix are not held, and so cannot end.
  const canEnd = hasEffect(self, id as EffectId);
  const run = (): void => {
    if (!canEnd || hasEffect(self, id as EffectId)) react(context);
  };
  world.triggers.push({ chain: [...chain, id], run });
}

/** Runs the queue, with all that is added to it meanwhile. */
export function resolveTriggers(world: World): void {
  if (world.triggers.length === 0) return;
  for (const { chain, run } of world.triggers) {
    world.chain = chain;
    run();
  }
  world.triggers = [];
  world.chain = [];
}
