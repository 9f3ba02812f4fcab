// What the player does with weapons.

import { Angle } from '../../core/angles.ts';
import type { Point } from '../../core/units.ts';
import { spend } from '../../engine/combat/hitbox.ts';
import { hitboxesOf, launch } from '../../engine/combat/launch.ts';
import type { Attack } from '../../engine/combat/strike.ts';
import type { Holding } from '../../engine/effects/effect.ts';
import { addEffect, removeEffect } from '../../engine/effects/holding.ts';
import { statOf } from '../../engine/effects/stats.ts';
import { trigger } from '../../engine/effects/triggers.ts';
import type { Refusal } from '../../engine/events.ts';
import type { WeaponId } from '../../engine/ids.ts';
import type { Stack } from '../../engine/items.ts';
import type { World } from '../../engine/world.ts';
import { emit } from '../../engine/world.ts';
import type { AffixId } from '../affixes/affixes.ts';
import { fits } from '../affixes/affixes.ts';
import { bestOf, countOf, takeOne } from '../loot/bag.ts';
import { isKept, isThrown, WEAPONS } from './armoury.ts';
import { attackWith, blowOf, inSlotOf, instanceOf } from './equipment.ts';
import { soughtPoint, stepWith } from './handling.ts';

export function attack(world: World, weapon: WeaponId, heavy: boolean): Refusal | null {
  const { level } = world;
  const [player] = world.heroes;
  if (!instanceOf(player, weapon)) return 'notCarried';
  const chosen = attackWith(player, weapon, heavy);
  if (!chosen) return isKept(weapon) ? 'notUpgraded' : 'noUpgrade';
  const { plainStrikes, strikes, blow, cooldown, step, leaves } = chosen;
  const { seeks } = WEAPONS[weapon];
  if (isAway(world, weapon)) return 'inFlight';
  if (seeks) blow.target = soughtPoint(world, seeks, heavy ? 0 : (plainStrikes[0]?.ticks ?? 0));
  if (hitboxesOf(level, player, plainStrikes, blow).length === 0) return 'wallInTheWay';
  launch(world, player, strikes, blow);
  player.timers.cooldown = cooldown;
  stepWith(world, step);
  if (leaves?.level === 0) removeEffect(player, leaves.status);
  else if (leaves) {
    const power = statOf(player, 'power');
    addEffect(player, leaves.status, { level: leaves.level }).counter = power;
  }
  emit(world, { type: 'attack', weapon, heavy, aim: blow.aim });
  trigger(world, player, 'attack', { heavy });
  const thrown = isThrown(weapon) && !comesBack(weapon) && bestOf(player.bag, weapon);
  if (thrown) useUp(world, thrown);
  return null;
}

const comesBack = (weapon: WeaponId): boolean =>
  isThrown(weapon) && Boolean(WEAPONS[weapon].comesBack);

/** Whether all of a weapon that comes back are still in the air. */
export const isAway = ({ hitboxes, heroes: [player] }: World, weapon: WeaponId): boolean =>
  comesBack(weapon) &&
  hitboxes.filter(({ source }) => source === weapon).length >= countOf(player.bag, weapon);

/** An effect's own attack, made at a point with the damage of the weapon in hand. */
export function strikeFrom({ world, id }: Holding, at: Point, strikes: Attack): void {
  const [player] = world.heroes;
  const blow = blowOf(player, player.weapon, false);
  Object.assign(blow, { source: id, affix: undefined, aim: Angle.up });
  const wielder = { id: player.id, facing: player.facing, x: at.x, y: at.y };
  for (const hitbox of launch(world, wielder, strikes, blow)) hitbox.follows = at === player;
}

/** Takes one from a stack. A hand left empty takes the next thing to throw, or the first slot. */
export function useUp(world: World, stack: Stack): void {
  const [player] = world.heroes;
  takeOne(player.bag, stack);
  if (!instanceOf(player, player.weapon) && equip(world, 'dagger')) equip(world, 'sword');
}

/** Holds what is in that weapon's slot. */
export function equip(world: World, named: WeaponId): Refusal | null {
  const [player] = world.heroes;
  const weapon = inSlotOf(player, named);
  if (!instanceOf(player, weapon)) return 'notCarried';
  if (weapon === player.weapon) return null;
  for (const hitbox of world.hitboxes) {
    const stillToCome = hitbox.shape !== 'shot' && hitbox.age <= 0;
    if (hitbox.source === player.weapon && stillToCome) spend(hitbox);
  }
  player.weapon = weapon;
  emit(world, { type: 'equip', weapon });
  return null;
}

/** Gives the last slot to one of the thrown weapons in the bag. */
export function chooseSidearm(world: World, weapon: WeaponId): Refusal | null {
  const [player] = world.heroes;
  if (!bestOf(player.bag, weapon)) return 'notCarried';
  player.sidearm = weapon;
  if (isThrown(player.weapon)) player.weapon = weapon;
  emit(world, { type: 'sidearm', weapon });
  return null;
}

/** Of whatever is in that weapon's slot. */
export function setAffix(
  { heroes: [player] }: World,
  named: WeaponId,
  affix: AffixId,
): Refusal | null {
  const held = instanceOf(player, named) ?? instanceOf(player, inSlotOf(player, named));
  if (!held) return 'notCarried';
  if (!fits(affix, named)) return 'doesNotFit';
  player.slots = player.slots.map((item) => (item === held ? { ...item, affix } : item));
  player.bag = player.bag.map((stack) => (stack === held ? { ...stack, affix } : stack));
  return null;
}

export function setUpgrade(world: World, weapon: WeaponId, on: boolean): Refusal | null {
  const [player] = world.heroes;
  if (!isKept(weapon)) return 'noUpgrade';
  if (player.upgrades.includes(weapon) === on) return null;
  player.upgrades = on
    ? [...player.upgrades, weapon]
    : player.upgrades.filter((id) => id !== weapon);
  emit(world, { type: 'upgrade', weapon, on });
  return null;
}
