import { percent } from '../../core/units.ts';
import { type Player, tierOf } from '../../engine/actors/player.ts';
import { heal } from '../../engine/combat/health.ts';
import { spend } from '../../engine/combat/hitbox.ts';
import type { Refusal } from '../../engine/events.ts';
import { emit, type World } from '../../engine/world.ts';
import { CHARMS, perkOf } from '../charms/charms.ts';
import { FIRST_WEAPON, isKept, type WeaponId } from '../weapons/armoury.ts';
import { atTier, type Tier } from '../weapons/weapon.ts';
import { bestOf, countOf, putIn, type Stack, stackOf, stacksOf, takeOne } from './bag.ts';
import { addBuff } from './buffs.ts';
import { capacityFor, type Item, type ItemId, isCharm } from './items.ts';
import { POTIONS, type PotionId } from './potions.ts';

const roomFor = ({ bag }: Player, item: ItemId): number => capacityFor(item) - countOf(bag, item);

export const hasRoomFor = (player: Player, { item }: Item): boolean => roomFor(player, item) > 0;

export function whyNotTake(player: Player, { item, tier }: Item): Refusal | null {
  if (isCharm(item) && player.charms.includes(item)) return 'alreadyOwned';
  return hasRoomFor(player, { item, tier }) ? null : 'tooManyShields';
}

/** A charm is worn, a better weapon replaces the carried one, and all else goes in the bag. */
export function receive(player: Player, { item, tier }: Item, count: number): void {
  if (isCharm(item)) {
    if (player.charms.includes(item)) return;
    const health = CHARMS[item].perks?.maxHp ?? 0;
    player.charms.push(item);
    player.maxHp += health;
    player.hp += health;
  } else if (isKept(item) && tier > player.tiers[item]) {
    putIn(player.bag, { item, tier: player.tiers[item] }, 1);
    player.tiers[item] = tier;
    if (count > 1) putIn(player.bag, { item, tier }, count - 1);
  } else {
    putIn(player.bag, { item, tier }, Math.min(count, roomFor(player, item)));
  }
}

/** Takes one from a stack. A hand left empty goes back to the first weapon. */
export function useUp(world: World, stack: Stack): void {
  const { player } = world;
  takeOne(player.bag, stack);
  if (tierOf(player, player.weapon) === null) equip(world, FIRST_WEAPON);
}

export function equip(world: World, weapon: WeaponId): Refusal | null {
  const { player } = world;
  if (tierOf(player, weapon) === null) return 'notCarried';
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

/** The stack that `drink` takes when given no tier: the strongest, but no more healing than is needed. */
function potionToDrink(player: Player, potion: PotionId): Stack | undefined {
  const { stat, strength } = POTIONS[potion];
  const enough = (stack: Stack): boolean =>
    atTier(strength, stack.tier) >= player.maxHp - player.hp;
  return (
    (stat === 'health' ? stacksOf(player.bag, potion).find(enough) : undefined) ??
    bestOf(player.bag, potion)
  );
}

export function drink(world: World, potion: PotionId, wanted?: Tier): Refusal | null {
  const { player } = world;
  const stack = wanted ? stackOf(player.bag, potion, wanted) : potionToDrink(player, potion);
  if (!stack) return 'notCarried';
  const { tier } = stack;
  const { stat, strength, ticks } = POTIONS[potion];
  if (stat === 'health') {
    if (player.hp === player.maxHp) return 'fullHealth';
    heal(world, player, atTier(strength, tier));
  } else {
    const lasts = percent(ticks, 100 + perkOf(player.charms, 'potionTime'));
    if (!addBuff(player.buffs, { potion, tier, ticks: lasts })) return 'weakerPotion';
  }
  useUp(world, stack);
  emit(world, { type: 'drink', item: potion, tier });
  return null;
}
