// A pool with no shore throws a hero back out, so that one slip costs one hurt.

import type { Point } from '../../core/units.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { pullTo } from '../../engine/combat/pull.ts';
import type { World } from '../../engine/world.ts';

/** Throws each hero whose feet have sunk below `surface` to the point that `shoreFor` gives. */
export function tossOut(world: World, surface: number, shoreFor: (hero: Hero) => Point): void {
  for (const hero of world.heroes) {
    const isSunk = hero.y - hero.halfHeight < surface && hero.vy <= 0 && hero.dashTicks === 0;
    if (isSunk && hero.hp > 0) pullTo(world, hero, shoreFor(hero));
  }
}
