// A boss that walks, and makes its patterns in strings: one after another, and then a pause.

import type { Random } from '../../core/random.ts';
import { pick, stream } from '../../core/random.ts';
import { countDown, tiles } from '../../core/units.ts';
import type { Enemy } from '../../engine/actors/enemy.ts';
import { isAirborne } from '../../engine/actors/hero.ts';
import { stopAction } from '../../engine/actors/interrupt.ts';
import { targetOf } from '../../engine/actors/targets.ts';
import { isHidden } from '../../engine/effects/stats.ts';
import type { World } from '../../engine/world.ts';
import { FOOTING } from '../../physics/grid.ts';
import { sweepY } from '../../physics/sweep.ts';
import type { Announcer } from './announcing.ts';

import { CALM } from './fury.ts';

const HIGHEST_JUMP = tiles(4);

export type Strings<Name extends string> = readonly (readonly Name[])[];

export interface Stringer<Name extends string> extends Announcer {
  /** What is left of its string. */
  queue: Name[];
  /** How many strings it has begun, and the latest, with spaces between its names. */
  strings: number;
  latest: string;
  /** Ticks that it has spent on its way to the next blow. */
  closing: number;
}

export const NO_STRING = { ...CALM, pattern: '', queue: [], strings: 0, latest: '', closing: 0 };

/** It aims at where a jump will come down, or hopping on the spot would dodge for free. */
export function watchTarget(world: World, self: Enemy): void {
  const hero = targetOf(world, self);
  if (isHidden(hero)) return;
  self.seenX = hero.x;
  self.seenY = hero.y + (isAirborne(hero) ? sweepY(world.level, hero, -HIGHEST_JUMP, FOOTING) : 0);
}

export const distanceToTarget = ({ x, seenX }: Enemy): number => Math.abs(seenX - x);

/** Counts down a pattern. Gives the moment that this tick is, or `free` where there is none under way. */
export function runPattern(self: Enemy): 'busy' | 'strikes' | 'ends' | 'free' {
  self.vx = 0;
  if (self.windup > 0) return --self.windup === 0 ? 'strikes' : 'busy';
  if (self.lunge > 0) return 'busy';
  if (self.rest === 0) return 'free';
  self.rest = countDown(self.rest);
  return self.rest === 0 ? 'ends' : 'busy';
}

const randomFor = ({ seed, depth }: World, self: Enemy<Stringer<string>>): Random =>
  stream(seed, 'combat', depth, self.id, self.state.strings);

/** Any of these but the one that it has just made, if there is another. */
export function beginString<Name extends string>(
  world: World,
  self: Enemy<Stringer<Name>>,
  choices: Strings<Name>,
): void {
  const { state } = self;
  const fresh = choices.filter((names) => names.join(' ') !== state.latest);
  state.queue = [...pick(randomFor(world, self), fresh.length > 0 ? fresh : choices)];
  state.latest = state.queue.join(' ');
  state.strings++;
  state.closing = 0;
}

export function breakString(world: World, self: Enemy<Stringer<string>>): void {
  stopAction(world, self);
  self.state.queue = [];
  self.rest = 0;
}
