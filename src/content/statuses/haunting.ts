// The price of running past a floor's enemies, which would otherwise be the safest way down.

import { heldEffect } from '../../engine/actors/actor.ts';
import { addEffect } from '../../engine/effects/holding.ts';
import type { World } from '../../engine/world.ts';
import { emit } from '../../engine/world.ts';
import { HAUNT } from './strengths.ts';

/** How many of those who are alive here would follow the player through an exit. */
export const hauntersIn = ({ stage, enemies }: World): number =>
  stage === 'floor'
    ? Math.max(0, enemies.filter(({ master }) => master === 0).length - HAUNT.spared)
    : 0;

export function haunt(world: World, haunters: number): void {
  if (haunters === 0) return;
  const before = heldEffect(world.player, 'haunted')?.level ?? 0;
  const level = Math.min(HAUNT.stacks, before + haunters);
  addEffect(world.player, 'haunted', { level });
  const text = `Those you left alive haunt you: blows hurt ${level * HAUNT.harm}% more until a boss falls.`;
  emit(world, { type: 'news', text });
}
