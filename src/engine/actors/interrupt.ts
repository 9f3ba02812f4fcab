import { spend } from '../combat/hitbox.ts';
import { trigger } from '../effects/triggers.ts';
import type { World } from '../world.ts';
import { emit } from '../world.ts';
import { about } from './actor.ts';
import type { Enemy } from './enemy.ts';
import { isProp } from './enemy.ts';
import { ENEMIES, isBoss } from './enemy-definition.ts';

const STAGGER_TICKS = { light: 50, heavy: 90 };
/** So that an attack of many strikes takes one point. */
const JARRED_TICKS = 36;

/**
 * A heavy blow or a shock takes a point of poise, and the last point staggers. A heavy can lose one
 * at any time, and others only as they wind up. A boss has none to lose, nor has a prop's fuse.
 */
export function interrupt(world: World, enemy: Enemy): void {
  const isHeavy = ENEMIES[enemy.type].rank === 'heavy';
  if (isBoss(enemy) || isProp(enemy) || enemy.poise === 0) return;
  if ((enemy.windup === 0 && !isHeavy) || world.tick < enemy.jarredUntil) return;
  enemy.jarredUntil = world.tick + JARRED_TICKS;
  if (--enemy.poise > 0) return;
  stopAction(world, enemy);
  enemy.rest = STAGGER_TICKS[isHeavy ? 'heavy' : 'light'];
  emit(world, { type: 'interrupt', ...about(enemy) });
  trigger(world, enemy, 'stagger', {});
}

/** Ends whatever it is in the middle of. Shots that it has already loosed fly on. */
export function stopAction(world: World, enemy: Enemy): void {
  for (const hitbox of world.hitboxes) {
    const isUnfinished = hitbox.follows || hitbox.carries || hitbox.age < 0;
    if (hitbox.owner === enemy.id && isUnfinished) spend(hitbox);
  }
  enemy.windup = 0;
  enemy.lunge = 0;
  enemy.blowsLeft = 0;
  enemy.pursuit = null;
}
