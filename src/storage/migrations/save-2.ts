// From save format 2, of release 0.2.0, to format 3.
import type { Hero } from '../../engine/actors/hero.ts';
import type { World } from '../../engine/world.ts';
import type { Save } from '../save.ts';

export function convertSave2(old: Save): Save {
  const { player, ...world } = old.world as World & { player?: Hero };
  return player ? { ...old, world: { ...world, heroes: [player] } } : old;
}
