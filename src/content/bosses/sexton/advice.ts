// One who knows the trick waits behind the lantern, and spills it as the mound comes up.

import { centreOf, facingOf, isWithin, tileOf, tiles } from '../../../core/units.ts';
import { hasEffect } from '../../../engine/actors/actor.ts';
import type { Enemy } from '../../../engine/actors/enemy.ts';
import type { Hero } from '../../../engine/actors/hero.ts';
import type { World } from '../../../engine/world.ts';
import { safeLanding } from '../../../physics/grid.ts';
import type { Advice } from '../boss.ts';

const STOREY = { across: tiles(20), up: tiles(3) };
const SPILL = { across: tiles(3.5), up: tiles(2) };
const BEHIND = tiles(1.5);

export function advise({ props, level }: World, self: Enemy, hero: Hero): Advice {
  if (!hasEffect(self, 'burrowed')) return { givesRoom: self.windup > 0 };
  const lantern = props.find(
    ({ type, x, y }) => type === 'lantern' && isWithin(STOREY, x - hero.x, y - hero.y),
  );
  if (!lantern) return { givesRoom: true };
  if (isWithin(SPILL, self.x - lantern.x, self.y - lantern.y)) return { strike: lantern };
  const x = lantern.x + facingOf(lantern.x - self.x, 1) * BEHIND;
  const row = safeLanding(level, tileOf(x), tileOf(lantern.y) + 2, 4);
  return { place: row === null ? lantern : { x, y: centreOf(row) }, holdsBack: true };
}
