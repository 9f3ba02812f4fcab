// The player's live stats. Every rule asks here, so no potion or charm can go unread.

import { perkOf } from '../../content/charms/charms.ts';
import { buffOn, strengthOf } from '../../content/loot/buffs.ts';
import type { Stat } from '../../content/loot/potions.ts';
import { isKept, WEAPONS, type WeaponId } from '../../content/weapons/armoury.ts';
import { atTier, damageOf, type Upgrade } from '../../content/weapons/weapon.ts';
import { Angle } from '../../core/angles.ts';
import { percent } from '../../core/units.ts';
import type { Mobility } from '../../physics/walker.ts';
import { type Player, tierOf } from '../actors/player.ts';

export const LAST_STAND_BOOST = 150;

function potionBoost(player: Player, stat: Stat, inTicks = 0): number {
  const buff = buffOn(player.buffs, stat);
  return buff && buff.ticks > inTicks ? strengthOf(buff) : 100;
}

/** In percent. It is also the player's attack speed. */
export const lastStandBoost = (player: Player): number =>
  player.timers.lastStand > 0 ? LAST_STAND_BOOST : 100;

/** In millionths: see ATTACK_UNIT. */
function liveAttack(player: Player): number {
  const airborne = !player.grounded && !player.climbing;
  const height = 100 + (airborne ? perkOf(player.charms, 'airDamage') : 0);
  const base = player.attack + perkOf(player.charms, 'attack');
  return base * potionBoost(player, 'attack') * lastStandBoost(player) * height;
}

export const mobilityOf = (player: Player): Mobility => ({
  speed: percent(potionBoost(player, 'speed'), lastStandBoost(player)),
  airJumps: perkOf(player.charms, 'airJumps'),
});

/** What a blow would take from the player, now or later. The HUD shows this same number. */
export const damageTaken = (player: Player, damage: number, inTicks = 0): number =>
  player.timers.shield > inTicks ? 0 : percent(damage, potionBoost(player, 'damageTaken', inTicks));

export const upgradeOf = (player: Player, weapon: WeaponId): Upgrade | null =>
  isKept(weapon) && player.upgrades.includes(weapon) ? WEAPONS[weapon].upgrade : null;

/** What one strike of a weapon would deal now. `scale` is the strike's own, in percent. */
export function weaponDamage(player: Player, weapon: WeaponId, heavy = false, scale = 100): number {
  const upgrade = upgradeOf(player, weapon);
  const upgradeScale = (heavy ? upgrade?.heavyScale : upgrade?.lightScale) ?? 100;
  const tierDamage = atTier(WEAPONS[weapon].damage, tierOf(player, weapon) ?? 1);
  return damageOf(liveAttack(player), tierDamage, percent(upgradeScale, scale));
}

export function aimOf(player: Player): number {
  if (player.timers.aim > 0) return player.aim > 0 ? Angle.up : Angle.down;
  return player.facing === 1 ? Angle.right : Angle.left;
}

export const isInvisible = (player: Player): boolean => player.timers.vanish > 0;
