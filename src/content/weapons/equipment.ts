// What the player has in each slot, and what an attack with it would be.

import { percent } from '../../core/units.ts';
import { heldEffect, opponentsOf, Team } from '../../engine/actors/actor.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { aimOf, isAimingDown, isAirborne } from '../../engine/actors/hero.ts';
import type { Hit } from '../../engine/combat/hit.ts';
import { hitFrom } from '../../engine/combat/hit.ts';
import type { Blow } from '../../engine/combat/launch.ts';
import type { Attack } from '../../engine/combat/strike.ts';
import { reshaped, statOf } from '../../engine/effects/stats.ts';
import type { EffectId, WeaponId } from '../../engine/ids.ts';
import type { Item, Tier } from '../../engine/items.ts';
import { atTier } from '../../engine/items.ts';
import { bestOf } from '../loot/bag.ts';
import { isKept, isThrown, THROWN_WEAPON_IDS, WEAPONS } from './armoury.ts';
import type { Upgrade } from './weapon.ts';
import { cooldownOf, damageOf, fittedInto, RANGE } from './weapon.ts';

/** The instance that the player would fight with: of a thrown weapon, the best in the bag. */
export const instanceOf = (hero: Hero, weapon: WeaponId): Item | undefined =>
  isThrown(weapon) ? bestOf(hero.bag, weapon) : hero.slots.find(({ item }) => item === weapon);

/** What the throw button throws. When the chosen kind runs out, another takes over. */
export const sidearmOf = ({ sidearm, bag }: Hero): WeaponId =>
  [sidearm, ...THROWN_WEAPON_IDS].find((id) => id && bestOf(bag, id)) ?? sidearm ?? 'dagger';

/** The kind of thrown weapon in the bag that comes after that one. */
export function nextSidearm(hero: Hero): WeaponId {
  const carried: WeaponId[] = THROWN_WEAPON_IDS.filter((id) => bestOf(hero.bag, id));
  const ready = sidearmOf(hero);
  return carried[(carried.indexOf(ready) + 1) % carried.length] ?? ready;
}

/** Whatever is in the slot that a weapon belongs to. */
export const inSlotOf = (hero: Hero, named: WeaponId): WeaponId =>
  (hero.slots[WEAPONS[named].slot]?.item as WeaponId | undefined) ?? sidearmOf(hero);

/** The player as they would be with a kept weapon in its slot and in hand. */
export const wielding = (hero: Hero, found: Item): Hero => ({
  ...hero,
  weapon: found.item as WeaponId,
  slots: hero.slots.with(WEAPONS[found.item as WeaponId].slot, found),
});

/** Null where the player has none of that weapon. */
export const tierOf = (hero: Hero, weapon: WeaponId): Tier | null =>
  instanceOf(hero, weapon)?.tier ?? null;

const upgradeOf = (hero: Hero, weapon: WeaponId): Upgrade | null =>
  isKept(weapon) && hero.upgrades.includes(weapon) ? WEAPONS[weapon].upgrade : null;

/** What one strike of a weapon would deal now. `scale` is the strike's own, in percent. */
export function weaponDamage(
  hero: Hero,
  weapon: WeaponId,
  heavy = false,
  scale = 100,
  power = statOf(hero, 'power'),
): number {
  const upgrade = upgradeOf(hero, weapon);
  const upgradeScale = (heavy ? upgrade?.heavyScale : upgrade?.lightScale) ?? 100;
  const tierDamage = atTier(WEAPONS[weapon].damage, tierOf(hero, weapon) ?? 1);
  const attack = (hero.attack + statOf(hero, 'attack')) * power;
  return damageOf(attack, tierDamage, percent(upgradeScale, scale));
}

