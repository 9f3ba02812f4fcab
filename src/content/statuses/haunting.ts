// The price of running past a floor's enemies, which would otherwise be the safest way down.

import { heldEffect } from '../../engine/actors/actor.ts';
import { type Enemy, isMinion } from '../../engine/actors/enemy.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import type { World } from '../../engine/world.ts';

export const HAUNT = { spared: 5, harm: 6, stacks: 20 };

/** Those whose lives count. */
export const survivorsIn = ({ stage, enemies }: World): Enemy[] =>
  stage === 'floor' ? enemies.filter((enemy) => !isMinion(enemy)) : [];

/** How many of those who are alive here would follow the player through an exit. */
export const hauntersIn = (world: World): number =>
  Math.max(0, survivorsIn(world).length - HAUNT.spared);

/** The stacks of Haunted that the player would have after leaving now. */
export const hauntingAfter = (world: World, hero: Hero): number =>
  Math.min(HAUNT.stacks, (heldEffect(hero, 'haunted')?.level ?? 0) + hauntersIn(world));

/** What leaving now would cost, or null if nothing. */
export const hauntingAhead = (world: World, hero: Hero): string | null =>
  hauntersIn(world) === 0
    ? null
    : `kill ${hauntersIn(world)} more, or be haunted: blows will hurt +${HAUNT.harm * hauntingAfter(world, hero)}% in all`;
