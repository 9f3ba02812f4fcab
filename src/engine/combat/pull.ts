// What a hero cannot pull, they are pulled to.

import type { Point } from '../../core/units.ts';
import { divide } from '../../core/units.ts';
import { GRAVITY } from '../../physics/body.ts';
import { launchUpward, propel } from '../../physics/walker.ts';
import type { Hero } from '../actors/hero.ts';
import type { World } from '../world.ts';
import { emitBy } from '../world.ts';

const SPEED = 280;
const SHORTEST = 6;

/** Sends a hero along an arc that passes through a point. */
export function pullTo(world: World, hero: Hero, { x, y }: Point): void {
  const [dx, dy] = [x - hero.x, y - hero.y];
  const ticks = Math.max(SHORTEST, divide(Math.max(Math.abs(dx), Math.abs(dy)), SPEED));
  launchUpward(hero);
  hero.vy = divide(dy, ticks) + divide(GRAVITY * (ticks + 1), 2);
  propel(hero, divide(dx, ticks), ticks);
  emitBy(world, hero, { type: 'pulled' });
}
