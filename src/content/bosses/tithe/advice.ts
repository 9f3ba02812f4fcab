import { tiles } from '../../../core/units.ts';
import { hasEffect, Team } from '../../../engine/actors/actor.ts';
import type { Enemy } from '../../../engine/actors/enemy.ts';
import { ENEMIES } from '../../../engine/actors/enemy-definition.ts';
import type { Hero } from '../../../engine/actors/hero.ts';
import type { World } from '../../../engine/world.ts';
import type { Advice } from '../boss.ts';
import { HOOK } from './arena.ts';
import { FULL_TILT, loadsOn, overPan, panOn, sacksOn, sideOf } from './scales.ts';

const AT_HAND = tiles(2.5);

/** Throw all that is on your pan. Strike while it is overdrawn, but stop short of a load that would sink you. */
export function advise(world: World, self: Enemy, hero: Hero): Advice {
  const side = sideOf(hero);
  const pan = panOn(world, side);
  const holdsBack = sacksOn(world, side) >= FULL_TILT - 1;
  if (hasEffect(self, 'overdrawn') && !holdsBack)
    return { place: { x: overPan(pan, HOOK.x), y: hero.y }, throwAt: HOOK };
  const [nearest] = loadsOn(world, side)
    .filter(
      ({ type, windup, team }) => team === Team.foes || (ENEMIES[type].isPortable && windup === 0),
    )
    .sort((a, b) => Math.abs(a.x - hero.x) - Math.abs(b.x - hero.x));
  if (nearest?.team === Team.foes)
    return Math.abs(nearest.x - hero.x) > AT_HAND
      ? { place: nearest, throwAt: HOOK }
      : { throwAt: HOOK };
  // The second hero does not sink a friend on the other pan.
  const [first] = world.heroes;
  if (first.hp > 0 && sideOf(first) !== side) return { place: pan, holdsBack };
  return { place: nearest ?? pan, lift: nearest, throwAt: HOOK, holdsBack };
}
