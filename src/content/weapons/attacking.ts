// What the player does with weapons.

import { Angle } from '../../core/angles.ts';
import type { Point } from '../../core/units.ts';
import { spend } from '../../engine/combat/hitbox.ts';
import { hitboxesOf, launch } from '../../engine/combat/launch.ts';
import type { Attack } from '../../engine/combat/strike.ts';
import type { Holding } from '../../engine/effects/effect.ts';
import { trigger } from '../../engine/effects/triggers.ts';
import type { Refusal } from '../../engine/events.ts';
import type { WeaponId } from '../../engine/ids.ts';
import type { Stack } from '../../engine/items.ts';
import type { World } from '../../engine/world.ts';
import { emit } from '../../engine/world.ts';
import { bestOf, takeOne } from '../loot/bag.ts';
import { isKept, isThrown, WEAPONS } from './armoury.ts';
import { attackWith, blowOf, instanceOf } from './equipment.ts';

export function attack(world: World, weapon: WeaponId, heavy: boolean): Refusal | null {
  const { player, level } = world;
  if (!instanceOf(player, weapon)) return 'notCarried';
  const chosen = attackWith(player, weapon, heavy);
  if (!chosen) return isKept(weapon) ? 'notUpgraded' : 'noUpgrade';
  const { plainStrikes, strikes, blow, cooldown } = chosen;
  if (hitboxesOf(level, player, plainStrikes, blow).length === 0) return 'wallInTheWay';
  launch(world, player, strikes, blow);
  player.timers.cooldown = cooldown;
  emit(world, { type: 'attack', weapon, heavy, aim: blow.aim });
  trigger(world, player, 'attack', { heavy });
  const thrown = isThrown(weapon) && bestOf(player.bag, weapon);
  if (thrown) useUp(world, thrown);
  return null;
}

/** An effect's own attack, made at a point with the damage of the weapon in hand. */
export function strikeFrom({ world, id }: Holding, at: Point, strikes: Attack): void {
  const { player } = world;
  const blow = {
    ...blowOf(player, player.weapon, false),
    source: id,
    affix: undefined,
    aim: Angle.up,
  };
  const wielder = { id: player.id, facing: player.facing, x: at.x, y: at.y };
  for (const hitbox of launch(world, wielder, strikes, blow)) hitbox.follows = at === player;
}

/** Takes one from a stack. A hand left empty goes back to the first slot. */
export function useUp(world: World, stack: Stack): void {
  const { player } = world;
  takeOne(player.bag, stack);
  if (!instanceOf(player, player.weapon)) equip(world, player.slots[0]?.item as WeaponId);
}

/** Holds what is in that weapon's slot. */
export function equip(world: World, named: WeaponId): Refusal | null {
  const { player } = world;
  const weapon = (player.slots[WEAPONS[named].slot]?.item ?? named) as WeaponId;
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

export function setUpgrade(world: World, weapon: WeaponId, on: boolean): Refusal | null {
  const { player } = world;
  if (!isKept(weapon)) return 'noUpgrade';
  if (player.upgrades.includes(weapon) === on) return null;
  player.upgrades = on
    ? [...player.upgrades, weapon]
    : player.upgrades.filter((id) => id !== weapon);
  emit(world, { type: 'upgrade', weapon, on });
  return null;
}
