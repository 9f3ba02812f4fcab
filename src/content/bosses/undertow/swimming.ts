// The serpent's passes. Each goes out of one wall and into the other: a slow ramp past the hero's feet,
// which can be ridden, or a snap straight at them.

import { pick, stream } from '../../../core/random.ts';
import type { Facing, Point } from '../../../core/units.ts';
import {
  clamp,
  countDown,
  divide,
  facingOf,
  opposite,
  percent,
  TILE,
  tiles,
  whole,
} from '../../../core/units.ts';
import { hasEffect } from '../../../engine/actors/actor.ts';
import type { Enemy } from '../../../engine/actors/enemy.ts';
import { stopAction } from '../../../engine/actors/interrupt.ts';
import { shake } from '../../../engine/actors/senses.ts';
import { dealDamage } from '../../../engine/combat/damage.ts';
import { hitFrom } from '../../../engine/combat/hit.ts';
import { afflict } from '../../../engine/effects/afflicting.ts';
import { partsOf, phaseOf } from '../../../engine/encounters/members.ts';
import type { World } from '../../../engine/world.ts';
import type { Announcer } from '../announcing.ts';
import { beginPattern, watchForMiss } from '../announcing.ts';
import type { Pattern } from '../boss.ts';
import { isAtHome } from '../boss.ts';
import { watchTarget } from '../strings.ts';
import { WALLS } from './arena.ts';
import type { Swimmer } from './body.ts';
import { setCourse, swim, trail } from './body.ts';
import type { Flood } from './flood.ts';
import { BOLT, BY_PHASE, SNAP, SNAP_SPEED, SPOUT, THRASH } from './patterns.ts';

export interface Serpent extends Announcer, Swimmer {
  /** What its course is for. */
  doing: 'waking' | 'rounding' | 'crossing' | 'peeking' | 'poised' | 'beaching' | 'lying';
  passes: number;
  flood: Flood;
  /** The row of the grate that the latest sluice is over. */
  grate: number;
  /** The id of the sluice that stands, or 0, and the pass before which there is no other. */
  sluice: number;
  sluiceDue: number;
  /** The ids of the machines that are its back. */
  back: number[];
}

export type Undertow = Enemy<Serpent>;

const SPEED = { ramp: 150, inRock: 240, beaching: 380 };
/** Percent. */
const SLOPE = { ramp: 42, steepestSnap: 45 };
/** How far inside a wall it turns, and how far out of one it puts its head. */
const DEPTH = tiles(2.2);
const PEEK = tiles(0.9);
/** A ramp passes so far above the hero's feet, which is an easy jump. */
const STEP_UP = tiles(1.2);
/** Where there is no shaft, it turns this far to each side of the hero. */
const ROAM = tiles(9);
const FALL_DAMAGE = 200;
const AFTER_A_HIT = 40;

/** The x that is so far into the wall on one side. */
function wallOn(world: World, self: Undertow, side: Facing, depth: number): number {
  const roaming = clamp(self.seenX + side * ROAM, 0, world.level.width * TILE);
  return (
    (isAtHome(world, self) ? WALLS[side < 0 ? 'left' : 'right'] : roaming) + whole(side * depth)
  );
}

const sideOf = (world: World, self: Undertow): Facing =>
  facingOf(2 * self.x - wallOn(world, self, -1, 0) - wallOn(world, self, 1, 0), 1);

const within = ({ level }: World, x: number, y: number): Point => ({
  x,
  y: clamp(y, tiles(1.6), level.height * TILE - tiles(2)),
});

/** Snaps come between ramps, and from the second phase in twos. */
const isSnapDue = (world: World, self: Undertow): boolean =>
  self.state.passes % (phaseOf(world, self) > 1 ? 3 : 2) !== 1;

/** Where in the wall its next pass begins: level with the hero, or as low as brings a ramp by them. */
function entryOf(world: World, self: Undertow): Point {
  const x = wallOn(world, self, sideOf(world, self), DEPTH);
  const drop = isSnapDue(world, self) ? 0 : percent(Math.abs(x - self.seenX), SLOPE.ramp) - STEP_UP;
  return within(world, x, self.seenY - drop);
}

function beginPass(world: World, self: Undertow): void {
  self.state.passes++;
  self.state.doing = 'rounding';
  const entry = entryOf(world, self);
  setCourse(self, SPEED.inRock, { x: entry.x, y: self.y }, entry);
}

