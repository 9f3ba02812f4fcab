// What happens when a hitbox meets an actor.

import type { Point } from '../../core/units.ts';
import { clamp, divide, facingOf, opposite, percent, tiles, whole } from '../../core/units.ts';
import { gapAcross } from '../../physics/box.ts';
import type { Actor } from '../actors/actor.ts';
import type { Enemy } from '../actors/enemy.ts';
import { enemyWithId, isEnemy, isProp } from '../actors/enemy.ts';
import { ENEMIES, isBoss } from '../actors/enemy-definition.ts';
import { canBeHit, isHero } from '../actors/hero.ts';
import { interrupt } from '../actors/interrupt.ts';
import { raiseAlarm } from '../actors/senses.ts';
import { isHidden } from '../effects/stats.ts';
import { bearerOf, partsOf } from '../encounters/members.ts';
import type { World } from '../world.ts';
import { heroWithId } from '../world.ts';
import { rewardCloseCall } from './close-call.ts';
import { dealDamage } from './damage.ts';
import type { Hit } from './hit.ts';
import type { Hitbox } from './hitbox.ts';
import { spend, tagsOf } from './hitbox.ts';
import { pogoOff } from './pogo.ts';
import { pullTo } from './pull.ts';

/** Ticks after a blow or a hazard in which the player takes no other, and an enemy no hazard. */
export const SAFE_TICKS = 40;

export function landBlow(world: World, hitbox: Hitbox, target: Actor): void {
  if (isHero(target) && (!canBeHit(target) || isHidden(target))) {
    rewardCloseCall(world, target, hitbox);
    return;
  }
  hitbox.struck.push(...idsOfBody(world, target));
  if (isEnemy(target)) provoke(world, hitbox, target);
  else spareFromRestOfAttack(world, target, hitbox);
  const hit = hitOf(hitbox, target);
  if (dealDamage(world, target, hit, hitbox.chain) > 0) {
    const push = whole(hit.direction * hitbox.knockback);
    if (isEnemy(target)) jolt(world, target, push, hitbox.heavy);
    else target.push = push;
  }
  pogoOff(world, hitbox, target);
  if (hitbox.knockback < 0 && !hitbox.heavy && isEnemy(target)) pullWielder(world, hitbox, target);
  if (!hitbox.pierces || stopsShot(target, hitbox)) spend(hitbox);
}

const stopsShot = (target: Actor, { shape, flight }: Hitbox): boolean =>
  shape === 'shot' && flight === 'stops' && isEnemy(target) && ENEMIES[target.type].stopsShots;

/** Parts that share their health are one body, which a strike hurts once. */
function idsOfBody(world: World, target: Actor): number[] {
  const bearer = bearerOf(world, target);
  const parts = isEnemy(bearer) ? partsOf(world, bearer) : [];
  return [bearer, ...parts.filter((part) => bearerOf(world, part) === bearer)].map(({ id }) => id);
}

/** The hit that a hitbox would deal a target. */
export function hitOf(
  hitbox: Hitbox,
  target: Actor,
  from: Point = { x: hitbox.originX, y: hitbox.originY },
): Hit {
  const { source, owner, affix, shape, tip } = hitbox;
  const damage = isAtTip(hitbox, target, from) ? percent(hitbox.damage, tip) : hitbox.damage;
  const travel = shape === 'shot' ? hitbox.vx : target.x - from.x;
  // From straight above or below, it counts as from the front.
  const direction = facingOf(travel, opposite(target.facing));
  const tags = tagsOf(hitbox);
  if (tags.includes('melee') && from.y - target.y > 2 * target.halfHeight) tags.push('overhead');
  return { amount: damage, source, owner, tags, direction, affix };
}

/** A blade's tip begins at this percent of its length. */
const TIP_FROM = 60;

const isAtTip = ({ reach }: Hitbox, { x, y }: Actor, from: Point): boolean =>
  Math.max(Math.abs(x - from.x), Math.abs(y - from.y)) >= percent(reach, TIP_FROM);

/**
 * An attack of many strikes hurts once, so the number that it showed is the number dealt. A blow that
 * an ordinary enemy has since begun to wind up is another attack.
 */
function spareFromRestOfAttack({ hitboxes, enemies }: World, hero: Actor, { owner }: Hitbox): void {
  const enemy = enemyWithId(enemies, owner);
  const untilNext = (enemy && !isBoss(enemy) && enemy.windup) || Number.POSITIVE_INFINITY;
  for (const other of hitboxes)
    if (other.owner === owner && -other.age < untilNext) other.struck.push(hero.id);
  hero.safe = Math.min(SAFE_TICKS, untilNext);
}

/** An enemy that takes no more than this percent of a knock is too heavy to pull. */
const HEAVIEST_PULLED = 40;
const ARMS_LENGTH = tiles(1.2);

function pullWielder(world: World, { owner, follows }: Hitbox, enemy: Enemy): void {
  const hero = heroWithId(world, owner);
  const isTooHeavy = !isProp(enemy) && ENEMIES[enemy.type].knockbackTaken <= HEAVIEST_PULLED;
  if (!hero || !follows || !isTooHeavy || gapAcross(hero, enemy) <= ARMS_LENGTH) return;
  const x = enemy.x - facingOf(enemy.x - hero.x, hero.facing) * (enemy.halfWidth + ARMS_LENGTH);
  pullTo(world, hero, {
    x,
    y: clamp(hero.y, enemy.y - enemy.halfHeight, enemy.y + enemy.halfHeight),
  });
}

function provoke(world: World, { owner }: Hitbox, enemy: Enemy): void {
  if (heroWithId(world, owner) && !isProp(enemy)) raiseAlarm(world, enemy);
}

function jolt(world: World, enemy: Enemy, force: number, isHeavy: boolean): void {
  if (!isProp(enemy)) enemy.hanging = false;
  if (isHeavy) interrupt(world, enemy);
  const push = percent(force, ENEMIES[enemy.type].knockbackTaken);
  if (push === 0) return;
  // An enemy that is winding up braces, or every light blow would push its attack out of range.
  enemy.push = enemy.windup > 0 && !isProp(enemy) ? divide(push, 2) : push;
  enemy.pursuit = null;
}
