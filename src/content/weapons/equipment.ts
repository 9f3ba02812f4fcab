// What the player has in each slot, and what an attack with it would be.

import { percent } from '../../core/units.ts';
import type { Player } from '../../engine/actors/player.ts';
import { aimOf } from '../../engine/actors/player.ts';
import type { Hit } from '../../engine/combat/hit.ts';
import { hitFrom } from '../../engine/combat/hit.ts';
import type { Blow } from '../../engine/combat/launch.ts';
import type { Attack } from '../../engine/combat/strike.ts';
import { reshaped, statOf } from '../../engine/effects/stats.ts';
import type { WeaponId } from '../../engine/ids.ts';
import type { Item, Tier } from '../../engine/items.ts';
import { atTier } from '../../engine/items.ts';
import { Layer } from '../../physics/contacts.ts';
import { bestOf } from '../loot/bag.ts';
import { isKept, isThrown, WEAPONS } from './armoury.ts';
import type { Upgrade } from './weapon.ts';
import { cooldownOf, damageOf, RANGE } from './weapon.ts';

/** The instance that the player would fight with: of a thrown weapon, the best in the bag. */
export const instanceOf = (player: Player, weapon: WeaponId): Item | undefined =>
  isThrown(weapon) ? bestOf(player.bag, weapon) : player.slots.find(({ item }) => item === weapon);

/** Null where the player has none of that weapon. */
export const tierOf = (player: Player, weapon: WeaponId): Tier | null =>
  instanceOf(player, weapon)?.tier ?? null;

export const upgradeOf = (player: Player, weapon: WeaponId): Upgrade | null =>
  isKept(weapon) && player.upgrades.includes(weapon) ? WEAPONS[weapon].upgrade : null;

/** What one strike of a weapon would deal now. `scale` is the strike's own, in percent. */
export function weaponDamage(player: Player, weapon: WeaponId, heavy = false, scale = 100): number {
  const upgrade = upgradeOf(player, weapon);
  const upgradeScale = (heavy ? upgrade?.heavyScale : upgrade?.lightScale) ?? 100;
  const tierDamage = atTier(WEAPONS[weapon].damage, tierOf(player, weapon) ?? 1);
  const attack = (player.attack + statOf(player, 'attack')) * statOf(player, 'power');
  return damageOf(attack, tierDamage, percent(upgradeScale, scale));
}

export function blowOf(player: Player, weapon: WeaponId, heavy: boolean): Blow {
  const { tier = 1, affix } = instanceOf(player, weapon) ?? {};
  return {
    source: weapon,
    affix,
    mask: Layer.enemy | Layer.prop,
    aim: aimOf(player),
    damage: (scale) => weaponDamage(player, weapon, heavy, scale),
    knockback: atTier(WEAPONS[weapon].knockback, tier),
    range: atTier(RANGE, tier),
    heavy,
    upgraded: player.upgrades.includes(weapon),
  };
}

/** One of a weapon's attacks, with the player's effects counted in. */
export interface WeaponAttack {
  /** The weapon's own strikes, and all that the player's effects make of them. */
  plainStrikes: Attack;
  strikes: Attack;
  blow: Blow;
  cooldown: number;
}

/** Null where the weapon is not carried, or its heavy attack is not unlocked. */
export function attackWith(player: Player, weapon: WeaponId, heavy: boolean): WeaponAttack | null {
  const instance = instanceOf(player, weapon);
  const upgrade = heavy ? upgradeOf(player, weapon) : null;
  if (!instance || (heavy && !upgrade)) return null;
  const { light, attackSpeed } = WEAPONS[weapon];
  const plainStrikes = upgrade?.heavy ?? light;
  const speed = atTier(attackSpeed, instance.tier);
  return {
    plainStrikes,
    strikes: reshaped(player, plainStrikes, instance.affix ?? null),
    blow: blowOf(player, weapon, heavy),
    cooldown: cooldownOf(
      plainStrikes,
      upgrade?.heavyCooldown ?? 1,
      speed,
      statOf(player, 'attackSpeed'),
    ),
  };
}

/** A plain light hit of the weapon in hand, from no side. */
export const heldWeaponHit = (player: Player): Hit => ({
  ...hitFrom(player.weapon, weaponDamage(player, player.weapon), ['blow'], player.id),
  affix: instanceOf(player, player.weapon)?.affix ?? null,
});
