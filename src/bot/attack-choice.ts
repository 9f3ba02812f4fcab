// Which attack to make, and on whom.

import { isThrown, WEAPONS } from '../content/weapons/armoury.ts';
import { isAway } from '../content/weapons/attacking.ts';
import type { WeaponAttack, WeaponMove } from '../content/weapons/equipment.ts';
import {
  attackOf,
  attackWith,
  instanceOf,
  lightMovesOf,
  weaponDamage,
} from '../content/weapons/equipment.ts';
import { Button, type Buttons } from '../core/buttons.ts';
import { divide, type Point, tiles, whole } from '../core/units.ts';
import type { Enemy } from '../engine/actors/enemy.ts';
import { isBoss } from '../engine/actors/enemy-definition.ts';
import type { Hero } from '../engine/actors/hero.ts';
import { hitOf } from '../engine/combat/blows.ts';
import { previewDamage } from '../engine/combat/damage.ts';
import type { Strike } from '../engine/combat/strike.ts';
import type { WeaponId } from '../engine/ids.ts';
import type { World } from '../engine/world.ts';
import { adviceFor } from './advice.ts';
import { wouldBackfire, wouldKnockIntoHarm } from './opportunities.ts';
import type { Opening } from './reach.ts';
import { type Aim, type AttackReach, aimAt, reachOf, seekOut } from './reach.ts';

/** One attack that the player has. */
export interface AttackOption {
  weapon: WeaponId;
  button: Buttons;
  reach: AttackReach;
  cooldown: number;
}

export interface AttackChoice {
  option: AttackOption;
  aim: Aim;
}

const BLADE_RANGE = tiles(2.5);
/** Changing weapons is a bother, so the one in hand wins a near tie. */
const IN_HAND = 1.25;

/** Trying an attack's strikes is slow, so the reach of each is kept here. */
export type KnownReaches = Map<string, AttackReach>;

export function optionsOf(
  hero: Hero,
  weapons: readonly WeaponId[],
  known: KnownReaches,
): AttackOption[] {
  const optionOf = (weapon: WeaponId, button: Buttons, attack: WeaponAttack, cooldown: number) => {
    const { strikes, blow } = attack;
    const key = JSON.stringify([weapon, button, blow.range, blow.affix, strikes]);
    if (!known.has(key)) known.set(key, reachOf(attack));
    return { weapon, button, cooldown, reach: known.get(key) as AttackReach };
  };
  return weapons
    .filter((weapon) => instanceOf(hero, weapon))
    .flatMap((weapon) => {
      // A chain is judged by its first attack, at the pace that would deal what the whole chain does.
      const first = attackOf(hero, weapon, lightMovesOf(weapon)[0] as WeaponMove);
      const button = isThrown(weapon) ? Button.throw : Button.light;
      const light = optionOf(weapon, button, first, paceOf(hero, weapon));
      const heavy = attackWith(hero, weapon, true);
      return heavy ? [light, optionOf(weapon, Button.heavy, heavy, heavy.cooldown)] : [light];
    });
}

function paceOf(hero: Hero, weapon: WeaponId): number {
  let [ticks, scale] = [0, 0];
  for (const move of lightMovesOf(weapon)) {
    ticks += attackOf(hero, weapon, move).cooldown;
    scale += (move.strikes[0] as Strike).scale;
  }
  return divide(100 * ticks, scale);
}

/** Whether an attack can be made with no change of weapon. */
export const isAtHand = (hero: Hero, { weapon }: AttackOption): boolean =>
  weapon === hero.weapon || isThrown(weapon);

/** What the strikes that land would take from an enemy, were they launched from a point. */
function damageOfOpening(
  world: World,
  hero: Hero,
  from: Point,
  enemy: Enemy,
  option: AttackOption,
  landing: Opening['landing'],
): number {
  let damage = 0;
  for (const { hitbox, scale } of landing) {
    hitbox.damage = weaponDamage(hero, option.weapon, option.button === Button.heavy, scale);
    damage += previewDamage(world, enemy, hitOf(hitbox, enemy, from));
  }
  return damage;
}

/** The way to aim an attack from a point so that it does harm, and how much, if there is one. */
export function openingFor(
  world: World,
  hero: Hero,
  from: Point,
  enemy: Enemy,
  option: AttackOption,
): { aim: Aim; damage: number; knockback: number } | null {
  const { seeks } = WEAPONS[option.weapon];
  const opening = seeks
    ? seekOut(world.level, from, enemy, option.reach, seeks)
    : aimAt(world.level, from, enemy, option.reach);
  const damage = opening ? damageOfOpening(world, hero, from, enemy, option, opening.landing) : 0;
  if (!opening || damage === 0) return null;
  if (!seeks && wouldBackfire(world, hero, from, option.reach, opening.aim)) return null;
  return { aim: opening.aim, damage, knockback: opening.landing[0]?.hitbox.knockback ?? 0 };
}

/** What an attack would deal if all of it landed, from behind. */
export function bestDamageOf(world: World, hero: Hero, enemy: Enemy, option: AttackOption): number {
  const behind = { x: enemy.x - enemy.facing, y: enemy.y };
  const { paths = [] } = option.reach.find(({ aim }) => aim.x === enemy.facing) ?? {};
  const landing = WEAPONS[option.weapon].seeks ? paths.slice(0, 1) : paths;
  return damageOfOpening(world, hero, behind, enemy, option, landing);
}

/** Damage a tick or, where blows are counted, damage a blow. */
export function worthOf(
  option: AttackOption,
  enemy: Enemy,
  damage: number,
  countsBlows = false,
): number {
  if (countsBlows) return damage;
  const interrupts = option.button === Button.heavy && !isBoss(enemy) && enemy.windup > 0;
  return (Math.min(damage, enemy.hp) * (interrupts ? 3 : 1)) / option.cooldown;
}

/** The best attack that would land now. `isPossible` says which the player is free to make. */
export function chooseAttack(
  world: World,
  hero: Hero,
  options: readonly AttackOption[],
  foes: readonly Enemy[],
  isPossible: (option: AttackOption, aim: Aim) => boolean,
): AttackChoice | null {
  let choice: AttackChoice | null = null;
  let best = 0;
  const { countsBlows } = adviceFor(world, hero);
  for (const enemy of foes) {
    const distance = Math.abs(enemy.x - hero.x) + Math.abs(enemy.y - hero.y) - enemy.halfWidth;
    for (const option of options) {
      if (isAway(world, hero, option.weapon)) continue;
      const opening = openingFor(world, hero, hero, enemy, option);
      if (!opening || !isPossible(option, opening.aim)) continue;
      // What is used up by throwing is saved for what no blade can reach.
      if (isThrown(option.weapon) && distance < BLADE_RANGE) continue;
      const handy = isAtHand(hero, option) ? IN_HAND : 1;
      const push = whole(Math.sign(enemy.x - hero.x) * opening.knockback);
      const damage = wouldKnockIntoHarm(world.level, enemy, push) ? enemy.hp : opening.damage;
      const worth = (handy * worthOf(option, enemy, damage, countsBlows)) / (distance + tiles(4));
      if (worth <= best) continue;
      best = worth;
      choice = { option, aim: opening.aim };
    }
  }
  return choice;
}
