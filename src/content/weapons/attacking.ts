// The one pipeline behind every attack that the player makes.
import { Angle } from '../../core/angles.ts';
import { opposite, type Point, percent } from '../../core/units.ts';
import { type Player, tierOf } from '../../engine/actors/player.ts';
import { type Blow, launch } from '../../engine/combat/launch.ts';
import { aimOf, lastStandBoost, upgradeOf, weaponDamage } from '../../engine/effects/stats.ts';
import type { Refusal } from '../../engine/events.ts';
import { emit, type World } from '../../engine/world.ts';
import { Layer } from '../../physics/contacts.ts';
import { CHARMS, perkOf, type Trigger } from '../charms/charms.ts';
import { bestOf } from '../loot/bag.ts';
import { useUp } from '../loot/inventory.ts';
import { isKept, isThrown, WEAPONS, type WeaponId } from './armoury.ts';
import { atTier, cooldownOf, RANGE } from './weapon.ts';

function blowOf(player: Player, weapon: WeaponId, heavy: boolean): Blow {
  const tier = tierOf(player, weapon) ?? 1;
  return {
    source: weapon,
    mask: Layer.enemy,
    aim: aimOf(player),
    damage: (scale) => weaponDamage(player, weapon, heavy, scale),
    knockback: atTier(WEAPONS[weapon].knockback, tier),
    range: atTier(RANGE, tier),
    heavy,
    upgraded: player.upgrades.includes(weapon),
    pierces: perkOf(player.charms, 'piercing') > 0,
  };
}

export function attack(world: World, weapon: WeaponId, heavy: boolean): Refusal | null {
  const { player, level } = world;
  const tier = tierOf(player, weapon);
  if (tier === null) return 'notCarried';
  const upgrade = heavy ? upgradeOf(player, weapon) : null;
  if (heavy && !upgrade) return isKept(weapon) ? 'notUpgraded' : 'noUpgrade';

  const strikes = upgrade?.heavy ?? WEAPONS[weapon].light;
  const blow = blowOf(player, weapon, heavy);
  const hitboxes = launch(level, player, strikes, blow);
  if (hitboxes.length === 0) return 'wallInTheWay';
  world.hitboxes.push(...hitboxes);

  const backShare = perkOf(player.charms, 'backStrike');
  if (backShare > 0) {
    const turned = { ...player, facing: opposite(player.facing) };
    const damage = (scale: number): number => blow.damage(percent(scale, backShare));
    world.hitboxes.push(
      ...launch(level, turned, strikes, { ...blow, aim: blow.aim + 180, damage }),
    );
  }

  const speed = atTier(WEAPONS[weapon].attackSpeed, tier);
  player.timers.cooldown = cooldownOf(
    strikes,
    upgrade?.heavyCooldown ?? 1,
    speed,
    lastStandBoost(player),
  );
  emit(world, { type: 'attack', weapon, heavy, aim: blow.aim });
  const thrown = isThrown(weapon) && bestOf(player.bag, weapon);
  if (thrown) useUp(world, thrown);
  return null;
}

/** Makes the attacks of any charms that answer to this trigger. They begin on the next tick. */
export function triggerCharms(world: World, trigger: Trigger, at: Point): void {
  const { player } = world;
  for (const id of player.charms) {
    const strikes = CHARMS[id].on?.[trigger];
    if (!strikes) continue;
    const blow = { ...blowOf(player, player.weapon, false), source: id, aim: Angle.up, delay: 1 };
    const wielder = { id: player.id, facing: player.facing, x: at.x, y: at.y };
    for (const hitbox of launch(world.level, wielder, strikes, blow)) {
      hitbox.follows = at === player;
      world.hitboxes.push(hitbox);
    }
  }
}
