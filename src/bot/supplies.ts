// When to drink, raise the shield and vanish.

import { TOLL } from '../content/boss/decision.ts';
import { bestOf, countOf, stacksOf } from '../content/loot/bag.ts';
import { MOST_SHIELDS } from '../content/loot/items.ts';
import type { PotionId } from '../content/loot/potions.ts';
import { THROWN_WEAPON_IDS } from '../content/weapons/armoury.ts';
import { sidearmOf, weaponDamage } from '../content/weapons/equipment.ts';
import { Button } from '../core/buttons.ts';
import { tiles } from '../core/units.ts';
import { hasEffect } from '../engine/actors/actor.ts';
import type { Enemy } from '../engine/actors/enemy.ts';
import type { Hero } from '../engine/actors/hero.ts';
import { statOf } from '../engine/effects/stats.ts';
import type { WeaponId } from '../engine/ids.ts';
import type { World } from '../engine/world.ts';
import type { Input } from '../run/input.ts';
import { mustHoldBack } from './attacker.ts';
import { isUntouchable } from './reflexes.ts';

/** Percent of full health. */
const HURT = 50;
const DESPERATE = 30;
const CLOSE = tiles(7);
/** The health, in all, of the enemies at hand that makes a fight worth a potion. */
const HARD_FIGHT = 100;

/** A drink, a change of sidearm or the button of an ability, if one is called for. `foes` are the enemies in view. */
export function supplyFor(world: World, foes: readonly Enemy[], isLeaving: boolean): Input | null {
  const { stage } = world;
  const [player] = world.heroes;
  const health = (100 * player.hp) / player.maxHp;
  const cure = health < HURT ? cureFor(player) : null;
  if (cure) return cure;

  const sidearm = foes.length === 0 && bestToThrow(player);
  if (sidearm && sidearm !== sidearmOf(player)) return { verb: 'sidearm', weapon: sidearm };

  const pressing = foes.filter(
    ({ sees, fight, x }) => (fight ? fight.turn > 0 : sees) && Math.abs(x - player.x) < CLOSE,
  );
  // The walk to the exit is the only use that it has for speed.
  if (pressing.length === 0) return isLeaving && stage === 'floor' ? drink(player, 'speed') : null;

  const isExposed = !isUntouchable(player, 0) && pressing.some(({ windup }) => windup > 0);
  const shields = countOf(player.bag, 'shield');
  if (isExposed && health < DESPERATE) {
    if (shields > 0) return Button.shield;
    if (!hasEffect(player, 'vanishCooldown') && player.hp > TOLL.value) return Button.vanish;
  }

  const isHard = pressing.reduce((total, { hp }) => total + hp, 0) >= HARD_FIGHT;
  if (!isHard || mustHoldBack(world)) return null;
  // A third shield cannot be carried, and every floor has one.
  if (isExposed && shields === MOST_SHIELDS) return Button.shield;
  return drink(player, 'damage') ?? (health < HURT ? drink(player, 'resistance') : null);
}

const bestToThrow = (player: Hero): WeaponId | undefined =>
  THROWN_WEAPON_IDS.filter((id) => bestOf(player.bag, id)).sort(
    (a, b) => weaponDamage(player, b) - weaponDamage(player, a),
  )[0];

/** The weakest healing first, so that none is wasted. */
function cureFor(player: Hero): Input | null {
  if (hasEffect(player, 'regeneration') || statOf(player, 'healing') === 0) return null;
  const tier = stacksOf(player.bag, 'health')[0]?.tier;
  return drink(player, 'regeneration') ?? (tier ? { verb: 'drink', potion: 'health', tier } : null);
}

const drink = (player: Hero, potion: PotionId): Input | null =>
  bestOf(player.bag, potion) && !hasEffect(player, potion) ? { verb: 'drink', potion } : null;
