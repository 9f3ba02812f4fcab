// Pieces that statuses, traits and charms are made from.

import type { Point } from '../../core/units.ts';
import type { Actor } from '../../engine/actors/actor.ts';
import { hasEffect } from '../../engine/actors/actor.ts';
import { type Enemy, isEnemy } from '../../engine/actors/enemy.ts';
import { isBoss } from '../../engine/actors/enemy-definition.ts';
import { canBeHit, type Hero, isHero } from '../../engine/actors/hero.ts';
import { dealDamage } from '../../engine/combat/damage.ts';
import { hitFrom } from '../../engine/combat/hit.ts';
import type { Strike } from '../../engine/combat/strike.ts';
import { afflict } from '../../engine/effects/afflicting.ts';
import type { Holding, TriggerDetails } from '../../engine/effects/effect.ts';
import type { Clash, Modifier } from '../../engine/effects/modifiers.ts';
import { reshapes } from '../../engine/effects/modifiers.ts';
import { isHidden } from '../../engine/effects/stats.ts';
import type { EffectId, ElementId } from '../../engine/ids.ts';
import type { World } from '../../engine/world.ts';
import { actorWithId, emit } from '../../engine/world.ts';
import { isClear } from '../../physics/sweep.ts';
import { potencyOf } from './strengths.ts';

/** A pulse of damage that belongs to whoever caused the status. */
export function harmOverTime(
  { world, self, id, owner }: Holding,
  amount: number,
  element?: ElementId,
  potency = isHero(self) ? 1 : potencyOf(actorWithId(world, owner)),
): void {
  dealDamage(
    world,
    self,
    hitFrom(id, amount * potency, element ? ['overTime', element] : ['overTime'], owner),
  );
}

/** A trigger for `hit`. */
export const inflicts =
  (status: EffectId) =>
  ({ world, self, other }: Holding & TriggerDetails['hit']): void =>
    void afflict(world, other, status, self.id);

/** The living actors within a range of a point that no wall hides, nearest first. Props are left out. */
export function actorsAround(world: World, { x, y }: Point, range: number): Actor[] {
  const distance = (actor: Actor): number => Math.max(Math.abs(actor.x - x), Math.abs(actor.y - y));
  return [...world.heroes, ...world.enemies]
    .filter(
      (actor) =>
        actor.hp > 0 && distance(actor) <= range && isClear(world.level, x, y, actor.x, actor.y),
    )
    .sort((a, b) => distance(a) - distance(b));
}

/** Lightning from one point to an actor. A dash or a recent hit spares the player, as from a blow. */
export function arcTo(
  { world, id }: Holding,
  from: Point,
  target: Actor,
  amount: number,
  owner: number,
): void {
  if (isHero(target) && !canBeHit(target)) return;
  showArc(world, from, target);
  if (dealDamage(world, target, hitFrom(id, amount, ['overTime', 'shock'], owner)) > 0)
    afflict(world, target, 'shocked', owner);
}

export const showArc = (world: World, { x, y }: Point, to: Point): void =>
  emit(world, { type: 'arc', x, y, dx: to.x - x, dy: to.y - y });

/** A condition: the actor at the other end of the hit has this status. */
export const otherHas =
  (status: EffectId) =>
  (_: Actor, clash: Clash | undefined): boolean =>
    clash?.other !== undefined && hasEffect(clash.other, status);

/** A modifier that makes one change to every strike of an attack. */
export const eachStrike = (change: (strike: Strike) => Partial<Strike>): Modifier =>
  reshapes((strikes) => strikes.map((strike) => ({ ...strike, ...change(strike) })));

/** The nearest enemy in sight of a point that is hunting a hero, or would be if it could see them. */
export function nearestHunter(
  world: World,
  hero: Hero,
  from: Point,
  range: number,
): Actor | undefined {
  const isHunting = (enemy: Enemy): boolean =>
    enemy.alert > 0 || isBoss(enemy) || (isHidden(hero) && !hasEffect(enemy, 'asleep'));
  return actorsAround(world, from, range).find((other) => isEnemy(other) && isHunting(other));
}
