// What the player does with weapons.

import { Angle } from '../../core/angles.ts';
import type { Point } from '../../core/units.ts';
import { percent } from '../../core/units.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { isAimingDown, isAirborne } from '../../engine/actors/hero.ts';
import { spend } from '../../engine/combat/hitbox.ts';
import { hitboxesOf, launch } from '../../engine/combat/launch.ts';
import type { Attack, Strike } from '../../engine/combat/strike.ts';
import type { Holding } from '../../engine/effects/effect.ts';
import { addEffect, removeEffect } from '../../engine/effects/holding.ts';
import { statOf } from '../../engine/effects/stats.ts';
import { trigger } from '../../engine/effects/triggers.ts';
import type { Refusal, WeaponId } from '../../engine/ids.ts';
import type { Stack } from '../../engine/items.ts';
import type { World } from '../../engine/world.ts';
import { emitBy } from '../../engine/world.ts';
import { FEEL } from '../../physics/walker.ts';
import type { AffixId } from '../affixes/affixes.ts';
import { fits } from '../affixes/affixes.ts';
import { bestOf, countOf, takeOne } from '../loot/bag.ts';
import { isKept, isThrown, WEAPONS } from './armoury.ts';
import { attackWith, blowOf, inSlotOf, instanceOf } from './equipment.ts';
import { canPogoWith, lashRing, soughtPoint, stepWith } from './handling.ts';

export function attack(world: World, hero: Hero, weapon: WeaponId, heavy: boolean): Refusal | null {
  const { level } = world;
  if (!instanceOf(hero, weapon)) return 'notCarried';
  const chosen = attackWith(hero, weapon, heavy);
  if (!chosen) return isKept(weapon) ? 'notUpgraded' : 'noUpgrade';
  const { plainStrikes, strikes, blow, cooldown, step, leaves } = chosen;
  const { seeks } = WEAPONS[weapon];
  if (isAway(world, hero, weapon)) return 'inFlight';
  if (seeks)
    blow.target = soughtPoint(world, hero, seeks, heavy ? 0 : (plainStrikes[0]?.ticks ?? 0));
  if (hitboxesOf(level, hero, plainStrikes, blow).length === 0) return 'wallInTheWay';
  launch(world, hero, strikes, blow);
  hero.timers.cooldown = cooldown;
  stepWith(world, hero, step);
  if (canPogoWith(hero, weapon) && isAirborne(hero) && isAimingDown(hero))
    hero.pogoTicks = FEEL.pogoTicks;
  if ((plainStrikes[0] as Strike).knockback < 0)
    lashRing(world, hero, percent((plainStrikes[0] as Strike).reach, blow.range ?? 100));
  if (leaves?.level === 0) removeEffect(hero, leaves.status);
  else if (leaves) {
    const power = statOf(hero, 'power');
    addEffect(hero, leaves.status, { level: leaves.level }).counter = power;
  }
  emitBy(world, hero, { type: 'attack', weapon, heavy, aim: blow.aim });
  trigger(world, hero, 'attack', { heavy });
  const thrown = isThrown(weapon) && !comesBack(weapon) && bestOf(hero.bag, weapon);
  if (thrown) useUp(world, hero, thrown);
  return null;
}

const comesBack = (weapon: WeaponId): boolean =>
  isThrown(weapon) && Boolean(WEAPONS[weapon].comesBack);

/** Whether all of a weapon that comes back are still in the air. */
export const isAway = ({ hitboxes }: World, hero: Hero, weapon: WeaponId): boolean =>
  comesBack(weapon) &&
  hitboxes.filter(({ source, owner }) => source === weapon && owner === hero.id).length >=
    countOf(hero.bag, weapon);

/** An effect's own attack, made at a point with the damage of the weapon in hand. */
export function strikeFrom(
  { world, self: hero, id }: Holding<Hero>,
  at: Point,
  strikes: Attack,
): void {
  const blow = blowOf(hero, hero.weapon, false);
  Object.assign(blow, { source: id, affix: undefined, aim: Angle.up });
  const wielder = { id: hero.id, facing: hero.facing, x: at.x, y: at.y };
  for (const hitbox of launch(world, wielder, strikes, blow)) hitbox.follows = at === hero;
}

/** Takes one from a stack. A hand left empty takes the next thing to throw, or the first slot. */
export function useUp(world: World, hero: Hero, stack: Stack): void {
  takeOne(hero.bag, stack);
  if (!instanceOf(hero, hero.weapon) && equip(world, hero, 'dagger')) equip(world, hero, 'sword');
}

/** Holds what is in that weapon's slot. */
export function equip(world: World, hero: Hero, named: WeaponId): Refusal | null {
  const weapon = inSlotOf(hero, named);
  if (!instanceOf(hero, weapon)) return 'notCarried';
  if (weapon === hero.weapon) return null;
  for (const hitbox of world.hitboxes) {
    const stillToCome = hitbox.shape !== 'shot' && hitbox.age <= 0;
    if (hitbox.owner === hero.id && hitbox.source === hero.weapon && stillToCome) spend(hitbox);
  }
  hero.weapon = weapon;
  emitBy(world, hero, { type: 'equip', weapon });
  return null;
}

/** Gives the last slot to one of the thrown weapons in the bag. */
export function chooseSidearm(world: World, hero: Hero, weapon: WeaponId): Refusal | null {
  if (!bestOf(hero.bag, weapon)) return 'notCarried';
  hero.sidearm = weapon;
  if (isThrown(hero.weapon)) hero.weapon = weapon;
  emitBy(world, hero, { type: 'sidearm', weapon });
  return null;
}

/** Of whatever is in that weapon's slot. */
export function setAffix(_: World, hero: Hero, named: WeaponId, affix: AffixId): Refusal | null {
  const held = instanceOf(hero, named) ?? instanceOf(hero, inSlotOf(hero, named));
  if (!held) return 'notCarried';
  if (!fits(affix, named)) return 'doesNotFit';
  hero.slots = hero.slots.map((item) => (item === held ? { ...item, affix } : item));
  hero.bag = hero.bag.map((stack) => (stack === held ? { ...stack, affix } : stack));
  return null;
}

export function setUpgrade(
  world: World,
  hero: Hero,
  weapon: WeaponId,
  on: boolean,
): Refusal | null {
  if (!isKept(weapon)) return 'noUpgrade';
  if (hero.upgrades.includes(weapon) === on) return null;
  hero.upgrades = on ? [...hero.upgrades, weapon] : hero.upgrades.filter((id) => id !== weapon);
  emitBy(world, hero, { type: 'upgrade', weapon, on });
  return null;
}
