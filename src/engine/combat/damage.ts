// The one pipeline for all harm to all actors. It only lowers health: what follows from a death
// happens in the aftermath.

import type { Point } from '../../core/units.ts';
import { percent } from '../../core/units.ts';
import type { Actor } from '../actors/actor.ts';
import { about } from '../actors/actor.ts';
import type { Enemy } from '../actors/enemy.ts';
import { isEnemy, isProp } from '../actors/enemy.ts';
import { isMassive } from '../actors/enemy-definition.ts';
import type { Hero } from '../actors/hero.ts';
import { isElement, touchActor } from '../effects/afflicting.ts';
import { actorAfter, statOf } from '../effects/stats.ts';
import { trigger } from '../effects/triggers.ts';
import { bearerOf } from '../encounters/members.ts';
import type { World } from '../world.ts';
import { actorWithId, emit } from '../world.ts';
import type { Hit } from './hit.ts';
import { hitFrom } from './hit.ts';

/** How much armour a hit takes off. */
const CHIP = { light: 1, heavy: 3 } as const;

/**
 * What a hit would take from its target, now or `inTicks` from now, when some of its statuses will
 * have ended. 0 is a block. The HUD, the inspect screen and the bot all ask here.
 */
export function previewDamage(world: World, struck: Actor, hit: Hit, inTicks = 0): number {
  const target = bearerOf(world, struck);
  if (hit.tags.includes('cost')) return hit.amount;
  if (passesBy(target, hit)) return 0;
  if (hit.tags.includes('deadly') && isEnemy(target) && !isProp(target) && !isMassive(target))
    return target.hp;
  const attacker = actorWithId(world, hit.owner);
  const dealt = attacker
    ? percent(hit.amount, statOf(attacker, 'damageDealt', { hit, other: target }))
    : hit.amount;
  const later = actorAfter(target, inTicks);
  const taken = percent(dealt, statOf(later, 'damageTaken', { hit, other: attacker }));
  if (taken === 0 || hit.tags.includes('overTime')) return taken;
  return Math.max(1, taken - target.armour);
}

export const passesBy = (target: Actor, hit: Hit): boolean =>
  statOf(target, 'immunity', { hit, other: undefined }) > 0;

/** What an enemy's blow of this size would take from a hero. */
export const previewBlow = (
  world: World,
  hero: Hero,
  { id, type }: Enemy,
  amount: number,
  inTicks = 0,
): number => previewDamage(world, hero, hitFrom(type, amount, ['blow'], id), inTicks);

function armourAfter({ armour }: Actor, { tags }: Hit): number {
  if (tags.includes('overTime') || tags.includes('cost')) return armour;
  return Math.max(0, armour - (tags.includes('heavy') ? CHIP.heavy : CHIP.light));
}

/** How many such hits would kill the target. Infinity if they are blocked. */
export function hitsToKill(world: World, target: Actor, hit: Hit): number {
  const left = { ...target };
  let hits = 0;
  for (; left.hp > 0 && armourAfter(left, hit) < left.armour; hits++) {
    left.hp -= previewDamage(world, left, hit);
    left.armour = armourAfter(left, hit);
  }
  return left.hp > 0 ? hits + Math.ceil(left.hp / previewDamage(world, left, hit)) : hits;
}

/** Gives the damage dealt. `chain` is the effects that led to this hit, which it will not set off. */
export function dealDamage(world: World, struck: Actor, hit: Hit, chain = world.chain): number {
  const target = bearerOf(world, struck);
  if (target.hp === 0) return 0;
  const damage = previewDamage(world, target, hit);
  const isOverTime = hit.tags.includes('overTime');
  const attacker = isOverTime ? undefined : actorWithId(world, hit.owner);
  if (damage === 0 && (isOverTime || passesBy(target, hit))) return 0;
  if (damage === 0)
    emit(world, { type: 'block', by: hit.source, ...about(target), ...dealerOf(world, hit) });
  else wound(world, target, hit, damage, struck);
  trigger(world, target, damage > 0 ? 'hurt' : 'block', { other: attacker, hit, damage }, chain);
  if (attacker)
    trigger(world, attacker, damage > 0 ? 'hit' : 'blocked', { other: target, hit, damage }, chain);
  if (damage > 0)
    for (const tag of hit.tags)
      if (isElement(tag) && !isOverTime) touchActor(world, target, tag, hit.owner, chain);
  return damage;
}

const dealerOf = ({ pair }: World, { owner }: Hit) => pair && { dealer: owner };

function wound(world: World, target: Actor, hit: Hit, damage: number, { x, y }: Point): void {
  const { source, tags } = hit;
  const left = Math.max(statOf(target, 'lowestHp'), target.hp - damage);
  if (isEnemy(target) && !isProp(target))
    world.dealt[source] = (world.dealt[source] ?? 0) + target.hp - left;
  target.hp = left;
  target.armour = armourAfter(target, hit);
  const heavy = tags.includes('heavy');
  emit(world, {
    type: 'hit',
    ...about(target),
    x,
    y,
    damage,
    by: source,
    heavy,
    tags,
    ...dealerOf(world, hit),
  });
  if (target.hp > 0) return;
  if (isEnemy(target)) target.fatalHit = hit;
  else world.cause = source;
}

/** What an amount of healing comes to for an actor. */
export const healingFor = (actor: Actor, amount: number): number =>
  percent(amount, statOf(actor, 'healing'));

export function heal(world: World, actor: Actor, most: number): void {
  const amount = Math.min(healingFor(actor, most), actor.maxHp - actor.hp);
  if (amount === 0 || actor.hp === 0) return;
  actor.hp += amount;
  emit(world, { type: 'heal', ...about(actor), amount });
}
