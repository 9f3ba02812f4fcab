// What an exit's label can promise.

import { stream } from '../core/random.ts';
import type { Cell } from '../core/units.ts';
import type { Hero } from '../engine/actors/hero.ts';
import type { RewardId } from '../engine/ids.ts';
import type { Loot, Tier } from '../engine/items.ts';
import type { Survey } from '../engine/navigation/survey.ts';
import type { Location, Stage } from '../engine/places.ts';
import type { World } from '../engine/world.ts';
import { SCHOOLS } from './charms/charms.ts';
import { dealOf } from './charms/deal.ts';
import { cureAndHeal, restFor } from './loot/drinking.ts';
import { earn } from './loot/gold.ts';
import { lootOf } from './loot/placement.ts';
import { LOOT_TABLE, rollItem, withVariant } from './loot/table.ts';
import { isKept } from './weapons/armoury.ts';

export interface Reward {
  /** The stages whose entrance may draw it. */
  drawnFor: readonly Stage[];
  /** Its words on the exit, for whoever reads them. With no colour, they are gold. */
  label(depth: number, seed: string, reader?: Hero): { text: string; colour?: number };
  /** Altars that the floor is built with, beside its own. */
  extraAltars?: number;
  /** What is laid on the floor as that is furnished. */
  loot?(world: World, survey: Survey): Loot[];
  /** On arrival, and only by way of the exit. */
  pay?(world: World, hero: Hero): void;
}

const altar: Reward = {
  // It has odds of its own, as the `PRIZE`.
  drawnFor: [],
  label(depth, seed) {
    const school = dealOf(seed).promised[depth]?.school;
    return { text: `${school} altar`, colour: school && SCHOOLS[school].colour };
  },
  extraAltars: 1,
};

const tierAt = (depth: number): Tier => (depth < 7 ? 2 : 3);

const weapon: Reward = {
  drawnFor: ['floor'],
  label: (depth) => ({ text: `weapon ${'I'.repeat(tierAt(depth))}` }),
  loot({ seed, depth }, { start, reachableGround }) {
    const random = stream(seed, 'promised weapon', depth);
    const found = rollItem(
      random,
      LOOT_TABLE.filter(({ item, tier }) => isKept(item) && tier === tierAt(depth)),
    );
    // It lies a few steps from the start.
    const offBy = ({ x, y }: Cell): number =>
      Math.abs(Math.abs(x - start.x) - 3) + 3 * Math.abs(y - start.y);
    const spot = reachableGround.reduce(
      (best, cell) => (offBy(cell) < offBy(best) ? cell : best),
      start,
    );
    return [lootOf(withVariant(random, found, 100), spot)];
  },
};

const goldAt = (depth: number): number => 15 + 5 * depth;

const gold: Reward = {
  drawnFor: ['floor', 'shop'],
  label: (depth) => ({ text: `${goldAt(depth)} gold` }),
  pay: (world, hero) => earn(world, hero, goldAt(world.depth), hero),
};

const HEALING_PERCENT = 30;

const healing: Reward = {
  drawnFor: ['floor', 'shop'],
  label: (_depth, _seed, reader) => ({
    text: `heal ${reader ? restFor(reader, HEALING_PERCENT) : HEALING_PERCENT}%`,
  }),
  pay: (world, hero) => cureAndHeal(world, hero, HEALING_PERCENT),
};

/** Seeds draw from them in this order. */
export const REWARDS = { altar, weapon, gold, healing };

/** The best of them. Most pairs of floors offer it, and an omen goes with it. */
export const PRIZE: RewardId = 'altar';

export const rewardsFor = (stage: Stage): RewardId[] =>
  (Object.keys(REWARDS) as RewardId[]).filter((id) => REWARDS[id].drawnFor.includes(stage));

export const rewardAt = ({ reward }: Location): Reward | undefined => reward && REWARDS[reward];
