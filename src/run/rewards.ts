// What an exit's label promises. An altar is part of the floor; the rest is paid on arrival.

import { cureAndHeal } from '../content/loot/drinking.ts';
import { earn } from '../content/loot/gold.ts';
import { lootOf } from '../content/loot/placement.ts';
import { LOOT_TABLE, rollItem, withVariant } from '../content/loot/table.ts';
import { isKept } from '../content/weapons/armoury.ts';
import { stream } from '../core/random.ts';
import type { Cell } from '../core/units.ts';
import type { Loot, Tier } from '../engine/items.ts';
import type { Survey } from '../engine/navigation/survey.ts';
import type { Location } from '../engine/places.ts';
import type { World } from '../engine/world.ts';

export const HEALING_REWARD = 30;
export const goldRewardAt = (depth: number): number => 15 + 5 * depth;
export const weaponTierAt = (depth: number): Tier => (depth < 7 ? 2 : 3);

export function payReward(world: World, { reward, depth }: Location): void {
  const { player } = world;
  if (reward === 'gold') earn(world, goldRewardAt(depth), player);
  if (reward === 'healing') cureAndHeal(world, HEALING_REWARD);
}

/** It lies a few steps from the start. */
export function promisedWeapon({ seed, depth }: World, { start, reachableGround }: Survey): Loot {
  const random = stream(seed, 'promised weapon', depth);
  const weapon = rollItem(
    random,
    LOOT_TABLE.filter(({ item, tier }) => isKept(item) && tier === weaponTierAt(depth)),
  );
  const offBy = ({ x, y }: Cell): number =>
    Math.abs(Math.abs(x - start.x) - 3) + 3 * Math.abs(y - start.y);
  return lootOf(
    withVariant(random, weapon, 100),
    reachableGround.reduce((best, cell) => (offBy(cell) < offBy(best) ? cell : best), start),
  );
}
