// Gear fit for a depth, for a player who begins there to practise: about what a run has by then.

import { CHARM_IDS } from '../content/charms/charms.ts';
import { receive } from '../content/loot/inventory.ts';
import { STAPLE_POTION } from '../content/loot/potions.ts';
import { setUpgrade } from '../content/weapons/attacking.ts';
import { sample, stream } from '../core/random.ts';
import type { Hero } from '../engine/actors/hero.ts';
import type { WeaponId } from '../engine/ids.ts';
import type { Tier } from '../engine/items.ts';
import type { World } from '../engine/world.ts';

const GOLD_A_DEPTH = 15;
/** The depths from which a run has weapons of tiers 2 and 3, and their upgrades. */
const TIER_FROM = [3, 7];
const UPGRADED_FROM = 4;

export function outfit(world: World, hero: Hero, depth: number): void {
  const tier = (1 + TIER_FROM.filter((from) => depth >= from).length) as Tier;
  hero.slots = hero.slots.map((held) => (held.tier < tier ? { ...held, tier } : held));
  if (depth >= UPGRADED_FROM)
    for (const { item } of hero.slots) setUpgrade(world, hero, item as WeaponId, true);
  for (const item of sample(stream(world.seed, 'outfit'), CHARM_IDS, depth - 1))
    receive(hero, { item, tier: 1 }, 1);
  receive(hero, { item: STAPLE_POTION, tier }, 2);
  hero.gold += GOLD_A_DEPTH * depth;
}
