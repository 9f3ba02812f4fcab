// An exit takes both heroes, after a count in which the other can finish what they are doing.

import { centreOf, isWithin, seconds, tiles } from '../core/units.ts';
import type { Hero } from '../engine/actors/hero.ts';
import type { Area } from '../engine/terrain/level.ts';
import type { World } from '../engine/world.ts';
import { emitBy, friendOf, heroWithId } from '../engine/world.ts';
import { takeExit } from './floors.ts';

const COUNT = seconds(3);
/** Whoever began the count calls it off by going this far from the exit. */
const WAITS_WITHIN = { across: tiles(6), up: tiles(6) };

/** With no one to wait for, or both at the same exit, there is no count. */
export function useExit(world: World, hero: Hero, exit: number, isPressed: boolean): void {
  const { pair } = world;
  const called = pair?.departure;
  const isAgreed = called?.exit === exit && called.by !== hero.id;
  if (!pair || !friendOf(world, hero)?.hp || isAgreed) takeExit(world, exit);
  else if (!called || (isPressed && called.exit !== exit)) {
    pair.departure = { exit, by: hero.id, ticks: COUNT };
    emitBy(world, hero, { type: 'depart' });
  }
}

export function runDeparture(world: World): void {
  const { pair, level } = world;
  if (!pair?.departure || world.outcome !== 'playing') return;
  const { exit, by } = pair.departure;
  const { x, y, width } = level.exits[exit] as Area;
  const caller = heroWithId(world, by) as Hero;
  if (!isWithin(WAITS_WITHIN, centreOf(x + (width >> 1)) - caller.x, centreOf(y) - caller.y)) {
    pair.departure = null;
    emitBy(world, caller, { type: 'stay' });
  } else if (--pair.departure.ticks === 0) takeExit(world, exit);
}
