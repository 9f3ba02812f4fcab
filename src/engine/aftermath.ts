// The phase after the last blow of a tick. Triggers resolve and the dead are removed, by turns,
// until neither leads to more. It is the only phase in which enemies come and go.

import { dispose } from '../physics/disposal.ts';
import { about } from './actors/actor.ts';
import type { Enemy } from './actors/enemy.ts';
import { isSpent, spend } from './combat/hitbox.ts';
import { resolveTriggers, trigger } from './effects/triggers.ts';
import type { World } from './world.ts';
import { emit } from './world.ts';

const isDead = (enemy: Enemy): boolean => enemy.hp === 0;

/** Gives the enemies that died, in order. */
export function resolveAftermath(world: World): Enemy[] {
  const dead: Enemy[] = [];
  do {
    resolveTriggers(world);
    const before = dead.length;
    dispose(world.enemies, isDead, (enemy) => dead.push(enemy));
    for (const enemy of dead.slice(before)) countKill(world, enemy);
  } while (world.triggers.length > 0);
  dispose(world.hitboxes, isSpent);
  return dead;
}

/** The one meaning of a kill. Nothing dies twice, so each death may begin a new chain of triggers. */
function countKill(world: World, enemy: Enemy): void {
  world.player.kills++;
  emit(world, { type: 'kill', ...about(enemy) });
  for (const hitbox of world.hitboxes) {
    const unfinished = hitbox.follows || hitbox.carries || hitbox.age < 0 || enemy.fight !== null;
    if (hitbox.owner === enemy.id && unfinished) spend(hitbox);
  }
  trigger(world, world.player, 'kill', { other: enemy, hit: enemy.fatalHit });
  trigger(world, enemy, 'die', { hit: enemy.fatalHit });
}
