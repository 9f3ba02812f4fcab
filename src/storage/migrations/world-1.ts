// A world as release 0.1.0 stored it, in the shape of save format 2.
import type { World } from '../../engine/world.ts';

type Hitbox1 = Omit<World['hitboxes'][number], 'radius'> & { girth: number };

export type World1 = Omit<World, 'hitboxes'> & { hitboxes: Hitbox1[] };

export function convertWorld1(old: World1): World {
  const hitboxes = old.hitboxes.map(({ girth, ...hitbox }) => ({ ...hitbox, radius: girth }));
  return { ...old, hitboxes };
}
