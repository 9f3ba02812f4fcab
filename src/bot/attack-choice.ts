// Which attack to make, and on whom.
import { pastArmour } from '../content/boss/fight.ts';
import { ENEMIES } from '../content/enemies/bestiary.ts';
import { isThrown, SIDEARM, WEAPONS, type WeaponId } from '../content/weapons/armoury.ts';
import { atTier, cooldownOf } from '../content/weapons/weapon.ts';
import { Button, type Buttons } from '../core/buttons.ts';
import { type Point, tiles } from '../core/units.ts';
import type { Enemy } from '../engine/actors/enemy.ts';
import { type Player, tierOf } from '../engine/actors/player.ts';
import type { Attack, Strike } from '../engine/combat/strike.ts';
import { upgradeOf, weaponDamage } from '../engine/effects/stats.ts';
import type { Grid } from '../physics/grid.ts';
import { type Aim, aimAt, isGuarding, type Reach, reachOf } from './reach.ts';

/** One attack that the player has. */
export interface Option {
  weapon: WeaponId;
  button: Buttons;
  reach: Reach;
  strikes: Attack;
  cooldown: number;
}

export interface Choice {
  option: Option;
  aim: Aim;
}

/** Beyond this, the outer arrows of a volley fly wide of anything but a boss. */
const POINT_BLANK = tiles(2.5);
/** Changing weapons is a bother, so the one in hand wins a near tie. */
const IN_HAND = 1.25;

export function optionsOf(player: Player, weapons: readonly WeaponId[]): Option[] {
  const options: Option[] = [];
  for (const weapon of weapons) {
    const tier = tierOf(player, weapon);
    if (tier === null) continue;
    const { light, attackSpeed } = WEAPONS[weapon];
    const add = (button: Buttons, strikes: Attack, multiple: number): void => {
      const cooldown = cooldownOf(strikes, multiple, atTier(attackSpeed, tier), 100);
      options.push({
        weapon,
        button,
        strikes,
        cooldown,
        reach: reachOf(strikes[0] as Strike, tier),
      });
    };
    add(weapon === SIDEARM ? Button.throw : Button.light, light, 1);
    const upgrade = upgradeOf(player, weapon);
    if (upgrade) add(Button.heavy, upgrade.heavy, upgrade.heavyCooldown);
  }
  return options;
}

/** Whether an attack can be made with no change of weapon. */
export const isAtHand = (player: Player, { weapon }: Option): boolean =>
  weapon === player.weapon || weapon === SIDEARM;

/** The way to aim an attack from a point so that it does harm, if there is one. */
export function openingFor(grid: Grid, from: Point, enemy: Enemy, option: Option): Aim | null {
  if (option.button !== Button.heavy && isGuarding(enemy, from)) return null;
  return aimAt(grid, from, enemy, option.reach);
}

/** Damage a tick or, against a boss that counts cards, damage a card. */
export function worthOf(player: Player, option: Option, enemy: Enemy, distance: number): number {
  const heavy = option.button === Button.heavy;
  const { fight } = enemy;
  let damage = 0;
  for (const { shape, angle, scale } of option.strikes) {
    if (shape === 'shot' && angle !== 0 && distance > POINT_BLANK) continue;
    damage += pastArmour(weaponDamage(player, option.weapon, heavy, scale), fight?.armour ?? 0);
  }
  if (ENEMIES[enemy.type].boss?.countsCards) return damage;
  const interrupts = heavy && !fight && enemy.windup > 0;
  return (Math.min(damage, enemy.hp) * (interrupts ? 3 : 1)) / option.cooldown;
}

/** The best attack that would land now. `isPossible` says which the player is free to make. */
export function chooseAttack(
  grid: Grid,
  player: Player,
  options: readonly Option[],
  foes: readonly Enemy[],
  isPossible: (option: Option, aim: Aim) => boolean,
): Choice | null {
  let choice: Choice | null = null;
  let best = 0;
  for (const enemy of foes) {
    const distance = Math.abs(enemy.x - player.x) + Math.abs(enemy.y - player.y) - enemy.halfWidth;
    for (const option of options) {
      const aim = openingFor(grid, player, enemy, option);
      if (!aim || !isPossible(option, aim)) continue;
      // What is used up by throwing is saved for what no blade can reach.
      if (isThrown(option.weapon) && distance < POINT_BLANK) continue;
      const handy = isAtHand(player, option) ? IN_HAND : 1;
      const worth = (handy * worthOf(player, option, enemy, distance)) / (distance + tiles(4));
      if (worth <= best) continue;
      best = worth;
      choice = { option, aim };
    }
  }
  return choice;
}
