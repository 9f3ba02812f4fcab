import { divide } from '../../core/units.ts';
import { type Attack, lengthOf } from '../../engine/combat/strike.ts';

export type Tier = 1 | 2 | 3;
export const TIERS: readonly Tier[] = [1, 2, 3];
export type ByTier = readonly [number, number, number];
export const atTier = (values: ByTier, tier: Tier): number => values[tier - 1] as number;

/** Scales are in percent. `heavyCooldown` multiplies the shared cooldown. */
export interface Upgrade {
  lightScale: number;
  heavyScale: number;
  heavyCooldown: number;
  heavy: Attack;
  heavyName: string;
}

interface Weapon {
  name: string;
  description: string;
  damage: ByTier;
  /** Percent. */
  attackSpeed: ByTier;
  /** The speed at which a target is pushed away. */
  knockback: ByTier;
  /** What the shop pays, for each tier. */
  value: number;
  light: Attack;
}

/** The player always has one. A better one replaces it, and the shop sells its upgrade. */
export interface KeptWeapon extends Weapon {
  upgrade: Upgrade;
}

/** It is counted in the bag, and each attack uses one up. */
export interface ThrownWeapon extends Weapon {
  /** How many come in one find or one purchase. */
  bundle: number;
}

export const RANGE: ByTier = [100, 125, 150];
const BASE_COOLDOWN = 30;

/** Live attack is kept in millionths, so that three percent bonuses multiply without rounding. */
export const ATTACK_UNIT = 1_000_000;

/** The one damage formula: round(attack x tier damage / 10 x scale), with scale in percent. */
export const damageOf = (attack: number, tierDamage: number, scale: number): number =>
  divide(attack * tierDamage * scale, ATTACK_UNIT * 10 * 100);

/** `weaponSpeed` and `wielderSpeed` are in percent. Never shorter than the attack itself. */
export const cooldownOf = (
  attack: Attack,
  multiple: number,
  weaponSpeed: number,
  wielderSpeed: number,
): number =>
  Math.max(
    lengthOf(attack),
    divide(BASE_COOLDOWN * multiple * 100 * 100, weaponSpeed * wielderSpeed),
  );
