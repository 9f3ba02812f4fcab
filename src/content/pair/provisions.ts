import type { Hero } from '../../engine/actors/hero.ts';
import type { World } from '../../engine/world.ts';
import { friendOf } from '../../engine/world.ts';
import { take } from '../loot/pickups.ts';
import { STAPLE_POTION } from '../loot/potions.ts';

const STRONGER_FROM_DEPTH = 5;

/** A floor holds no more for two than for one, so an exit that two take gives each a potion. */
export function provide(world: World, hero: Hero): void {
  const tier = world.depth < STRONGER_FROM_DEPTH ? 1 : 2;
  if (friendOf(world, hero)) take(world, hero, { item: STAPLE_POTION, tier });
}
