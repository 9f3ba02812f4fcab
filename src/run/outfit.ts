// Gear fit for a depth, for a hero who begins there: what the bot's whole runs bring to that depth.

import { AFFIXES, affixesFor } from '../content/affixes/affixes.ts';
import type { CharmId } from '../content/charms/charms.ts';
import { CHARM_IDS, CHARMS, charmsOf, partnersOf, wearCharm } from '../content/charms/charms.ts';
import { receive } from '../content/loot/inventory.ts';
import { setUpgrade } from '../content/weapons/attacking.ts';
import type { Random } from '../core/random.ts';
import { pick, sample, stream } from '../core/random.ts';
import { hasEffect } from '../engine/actors/actor.ts';
import type { Hero } from '../engine/actors/hero.ts';
import { FIRST_HERO } from '../engine/actors/hero.ts';
import type { ItemId, WeaponId } from '../engine/ids.ts';
import type { Tier } from '../engine/items.ts';
import type { World } from '../engine/world.ts';

const GOLD_A_DEPTH = 15;
const CHARMS_A_DEPTH = 2;
const CHARMS_ON_OFFER = 3;
/** The depths from which a run has weapons of tiers 2 and 3, and their upgrades and affixes. */
const TIER_FROM = [2, 6];
const FORGED_FROM = 3;
/** A run has one more of each from each of these depths. */
const SUPPLIES: readonly { item: ItemId; tier: Tier; from: readonly number[] }[] = [
  { item: 'health', tier: 2, from: [1, 7, 9] },
  { item: 'regeneration', tier: 1, from: [2, 5, 8] },
  { item: 'resistance', tier: 2, from: [2, 3, 5, 8] },
  { item: 'damage', tier: 2, from: [3] },
  { item: 'shield', tier: 1, from: [2, 3] },
];

const reached = (depth: number, depths: readonly number[]): number =>
  depths.filter((from) => depth >= from).length;

export function outfit(world: World, hero: Hero, depth: number): void {
  equip(world, hero, depth, CHARMS_A_DEPTH * (depth - 1));
  for (const { from, ...supply } of SUPPLIES)
    if (reached(depth, from) > 0) receive(hero, supply, reached(depth, from));
  hero.gold += GOLD_A_DEPTH * depth;
}

/** It only makes up what is lacking, and to less than a run has, so nothing is gained by staying away. */
export const catchUp = (world: World, hero: Hero, depth: number): void =>
  equip(world, hero, depth - 1, depth - 1);

/** No affix or charm here has a price, which would puzzle a player who never chose to pay it. */
function equip(world: World, hero: Hero, depth: number, charms: number): void {
  const random = stream(world.seed, hero.id === FIRST_HERO ? 'outfit' : 'second outfit');
  const tier = (1 + reached(depth, TIER_FROM)) as Tier;
  hero.slots = hero.slots.map((held) => (held.tier < tier ? { ...held, tier } : held));
  if (depth >= FORGED_FROM) forge(world, hero, random);
  while (charmsOf(hero).length < charms) wearCharm(hero, chooseCharm(hero, random));
}

function forge(world: World, hero: Hero, random: Random): void {
  for (const { item } of hero.slots) setUpgrade(world, hero, item as WeaponId, true);
  hero.slots = hero.slots.map((held) => {
    const affixes = affixesFor(held.item as WeaponId).filter((id) => !AFFIXES[id].hasPrice);
    return held.affix ? held : { ...held, affix: pick(random, affixes) };
  });
}

/** As at an altar: the one of a few that goes best with what is held. */
function chooseCharm(hero: Hero, random: Random): CharmId {
  const partners = (id: CharmId): number => partnersOf(id, hero).length;
  const useful = CHARM_IDS.filter(
    (id) => !hasEffect(hero, id) && !CHARMS[id].hasPrice && (!CHARMS[id].needs || partners(id) > 0),
  );
  return sample(random, useful)
    .slice(0, CHARMS_ON_OFFER)
    .sort((a, b) => partners(b) - partners(a))[0] as CharmId;
}
