// The phase after the last blow of a tick. Triggers resolve and the dead are removed, by turns,
// until neither leads to more. It is the only phase in which enemies come and go.

import { dispose } from '../physics/disposal.ts';
import { about, NOBODY } from './actors/actor.ts';
import type { Enemy } from './actors/enemy.ts';
import { isMinion, isProp } from './actors/enemy.ts';
import { isBoss } from './actors/enemy-definition.ts';
import { stopAction } from './actors/interrupt.ts';
import { killerOf } from './actors/targets.ts';
import { isSpent, spend } from './combat/hitbox.ts';
import { resolveTriggers, trigger } from './effects/triggers.ts';
import { partsOf } from './encounters/members.ts';
import type { World } from './world.ts';
import { emit } from './world.ts';

const isDead = (enemy: Enemy): boolean => enemy.hp === 0;

/** Gives the enemies and props that died, in order. */
export function resolveAftermath(world: World): Enemy[] {
  const dead: Enemy[] = [];
  for (let before = -1; dead.length > before || world.triggers.length > 0; ) {
    resolveTriggers(world);
    before = dead.length;
    dispose(world.enemies, isDead, (enemy) => dead.push(enemy));
    dispose(world.props, isDead, (prop) => dead.push(prop));
    for (const enemy of dead.slice(before)) noteDeath(world, enemy);
  }
  dispose(world.hitboxes, isSpent);
  return dead;
}

/** Nothing dies twice, so each death may begin a new chain of triggers. */
function noteDeath(world: World, enemy: Enemy): void {
  emit(world, { type: isProp(enemy) ? 'break' : 'kill', ...about(enemy) });
  stopAction(world, enemy);
  for (const hero of world.heroes) if (hero.load === enemy.id) hero.load = NOBODY;
  if (isBoss(enemy))
    for (const hitbox of world.hitboxes) if (hitbox.owner === enemy.id) spend(hitbox);
  for (const part of partsOf(world, enemy)) part.hp = 0;
  if (isKill(enemy)) {
    const hero = killerOf(world, enemy);
    hero.kills++;
    trigger(world, hero, 'kill', { other: enemy, hit: enemy.fatalHit });
  }
  trigger(world, enemy, 'die', { hit: enemy.fatalHit });
}

/** The one meaning of a kill: an enemy's death, however it came, unless it was a minion. */
const isKill = (enemy: Enemy): boolean => !isProp(enemy) && !isMinion(enemy);
