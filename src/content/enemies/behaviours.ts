// Pieces of behaviour that enemies' definitions are made from.

import type { Cell } from '../../core/units.ts';
import {
  cellOf,
  centreOf,
  facingOf,
  isWithin,
  opposite,
  TILE,
  tileOf,
  tiles,
} from '../../core/units.ts';
import type { Actor } from '../../engine/actors/actor.ts';
import { hasEffect } from '../../engine/actors/actor.ts';
import type { Enemy } from '../../engine/actors/enemy.ts';
import type {
  EnemyAction,
  EnemyDefinition,
  EnemyDetails,
} from '../../engine/actors/enemy-definition.ts';
import { action, enemy } from '../../engine/actors/enemy-definition.ts';
import { stopAction } from '../../engine/actors/interrupt.ts';
import { spawnBeside } from '../../engine/actors/spawning.ts';
import { targetOf } from '../../engine/actors/targets.ts';
import { heal } from '../../engine/combat/damage.ts';
import type { Attack, Look, Strike } from '../../engine/combat/strike.ts';
import { reversed, shot } from '../../engine/combat/strike.ts';
import type { Holding } from '../../engine/effects/effect.ts';
import type { Clash } from '../../engine/effects/modifiers.ts';
import { hitIs, times } from '../../engine/effects/modifiers.ts';
import { isHeld } from '../../engine/effects/stats.ts';
import type { EnemyId } from '../../engine/ids.ts';
import type { World } from '../../engine/world.ts';
import { emit } from '../../engine/world.ts';
import { safeLanding, Tile, tilesUnder } from '../../physics/grid.ts';
import { isClear } from '../../physics/sweep.ts';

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
export const isGuarding = (self: Actor, clash: Clash | undefined): boolean =>
  clash?.hit.direction === opposite(self.facing) &&
  !clash.hit.tags.includes('heavy') &&
  !hasEffect(self, 'guardBroken');

/** An ordinary enemy. */
export function creature(details: EnemyDetails): EnemyDefinition {
  const isRooted = (details.moves ?? 'never') === 'never' || details.moves === 'patrols';
  return enemy({
    ...details,
    setUp(self) {
      // One that never leaves its ledge knows of no way to the player, so it uses its fallback.
      self.isStranded = isRooted;
      details.setUp?.(self);
    },
  });
}

/** To level ground on the far side of the player. False where there is none. */
export function blinkBehindTarget(world: World, self: Enemy, furthest: number): boolean {
  const { level } = world;
  const hero = targetOf(world, self);
  const side = facingOf(hero.x - self.x, self.facing);
  for (let out = furthest; out >= 2; out--) {
    const column = tileOf(hero.x) + side * out;
    const row = safeLanding(level, column, tileOf(hero.y), 3);
    if (row === null) continue;
    const [x, y] = [centreOf(column), row * TILE + self.halfHeight];
    if (
      !isClear(level, hero.x, hero.y, x, y) ||
      tilesUnder(level, self, x - self.x, y - self.y) & Tile.solid
    )
      continue;
    emit(world, { type: 'blink', x: self.x, y: self.y, dx: x - self.x, dy: y - self.y });
    stopAction(world, self);
    Object.assign(self, { x, y, vy: 0, push: 0, hanging: false, facing: opposite(side) });
    return true;
  }
  return false;
}

export const WEAK_TO_FIRE = times('damageTaken', 200, hitIs('fire'));

export const isBusy = (self: Enemy): boolean => self.windup + self.lunge > 0 || isHeld(self);

export const bothWays = (strike: Strike): Attack => [strike, reversed(strike)];

/** An answer to a ledge, for one that cannot jump: it lobs something. */
export const throws = (look: Look, details: Partial<Strike>): EnemyAction =>
  action({
    range: tiles(9),
    band: tiles(4.5),
    windup: 40,
    rest: 60,
    attack: [shot(look, { fall: 16, ticks: 46, radius: tiles(0.4), ...details })],
  });

/** The cells of level ground in front of an enemy, up to the first wall, hazard or drop. */
export function groundAhead({ level }: World, self: Enemy, furthest: number): Cell[] {
  const cells: Cell[] = [];
  const { x, y } = cellOf(self);
  for (let out = 1; out <= furthest; out++) {
    if (safeLanding(level, x + out * self.facing, y, 0) === null) break;
    cells.push({ x: x + out * self.facing, y });
  }
  return cells;
}
