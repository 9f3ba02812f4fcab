// Gear fit for a depth, for a player who begins there to practise. It follows what the bot's whole
// runs bring to each boss, as test/boss/gear.ts measures it.

import { AFFIXES, affixesFor } from '../content/affixes/affixes.ts';
import type { CharmId } from '../content/charms/charms.ts';
import { CHARM_IDS, CHARMS, partnersOf } from '../content/charms/charms.ts';
import { receive } from '../content/loot/inventory.ts';
import { setUpgrade } from '../content/weapons/attacking.ts';
import type { Random } from '../core/random.ts';
import { pick, sample, stream } from '../core/random.ts';
import { hasEffect } from '../engine/actors/actor.ts';
import type { Hero } from '../engine/actors/hero.ts';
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

export function outfit(world: World, hero: Hero, depth: number): void {
  const random = stream(world.seed, 'outfit');
  const reached = (depths: readonly number[]): number =>
    depths.filter((from) => depth >= from).length;
  const tier = (1 + reached(TIER_FROM)) as Tier;
  hero.slots = hero.slots.map((held) => (held.tier < tier ? { ...held, tier } : held));
  if (depth >= FORGED_FROM) forge(world, hero, random);
  for (let count = CHARMS_A_DEPTH * (depth - 1); count > 0; count--) {
    const item = chooseCharm(hero, random);
    if (item) receive(hero, { item, tier: 1 }, 1);
  }
  for (const { from, ...supply } of SUPPLIES)
    if (reached(from) > 0) receive(hero, supply, reached(from));
  hero.gold += GOLD_A_DEPTH * depth;
}

// Nothing here has a price, which would puzzle a player who never chose to pay it.

function forge(world: World, hero: Hero, random: Random): void {
  for (const { item } of hero.slots) setUpgrade(world, hero, item as WeaponId, true);
  hero.slots = hero.slots.map((held) => {
    const affixes = affixesFor(held.item as WeaponId).filter((id) => !AFFIXES[id].hasPrice);
    return held.affix ? held : { ...held, affix: pick(random, affixes) };
  });
}

/** As at an altar: the one of a few that goes best with what is held. */
function chooseCharm(hero: Hero, random: Random): CharmId | undefined {
  const partners = (id: CharmId): number => partnersOf(id, hero).length;
  const useful = CHARM_IDS.filter(
    (id) => !hasEffect(hero, id) && !CHARMS[id].hasPrice && (!CHARMS[id].needs || partners(id) > 0),
  );
  return sample(random, useful)
    .slice(0, CHARMS_ON_OFFER)
    .sort((a, b) => partners(b) - partners(a))[0];
}
