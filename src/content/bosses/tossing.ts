// How a boss and its arena throw a hero about.

import type { Point } from '../../core/units.ts';
import { facingOf } from '../../core/units.ts';
import type { Actor } from '../../engine/actors/actor.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { isAimingDown, isAirborne, isHero } from '../../engine/actors/hero.ts';
import type { Hit } from '../../engine/combat/hit.ts';
import { pullTo } from '../../engine/combat/pull.ts';
import type { World } from '../../engine/world.ts';
import { propel } from '../../physics/walker.ts';

const SHRUG = { speed: 280, ticks: 22 };

/** A boss that hangs out of reach flings off whoever bounces on it, or its head would be a safe perch. */
export function shrugOff(self: Actor, other: Actor | undefined, { tags }: Hit): void {
  if (other && isHero(other) && tags.includes('melee') && isAirborne(other) && isAimingDown(other))
    propel(other, facingOf(other.x - self.x, self.facing) * SHRUG.speed, SHRUG.ticks);
}

/**
 * A pool with no shore throws a hero back out, so that one slip costs one hurt. Each whose feet have
 * sunk below `surface` goes to the point that `shoreFor` gives.
 */
export function tossOut(world: World, surface: number, shoreFor: (hero: Hero) => Point): void {
  for (const hero of world.heroes) {
    const isSunk = hero.y - hero.halfHeight < surface && hero.vy <= 0 && hero.dashTicks === 0;
    if (isSunk && hero.hp > 0) pullTo(world, hero, shoreFor(hero));
  }
}
