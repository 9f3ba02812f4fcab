import { spend } from '../combat/hitbox.ts';
import type { World } from '../world.ts';
import { emit } from '../world.ts';
import { about } from './actor.ts';
import type { Enemy } from './enemy.ts';
import { isProp } from './enemy.ts';
import { isBoss } from './enemy-definition.ts';

const STAGGER_TICKS = 50;

/** Breaks an enemy's wind-up. A boss's cannot be broken, nor can a prop's fuse. */
export function interrupt(world: World, enemy: Enemy): void {
  if (enemy.windup === 0 || isBoss(enemy) || isProp(enemy)) return;
  stopAction(world, enemy);
  enemy.rest = STAGGER_TICKS;
  emit(world, { type: 'interrupt', ...about(enemy) });
}

/** Ends whatever it is in the middle of. Shots that it has already loosed fly on. */
export function stopAction(world: World, enemy: Enemy): void {
  for (const hitbox of world.hitboxes) {
    const isUnfinished = hitbox.follows || hitbox.carries || hitbox.age < 0;
    if (hitbox.owner === enemy.id && isUnfinished) spend(hitbox);
  }
  enemy.windup = 0;
  enemy.lunge = 0;
  enemy.pursuit = null;
}
