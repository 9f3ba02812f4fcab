// Damage only lowers health. What follows from a death happens in the disposal phase.
import { absorb } from '../../content/boss/fight.ts';
import { seconds } from '../../core/units.ts';
import type { Enemy } from '../actors/enemy.ts';
import type { Player } from '../actors/player.ts';
import { damageTaken } from '../effects/stats.ts';
import { emit, type World } from '../world.ts';

export const SAFE_TICKS = 40;
export const LAST_STAND = { below: 20, ticks: seconds(10), cooldown: seconds(60) } as const;

export type Creature = Player | Enemy;

export const isEnemy = (creature: Creature): creature is Enemy => 'type' in creature;

/** The fields that say, in an event, whom it is about. */
export const about = (creature: Creature) => ({
  target: isEnemy(creature) ? creature.type : ('player' as const),
  id: creature.id,
  x: creature.x,
  y: creature.y,
});

/** False while the player is dashing, or was hit a moment ago. */
export const canBeHit = (player: Player): boolean =>
  player.timers.safe === 0 && player.dashTicks === 0;

/** Gives the health that was lost. `by` is the enemy type, a hazard's name, `fall` or `toll`. */
export function hurtPlayer(world: World, amount: number, by: string): number {
  const { player } = world;
  const damage = damageTaken(player, amount);
  if (player.hp === 0) return 0;
  if (damage === 0) {
    emit(world, { type: 'block', ...about(player) });
    return 0;
  }
  player.hp = Math.max(0, player.hp - damage);
  emit(world, { type: 'hit', ...about(player), damage, by, heavy: false });
  if (player.hp === 0) world.cause = by;
  else if (
    player.hp * 100 < player.maxHp * LAST_STAND.below &&
    player.timers.lastStandCooldown === 0
  ) {
    player.timers.lastStand = LAST_STAND.ticks;
    player.timers.lastStandCooldown = LAST_STAND.cooldown;
    emit(world, { type: 'lastStand' });
  }
  return damage;
}

export function hurtEnemy(
  world: World,
  enemy: Enemy,
  amount: number,
  by: string,
  heavy = false,
): void {
  const damage = enemy.fight ? absorb(enemy.fight, amount, heavy) : amount;
  enemy.hp = Math.max(0, enemy.hp - damage);
  emit(world, { type: 'hit', ...about(enemy), damage, by, heavy });
}

export function heal(world: World, creature: Creature, most: number): void {
  const amount = Math.min(most, creature.maxHp - creature.hp);
  if (amount === 0 || creature.hp === 0) return;
  creature.hp += amount;
  emit(world, { type: 'heal', ...about(creature), amount });
}