/** It does not come out until it has caught up with a hero who has climbed on. */
function comeOut(world: World, self: Undertow): void {
  const entry = entryOf(world, self);
  if (entry.y > self.y + STEP_UP) setCourse(self, SPEED.inRock, entry);
  else if (isSnapDue(world, self)) {
    self.state.doing = 'peeking';
    setCourse(self, SPEED.inRock, {
      x: wallOn(world, self, sideOf(world, self), -PEEK),
      y: self.y,
    });
  } else crossByRamp(world, self);
}

function crossByRamp(world: World, self: Undertow): void {
  const far = wallOn(world, self, opposite(sideOf(world, self)), DEPTH);
  self.state.doing = 'crossing';
  setCourse(
    self,
    SPEED.ramp,
    within(world, far, self.y + percent(Math.abs(far - self.x), SLOPE.ramp)),
  );
  const choices: readonly Pattern[] = BY_PHASE[phaseOf(world, self) - 1] ?? [];
  beginPattern(world, self, pick(stream(world.seed, 'undertow', self.state.passes), choices));
}

/** It aims at the far wall, by way of the hero as nearly as its neck allows. */
function poise(world: World, self: Undertow): void {
  const far = wallOn(world, self, opposite(sideOf(world, self)), DEPTH);
  const run = Math.max(TILE, Math.abs(self.seenX - self.x));
  const { steepestSnap } = SLOPE;
  const slope = clamp(divide(100 * (self.seenY - self.y), run), -steepestSnap, steepestSnap);
  const end = within(world, far, self.y + percent(Math.abs(far - self.x), slope));
  Object.assign(self, { seenX: end.x, seenY: end.y, facing: facingOf(far - self.x, 1) });
  self.state.doing = 'poised';
  setCourse(self, SNAP_SPEED, end);
  beginPattern(world, self, SNAP);
}

/** With the water gone from under it, it slithers out onto the grate. */
export function beach(world: World, self: Undertow): void {
  const side = sideOf(world, self);
  const near = wallOn(world, self, side, DEPTH);
  const y = (self.state.grate + 1) * TILE + self.halfHeight;
  stopAction(world, self);
  self.state.doing = 'beaching';
  const end = { x: wallOn(world, self, opposite(side), -tiles(4)), y };
  setCourse(self, SPEED.beaching, { x: near, y: self.y }, { x: near, y }, end);
}

function lieDown(world: World, self: Undertow): void {
  self.state.doing = 'lying';
  self.rest = THRASH.rest;
  afflict(world, self, 'beached');
  dealDamage(world, self, hitFrom('impact', FALL_DAMAGE, ['hazard']));
  shake(world, self, 0);
}

function lie(world: World, self: Undertow): void {
  const between = phaseOf(world, self) > 1 ? BOLT : SPOUT;
  const next = self.state.pattern === THRASH.name ? between : THRASH;
  if (self.state.hasLanded) self.rest = Math.min(self.rest, AFTER_A_HIT);
  if (!hasEffect(self, 'beached')) beginPass(world, self);
  else if (self.rest === 0) beginPattern(world, self, next);
}

/** It lies with its tail in the wall behind it, until its entrance is over. */
function wake(world: World, self: Undertow): void {
  const x = wallOn(world, self, opposite(self.facing), DEPTH);
  if (self.state.wake.length === 0)
    self.state.wake = [
      { x, y: self.y },
      { x, y: self.y + tiles(20) },
    ];
  if (self.rest > 0) return;
  self.state.doing = 'crossing';
  setCourse(
    self,
    SPEED.ramp,
    within(world, wallOn(world, self, self.facing, DEPTH), self.y - tiles(7)),
  );
}

/** What it does as each course ends. */
const NEXT: Record<Serpent['doing'], (world: World, self: Undertow) => void> = {
  waking: wake,
  rounding: comeOut,
  crossing: beginPass,
  peeking: poise,
  poised: beginPass,
  beaching: lieDown,
  lying: lie,
};

export function think(world: World, self: Undertow): void {
  const { state } = self;
  watchTarget(world, self);
  watchForMiss(world, self);
  if (self.windup > 0) self.windup--;
  else self.rest = countDown(self.rest);
  if (state.doing !== 'poised' || self.windup === 0) swim(self);
  if (state.course.length === 0 && self.windup === 0) NEXT[state.doing](world, self);
  trail(self, partsOf(world, self));
}
