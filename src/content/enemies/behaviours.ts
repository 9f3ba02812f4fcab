// Pieces of behaviour that enemies' definitions are made from.

import { isWithin, opposite } from '../../core/units.ts';
import type { Actor } from '../../engine/actors/actor.ts';
import { hasEffect } from '../../engine/actors/actor.ts';
import type { Enemy } from '../../engine/actors/enemy.ts';
import type { EnemyAction } from '../../engine/actors/enemy-definition.ts';
import { spawnBeside } from '../../engine/actors/spawning.ts';
import { heal } from '../../engine/combat/damage.ts';
import type { Holding } from '../../engine/effects/effect.ts';
import type { Encounter } from '../../engine/effects/modifiers.ts';
import type { EnemyId } from '../../engine/ids.ts';
import type { World } from '../../engine/world.ts';

export const splitInto =
  (type: EnemyId) =>
  ({ world, self }: Holding<Enemy>): void => {
    for (const side of [-1, 1]) spawnBeside(world, self, type, side);
  };

export const servantsOf = (world: World, master: Enemy): Enemy[] =>
  world.enemies.filter((other) => other.master === master.id);

export const summon =
  (type: EnemyId) =>
  ({ world, self }: Holding<Enemy>): void => {
    const servant = self.hp > 0 && spawnBeside(world, self, type, self.facing);
    if (servant) servant.master = self.id;
  };

export function dismissServants({ world, self }: Holding<Enemy>): void {
  for (const servant of servantsOf(world, self)) servant.hp = 0;
}

/** Its strikes stay where they are, and outlive it. */
export function selfDestruct(world: World, self: Enemy): void {
  self.hp = 0;
  for (const hitbox of world.hitboxes) if (hitbox.owner === self.id) hitbox.follows = false;
}

export function healsAllies(amount: number, range: number): Partial<EnemyAction> {
  const patientsOf = (world: World, self: Enemy): Enemy[] =>
    world.enemies.filter(
      (other) =>
        other !== self &&
        other.hp < other.maxHp &&
        isWithin({ across: range, up: range }, other.x - self.x, other.y - self.y),
    );
  return {
    isUseful: (world, self) => patientsOf(world, self).length > 0,
    perform(world, self) {
      for (const patient of patientsOf(world, self)) heal(world, patient, amount);
    },
  };
}

/** Whether a raised shield is between an actor and a light blow. */
export const isGuarding = (self: Actor, encounter: Encounter | undefined): boolean =>
  encounter?.hit.direction === opposite(self.facing) &&
  !encounter.hit.tags.includes('heavy') &&
  !hasEffect(self, 'guardBroken');
