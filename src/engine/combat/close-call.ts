// A dash that is begun just before an attack would land.

import { FEEL } from '../../physics/walker.ts';
import { enemyWithId } from '../actors/enemy.ts';
import type { Hero } from '../actors/hero.ts';
import { isHidden } from '../effects/stats.ts';
import { trigger } from '../effects/triggers.ts';
import { emitBy, type World } from '../world.ts';
import type { Hitbox } from './hitbox.ts';

/** The attack has to touch the player within so many ticks of the dash's start. */
const CLOSE_CALL_TICKS = 6;

/** That strike misses for good, and the dash and the weapon are ready again. Once a dash. */
export function rewardCloseCall(world: World, hero: Hero, hitbox: Hitbox): void {
  const { age, shape, struck, owner } = hitbox;
  const isFreshDash = hero.dashTicks > FEEL.dashTicks - CLOSE_CALL_TICKS && hero.dashCooldown > 0;
  // A blade or a cloud that has long been there is no surprise.
  const isSudden = shape === 'shot' || age < CLOSE_CALL_TICKS;
  if (!isFreshDash || !isSudden || hero.safe > 0 || isHidden(hero)) return;
  struck.push(hero.id);
  hero.dashCooldown = 0;
  hero.timers.cooldown = 0;
  emitBy(world, hero, { type: 'evade' });
  const striker = enemyWithId(world.enemies, owner);
  if (striker) trigger(world, striker, 'evaded', {});
}
