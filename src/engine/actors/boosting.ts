// One hero lifts the other, carries them overhead, and throws them. A jump or a dash gets down.

import { riseAlong, runAlong } from '../../core/angles.ts';
import { tiles } from '../../core/units.ts';
import { gapAcross, gapUp } from '../../physics/box.ts';
import { Tile } from '../../physics/grid.ts';
import { isClear, sweepY } from '../../physics/sweep.ts';
import { launchUpward, propel } from '../../physics/walker.ts';
import { launch } from '../combat/launch.ts';
import { burst } from '../combat/strike.ts';
import type { World } from '../world.ts';
import { emitBy, friendOf, heroWithId } from '../world.ts';
import { NOBODY } from './actor.ts';
import type { Hero } from './hero.ts';
import { aimOf, isAimingDown, isAirborne } from './hero.ts';
import { impactBy } from './throwing.ts';

const REACH = tiles(0.5);
/** Any throw has `rise`. The aim adds `up` or `across`. */
const THROW = { rise: 260, up: 280, across: 360, ticks: 22 };
const FLIGHT = [burst(tiles(0.7), { ticks: THROW.ticks, heavy: true })];

export const friendHeldBy = (world: World, { load }: Hero): Hero | undefined =>
  load === NOBODY ? undefined : heroWithId(world, load);

export const isCarried = ({ heroes }: World, { id }: Hero): boolean =>
  heroes.some(({ load }) => load === id);

/** One who is on their feet, with their hands free. */
export function friendAtHand(world: World, hero: Hero): Hero | undefined {
  const friend = friendOf(world, hero);
  if (!friend?.hp || !friend.grounded || friend.load !== NOBODY) return undefined;
  const isNear = gapAcross(hero, friend) < REACH && gapUp(hero, friend) < 0;
  return isNear && isClear(world.level, hero.x, hero.y, friend.x, friend.y) ? friend : undefined;
}

export function liftFriend(world: World, hero: Hero, friend: Hero): void {
  hero.load = friend.id;
  holdOver(world, hero, friend);
  emitBy(world, hero, { type: 'lift', load: 'player' });
}

/** They count as standing, so they can fight from there, or jump off. */
function holdOver({ level }: World, hero: Hero, friend: Hero): void {
  const y = hero.y + sweepY(level, hero, hero.halfHeight + friend.halfHeight, Tile.solid);
  Object.assign(friend, { x: hero.x, y, vx: 0, vy: 0, push: 0, grounded: true, riding: 0 });
}

/** They fly as a heavy blow. With down on the ground, they are set down. */
export function hurlFriend(world: World, hero: Hero, friend: Hero): void {
  hero.load = NOBODY;
  if (isAimingDown(hero) && !isAirborne(hero)) {
    friend.y = hero.y;
    emitBy(world, hero, { type: 'setDown', load: 'player' });
    return;
  }
  const aim = aimOf(hero);
  const across = runAlong(aim, THROW.across);
  // From the thrower's own height, or a level throw would pass over every head.
  if (across !== 0) friend.y = hero.y;
  launchUpward(friend);
  friend.vy = THROW.rise + riseAlong(aim, THROW.up);
  if (across !== 0) propel(friend, across, THROW.ticks);
  launch(world, friend, FLIGHT, impactBy(hero));
  emitBy(world, hero, { type: 'hurl', load: 'player' });
}

/** Once both have moved. */
export function carryFriend(world: World, hero: Hero): void {
  const friend = friendHeldBy(world, hero);
  if (!friend) return;
  const breaksFree = friend.vy > 0 || friend.dashTicks > 0 || friend.climbing;
  const isParted = Math.max(gapAcross(hero, friend), gapUp(hero, friend)) > 2 * REACH;
  if (breaksFree || isParted || hero.hp === 0 || friend.hp === 0) hero.load = NOBODY;
  else holdOver(world, hero, friend);
}
