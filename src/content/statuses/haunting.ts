// The price of running past a floor's enemies, which would otherwise be the safest way down.

import { heldEffect } from '../../engine/actors/actor.ts';
import { isSummoned } from '../../engine/actors/enemy.ts';
import type { World } from '../../engine/world.ts';
import { HAUNT } from './strengths.ts';

/** How many of those who are alive here would follow the player through an exit. */
const hauntersIn = ({ stage, enemies }: World): number =>
  stage === 'floor'
    ? Math.max(0, enemies.filter((enemy) => !isSummoned(enemy)).length - HAUNT.spared)
    : 0;

/** The stacks of Haunted that the player would have after leaving now. */
export const hauntingAfter = (world: World): number =>
  Math.min(HAUNT.stacks, (heldEffect(world.player, 'haunted')?.level ?? 0) + hauntersIn(world));

/** What leaving now would cost, or null if nothing. */
export const hauntingAhead = (world: World): string | null =>
  hauntersIn(world) === 0
    ? null
    : `${hauntersIn(world)} left alive will haunt you: blows hurt +${HAUNT.harm * hauntingAfter(world)}%`;
