// A blade that is held out below bounces its wielder off whatever it meets.

import { overlaps } from '../../physics/box.ts';
import { rebound } from '../../physics/walker.ts';
import type { Actor } from '../actors/actor.ts';
import type { Hero } from '../actors/hero.ts';
import { report } from '../actors/hero-turn.ts';
import type { World } from '../world.ts';
import { friendOf, heroWithId } from '../world.ts';
import type { Hitbox } from './hitbox.ts';
import { isBlade, spend } from './hitbox.ts';

/** The weapon is ready again within so many ticks, so that one bounce can lead to the next. */
const RECOVERY = 16;

const isPogoing = (hero: Hero, blade: Hitbox): boolean =>
  hero.pogoTicks > 0 && blade.owner === hero.id && blade.follows && isBlade(blade);

function bounce(world: World, hero: Hero): void {
  rebound(hero);
  hero.timers.cooldown = Math.min(hero.timers.cooldown, RECOVERY);
  report(world, hero, 'pogo');
}

/** For a hitbox that has just met an actor, whether or not it did harm. */
export function pogoOff(world: World, hitbox: Hitbox, target: Actor): void {
  const hero = heroWithId(world, hitbox.owner);
  if (hero && isPogoing(hero, hitbox) && target.y < hero.y) bounce(world, hero);
}

/** It does the friend no harm. */
export function pogoOffFriend(world: World, hero: Hero, active: readonly Hitbox[]): void {
  const friend = friendOf(world, hero);
  if (!friend || friend.y + friend.halfHeight > hero.y) return;
  if (active.some((blade) => isPogoing(hero, blade) && overlaps(blade, friend)))
    bounce(world, hero);
}

/** A shot that is bounced on is spent, unless it is one that nothing stops. */
export function pogoOffShots(world: World, hero: Hero, active: readonly Hitbox[]): void {
  const blades = active.filter((hitbox) => isPogoing(hero, hitbox));
  const shot = active.find(
    (other) =>
      other.shape === 'shot' &&
      other.mask & hero.team &&
      other.y < hero.y &&
      blades.some((blade) => overlaps(blade, other)),
  );
  if (!shot) return;
  shot.struck.push(hero.id);
  if (!shot.pierces) spend(shot);
  bounce(world, hero);
}
