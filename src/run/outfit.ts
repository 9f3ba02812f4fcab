// Gear fit for a depth, for a hero who begins there: about what a run has by then.

import type { CharmId } from '../content/charms/charms.ts';
import { CHARM_IDS, charmsOf } from '../content/charms/charms.ts';
import { receive } from '../content/loot/inventory.ts';
import { STAPLE_POTION } from '../content/loot/potions.ts';
import { setUpgrade } from '../content/weapons/attacking.ts';
import { sample, stream } from '../core/random.ts';
import type { Hero } from '../engine/actors/hero.ts';
import { FIRST_HERO } from '../engine/actors/hero.ts';
import type { WeaponId } from '../engine/ids.ts';
import type { Tier } from '../engine/items.ts';
import type { World } from '../engine/world.ts';

const GOLD_A_DEPTH = 15;
/** The depths from which a run has weapons of tiers 2 and 3, and their upgrades. */
const TIER_FROM = [3, 7];
const UPGRADED_FROM = 4;

const tierAt = (depth: number): Tier =>
  (1 + TIER_FROM.filter((from) => depth >= from).length) as Tier;

export function outfit(world: World, hero: Hero, depth: number): void {
  arm(world, hero, depth);
  for (const item of charmsFor(world, hero, depth - 1)) receive(hero, { item, tier: 1 }, 1);
  receive(hero, { item: STAPLE_POTION, tier: tierAt(depth) }, 2);
  hero.gold += GOLD_A_DEPTH * depth;
}

/** It only makes up what is lacking, so nothing is gained by staying away. */
export function catchUp(world: World, hero: Hero, depth: number): void {
  arm(world, hero, depth);
  for (const item of charmsFor(world, hero, depth - 1))
    if (charmsOf(hero).length < depth - 1) receive(hero, { item, tier: 1 }, 1);
}

function charmsFor({ seed }: World, { id }: Hero, count: number): CharmId[] {
  return sample(stream(seed, id === FIRST_HERO ? 'outfit' : 'second outfit'), CHARM_IDS, count);
}

function arm(world: World, hero: Hero, depth: number): void {
  const tier = tierAt(depth);
  hero.slots = hero.slots.map((held) => (held.tier < tier ? { ...held, tier } : held));
  if (depth >= UPGRADED_FROM)
    for (const { item } of hero.slots) setUpgrade(world, hero, item as WeaponId, true);
}