export function blowOf(hero: Hero, weapon: WeaponId, heavy: boolean): Blow {
  const { tier = 1, affix } = instanceOf(hero, weapon) ?? {};
  return {
    source: weapon,
    affix,
    mask: opponentsOf(hero) | Team.props,
    aim: aimOf(hero),
    damage: (scale) => weaponDamage(hero, weapon, heavy, scale),
    knockback: atTier(WEAPONS[weapon].knockback, tier),
    range: atTier(RANGE, tier),
    delay: statOf(hero, 'windup'),
    heavy,
    upgraded: hero.upgrades.includes(weapon),
  };
}

/** One of a weapon's attacks. `pace` is in percent of its cooldown. */
export interface WeaponMove {
  strikes: Attack;
  pace: number;
  step: number;
  /** The status that the wielder is left with, to be removed if its level is 0. Its counter keeps the attack's power. */
  leaves?: { status: EffectId; level: number };
}

/** Its light attacks, in the order in which they come. */
export function lightMovesOf(weapon: WeaponId): WeaponMove[] {
  const { light, chain, step = 0 } = WEAPONS[weapon];
  return [{ strikes: light, pace: 100 }, ...(chain?.links ?? [])].map((link, at, links) => ({
    strikes: link.strikes,
    pace: link.pace,
    step,
    leaves: chain && { status: chain.counter, level: (at + 1) % links.length },
  }));
}

function moveOf(hero: Hero, weapon: WeaponId, upgrade: Upgrade | null): WeaponMove {
  const { chain, plunge } = WEAPONS[weapon];
  if (upgrade) {
    const { heavy, heavyCooldown, heavyStep = 0 } = upgrade;
    const leaves = chain && { status: chain.counter, level: 0 };
    return { strikes: heavy, pace: 100 * heavyCooldown, step: heavyStep, leaves };
  }
  if (plunge && isAirborne(hero) && isAimingDown(hero))
    return {
      strikes: plunge.strikes,
      pace: 100,
      step: 0,
      leaves: { status: plunge.status, level: 1 },
    };
  const link = (chain && heldEffect(hero, chain.counter)?.level) ?? 0;
  return lightMovesOf(weapon)[link] as WeaponMove;
}

/** A move, with the player's effects and the weapon's affix counted in. */
export interface WeaponAttack extends WeaponMove {
  /** The weapon's own strikes. `strikes` is all that the effects make of them. */
  plainStrikes: Attack;
  blow: Blow;
  cooldown: number;
}

/** The attack that would come next. Null where the weapon is not carried, or its heavy attack is locked. */
export function attackWith(hero: Hero, weapon: WeaponId, heavy: boolean): WeaponAttack | null {
  const upgrade = heavy ? upgradeOf(hero, weapon) : null;
  if (!instanceOf(hero, weapon) || (heavy && !upgrade)) return null;
  return attackOf(hero, weapon, moveOf(hero, weapon, upgrade), heavy);
}

export function attackOf(
  hero: Hero,
  weapon: WeaponId,
  move: WeaponMove,
  heavy = false,
): WeaponAttack {
  const hit = weaponHit(hero, weapon);
  const cooldown = cooldownOf(
    move.strikes,
    move.pace,
    atTier(WEAPONS[weapon].attackSpeed, tierOf(hero, weapon) ?? 1),
    statOf(hero, 'attackSpeed', { hit, other: undefined }),
  );
  const plainStrikes = fittedInto(cooldown, move.strikes);
  return {
    pace: move.pace,
    step: move.step,
    leaves: move.leaves,
    plainStrikes,
    strikes: reshaped(hero, plainStrikes, hit.affix),
    blow: blowOf(hero, weapon, heavy),
    cooldown,
  };
}

/** A plain light hit, from no side. */
function weaponHit(hero: Hero, weapon: WeaponId): Hit {
  const hit = hitFrom(weapon, weaponDamage(hero, weapon), ['blow'], hero.id);
  hit.affix = instanceOf(hero, weapon)?.affix ?? null;
  return hit;
}

export const heldWeaponHit = (hero: Hero): Hit => weaponHit(hero, hero.weapon);
