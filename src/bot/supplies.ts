// When to drink, raise the shield and vanish.

import { TOLL } from '../content/bosses/vitium/turns/decision.ts';
import { bestOf, countOf, stacksOf } from '../content/loot/bag.ts';
import { MOST_SHIELDS } from '../content/loot/items.ts';
import type { PotionId } from '../content/loot/potions.ts';
import { THROWN_WEAPON_IDS } from '../content/weapons/armoury.ts';
import { sidearmOf, weaponDamage } from '../content/weapons/equipment.ts';
import type { Buttons } from '../core/buttons.ts';
import { Button } from '../core/buttons.ts';
import { tiles } from '../core/units.ts';
import { hasEffect } from '../engine/actors/actor.ts';
import type { Enemy } from '../engine/actors/enemy.ts';
import { isBoss } from '../engine/actors/enemy-definition.ts';
import type { Hero } from '../engine/actors/hero.ts';
import { statOf } from '../engine/effects/stats.ts';
import type { WeaponId } from '../engine/ids.ts';
import type { World } from '../engine/world.ts';
import type { Command } from '../run/input.ts';
import { adviceFor } from './advice.ts';
import { isUntouchable } from './reflexes.ts';

/** Percent of full health. */
const HURT = 50;
const DESPERATE = 30;
const CLOSE = tiles(7);
/** The health, in all, of the enemies at hand that makes a fight worth a potion. */
const HARD_FIGHT = 100;

/** A drink, a change of sidearm or the button of an ability, if one is called for. `foes` are the enemies in view. */
export function supplyFor(
  world: World,
  hero: Hero,
  foes: readonly Enemy[],
  isLeaving: boolean,
): Buttons | Command | null {
  const { stage } = world;
  const health = (100 * hero.hp) / hero.maxHp;
  const cure = health < HURT ? cureFor(hero) : null;
  if (cure) return cure;

  const sidearm = foes.length === 0 && bestToThrow(hero);
  if (sidearm && sidearm !== sidearmOf(hero)) return { verb: 'sidearm', weapon: sidearm };

  const pressing = foes.filter(
    (foe) => (isBoss(foe) || foe.sees) && Math.abs(foe.x - hero.x) < CLOSE,
  );
  // The walk to the exit is the only use that it has for speed.
  if (pressing.length === 0) return isLeaving && stage === 'floor' ? drink(hero, 'speed') : null;

  const isExposed = !isUntouchable(hero, 0) && pressing.some(({ windup }) => windup > 0);
  const shields = countOf(hero.bag, 'shield');
  if (isExposed && health < DESPERATE) {
    if (shields > 0) return Button.shield;
    if (!hasEffect(hero, 'vanishCooldown') && hero.hp > TOLL.value) return Button.vanish;
  }

  const isHard = pressing.reduce((total, { hp }) => total + hp, 0) >= HARD_FIGHT;
  if (!isHard || adviceFor(world, hero).holdsBack) return null;
  // A third shield cannot be carried, and every floor has one.
  if (isExposed && shields === MOST_SHIELDS) return Button.shield;
  return drink(hero, 'damage') ?? (health < HURT ? drink(hero, 'resistance') : null);
}

const bestToThrow = (hero: Hero): WeaponId | undefined =>
  THROWN_WEAPON_IDS.filter((id) => bestOf(hero.bag, id)).sort(
    (a, b) => weaponDamage(hero, b) - weaponDamage(hero, a),
  )[0];

/** The weakest healing first, so that none is wasted. */
function cureFor(hero: Hero): Command | null {
  if (hasEffect(hero, 'regeneration') || statOf(hero, 'healing') === 0) return null;
  const tier = stacksOf(hero.bag, 'health')[0]?.tier;
  return drink(hero, 'regeneration') ?? (tier ? { verb: 'drink', potion: 'health', tier } : null);
}

const drink = (hero: Hero, potion: PotionId): Command | null =>
  bestOf(hero.bag, potion) && !hasEffect(hero, potion) ? { verb: 'drink', potion } : null;
