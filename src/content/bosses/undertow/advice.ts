import { centreOf, tiles } from '../../../core/units.ts';
import { enemyWithId } from '../../../engine/actors/enemy.ts';
import type { Hero } from '../../../engine/actors/hero.ts';
import type { World } from '../../../engine/world.ts';
import type { Advice } from '../boss.ts';
import { ledgeOver } from './arena.ts';
import type { Undertow } from './swimming.ts';

const IN_REACH = tiles(5);

/** Climb to the sluice and break it, fight it where it lies, and then wait above the water for the next. */
export function advise(world: World, { state }: Undertow, hero: Hero): Advice {
  if (state.doing === 'lying') return {};
  const sluice = enemyWithId(world.props, state.sluice);
  if (sluice) {
    const isNear = Math.abs(sluice.x - hero.x) + Math.abs(sluice.y - hero.y) < IN_REACH;
    return isNear ? { strike: sluice } : { place: { x: sluice.x, y: sluice.y - tiles(0.5) } };
  }
  const { x, y } = ledgeOver(state.grate, 2 * hero.x < tiles(world.level.width));
  return { place: { x: centreOf(x), y: centreOf(y) } };
}
