import { clamp, divide } from '../../core/units.ts';
import { type Attack, lengthOf } from '../../engine/combat/strike.ts';
import { requireAtLeast } from '../../engine/definitions.ts';
import { FULL_POWER } from '../../engine/effects/modifiers.ts';
import type { EffectId, SoundId } from '../../engine/ids.ts';
import type { ByTier } from '../../engine/items.ts';
import type { WeaponLook } from '../../engine/looks.ts';

/** Scales are in percent. `heavyCooldown` multiplies the shared cooldown. */
export interface Upgrade {
  lightScale: number;
  heavyScale: number;
  heavyCooldown: number;
  heavy: Attack;
  heavyName: string;
  /** What the heavy attack does, with no figures. */
  heavyDescription: string;
  /** As a weapon's `step`. */
  heavyStep?: number;
}

/** Light attacks that follow the first, if each comes soon after the last. */
interface Chain {
  /** The status whose level counts them. */
  counter: EffectId;
  /** `pace` is in percent of the weapon's cooldown. */
  links: readonly { strikes: Attack; pace: number }[];
}

interface Weapon {
  name: string;
  description: string;
  look: WeaponLook;
  sound: SoundId;
  /** Its place on the hotbar, from 0. */
  slot: number;
  damage: ByTier;
  /** Percent. */
  attackSpeed: ByTier;
  /** The speed at which a target is pushed away. */
  knockback: ByTier;
  /** What the shop pays, for each tier. */
  value: number;
  light: Attack;
  chain?: Chain;
  /** Takes the light attack's place when it is aimed down from the air, and gives this status. */
  plunge?: { strikes: Attack; status: EffectId };
  /** The push with which an attack carries its wielder forward, or back if below 0. */
  step?: number;
  /** Its attacks find the nearest enemy ahead, within this range. */
  seeks?: number;
}

/** It stays in its slot until another replaces it, and the shop sells its upgrade. */
export interface KeptWeapon extends Weapon {
  upgrade: Upgrade;
}

/** It is counted in the bag, and each attack uses one up, unless it comes back. */
export interface ThrownWeapon extends Weapon {
  /** How many come in one find or one purchase. */
  bundle: number;
  /** It is never lost, but no more can fly at once than are carried. */
  comesBack?: boolean;
}

function check({ name, slot, damage, attackSpeed, knockback, value, light }: Weapon): void {
  requireAtLeast(0, name, { slot, damage, knockback, value });
  requireAtLeast(1, name, { attackSpeed, strikes: light.length });
}

export function keptWeapon(weapon: KeptWeapon): KeptWeapon {
  const { lightScale, heavyScale, heavyCooldown, heavy } = weapon.upgrade;
  check(weapon);
  requireAtLeast(0, weapon.name, { lightScale, heavyScale });
  requireAtLeast(1, weapon.name, { heavyCooldown, strikes: heavy.length });
  return weapon;
}

export function thrownWeapon(weapon: ThrownWeapon): ThrownWeapon {
  check(weapon);
  requireAtLeast(1, weapon.name, { bundle: weapon.bundle });
  return weapon;
}

/** Percent of a blade's length, or of a shot's speed. */
export const RANGE: ByTier = [100, 125, 150];
const BASE_COOLDOWN = 30;
/** In percent. A quicker sweep could pass over its target between two ticks. */
const QUICKEST_SWING = 200;

/**
 * The one formula for a weapon's damage: round(attack x tier damage / 10 x scale). `attack` has been
 * multiplied by the wielder's power, and `scale` is in percent.
 */
export const damageOf = (attack: number, tierDamage: number, scale: number): number =>
  divide(attack * tierDamage * scale, FULL_POWER * 10 * 100);

/** `pace` and both speeds are in percent. A quickened wielder may cut into the attack itself: see `fittedInto`. */
export const cooldownOf = (
  attack: Attack,
  pace: number,
  weaponSpeed: number,
  wielderSpeed: number,
): number =>
  Math.max(
    divide(100 * lengthOf(attack), clamp(wielderSpeed, 100, QUICKEST_SWING)),
    divide(BASE_COOLDOWN * pace * 100, weaponSpeed * wielderSpeed),
  );

/** The attack, played quickly enough to be over in so many ticks, so that blades never pile up. */
export function fittedInto(ticks: number, attack: Attack): Attack {
  const length = lengthOf(attack);
  if (length <= ticks) return attack;
  const scaled = (moment: number): number => Math.floor((moment * ticks) / length);
  return attack.map((strike) => {
    const at = scaled(strike.at);
    const swing = Math.max(1, scaled(strike.at + strike.ticks) - at);
    return { ...strike, at, ticks: strike.shape === 'shot' ? strike.ticks : swing };
  });
}
