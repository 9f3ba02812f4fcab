// The Warden's part of a tick. He closes in behind his shield, makes a string, and is open after it.

import { countDown, facingOf, isWithin, seconds, tiles, whole } from '../../../core/units.ts';
import type { Actor } from '../../../engine/actors/actor.ts';
import { hasEffect } from '../../../engine/actors/actor.ts';
import type { Enemy } from '../../../engine/actors/enemy.ts';
import { ENEMIES } from '../../../engine/actors/enemy-definition.ts';
import { face, LONGEST_DROP, speedOf, stepToward } from '../../../engine/actors/locomotion.ts';
import { canSee, shake } from '../../../engine/actors/senses.ts';
import { targetOf } from '../../../engine/actors/targets.ts';
import { dealDamage } from '../../../engine/combat/damage.ts';
import { hitFrom } from '../../../engine/combat/hit.ts';
import type { Attack } from '../../../engine/combat/strike.ts';
import { addEffect, removeEffect } from '../../../engine/effects/holding.ts';
import { isHidden } from '../../../engine/effects/stats.ts';
import { phaseOf } from '../../../engine/encounters/members.ts';
import type { World } from '../../../engine/world.ts';
import { emit } from '../../../engine/world.ts';
import { overlaps } from '../../../physics/box.ts';
import { sweepX } from '../../../physics/sweep.ts';
import { beginPattern } from '../announcing.ts';
import { noteLanding } from '../fury.ts';
import type { Stringer, Strings } from '../strings.ts';
import { beginString, breakString, distanceToTarget, runPattern, watchTarget } from '../strings.ts';
import { dropGates, isAtGate, liftGates, openGateways } from './gates.ts';
import type { WardenMove } from './patterns.ts';
import { barsAt, chargeOver, PATTERNS, WHIRL_REACH } from './patterns.ts';

export interface Duel extends Stringer<WardenMove> {
  /** Ticks until the portcullises begin to rise. */
  shutFor: number;
  /** The blows that he has taken from behind or above since he last answered them, openings apart. */
  backstabs: number;
}
type Warden = Enemy<Duel>;

/** What each phase adds, for a hero who is near and for one who is far. */
const REPERTOIRE: readonly { near: Strings<WardenMove>; far: Strings<WardenMove> }[] = [
  {
    near: [
      ['cut', 'backhand'],
      ['cut', 'sweep'],
      ['cut', 'backhand', 'verdict'],
    ],
    far: [['thrust', 'verdict'], ['charge']],
  },
  {
    near: [
      ['cut', 'sweep', 'verdict'],
      ['whirl', 'sweep'],
    ],
    far: [
      ['volley', 'thrust', 'backhand'],
      ['thrust', 'whirl', 'verdict'],
    ],
  },
  {
    near: [
      ['whirl', 'thrust', 'verdict'],
      ['cut', 'vault', 'sweep'],
    ],
    far: [['vault', 'backhand', 'verdict']],
  },
];
const NEAR = tiles(5.5);
/** Every so many strings, he shuts the room and charges. */
const SHUTS_EVERY = 4;
const PRESSING_FURY = 4;
const SHUT_TICKS = seconds(9);
const LIFT_EVERY = 5;
/** He slams the gates once as he enters, with so many ticks of his entrance left. */
const ENTRANCE = { slamsAt: 149, shutFor: 100 };

/** He runs to within this of the hero for a blow, for so many ticks at most. */
const RANGES: Partial<Record<WardenMove, number>> = {
  cut: tiles(2.2),
  backhand: tiles(2.2),
  whirl: tiles(2),
  sweep: tiles(3),
  verdict: tiles(2.6),
  thrust: tiles(5.5),
  vault: tiles(9),
};
const CLOSING_TICKS = { opener: 70, followUp: 14 };
/** In a string he covers ground so many times faster. */
const SPRING = 2;
/** Further above or below him than this, a hero is out of reach of his key. */
const REACH_UP = tiles(2.2);
/** A charge goes on for this far past the hero, so one who stands nearer a portcullis baits him into it. */
const OVERSHOOT = tiles(6);
/** After so many blows in his back he whirls, and again for as long as someone stays in reach. */
const MOST_BACKSTABS = 3;
const WHIRL_AGAIN = { within: WHIRL_REACH + tiles(0.6), windup: 20 };
/** Ticks that he stands between two blows of a string, and after its last. */
const LINK = 2;
const OPENING = 70;
const AFTER_A_HIT = 30;
const CRASH = { damage: 40, ticks: seconds(3) };

export function fight(world: World, self: Warden): void {
  const { state } = self;
  watchTarget(world, self);
  if (state.strings === 0 && self.rest === ENTRANCE.slamsAt) shut(world, self, ENTRANCE.shutFor);
  const hasCharged = state.pattern === 'charge' && self.windup + self.lunge === 0;
  if (hasCharged && !state.hasLanded && self.rest > 0 && isAtGate(world, self)) {
    crash(world, self);
    return;
  }
  if (isGuarding(self) && self.lunge === 0) barTheWay(world, self);
  const moment = runPattern(self);
  if (moment === 'strikes') strike(world, self);
  if (moment === 'ends') finish(world, self);
  if (moment !== 'free') return;
  removeEffect(self, 'guardBroken');
  if (state.backstabs >= MOST_BACKSTABS) riposte(world, self);
  else if (state.queue.length === 0) beginString(world, self, choicesOf(world, self));
  closeAndStrike(world, self, state.queue[0] as WardenMove);
}

export const isOpen = (self: Actor): boolean =>
  hasEffect(self, 'guardBroken') || hasEffect(self, 'reeling');

export const isGuarding = (self: Actor): boolean => !isOpen(self) && !hasEffect(self, 'shieldless');

/** No one walks through his shield. It takes a dash or a jump to get behind him. */
function barTheWay({ heroes, level }: World, self: Warden): void {
  for (const hero of heroes) {
    const isInFront = (hero.x - self.x) * self.facing > 0;
    if (!isInFront || hero.dashTicks > 0 || !hero.grounded || !overlaps(hero, self)) continue;
    const clear = self.x + self.facing * (self.halfWidth + hero.halfWidth);
    hero.x += sweepX(level, hero, clear - hero.x);
  }
}

function riposte(world: World, self: Warden): void {
  const isOverhead = targetOf(world, self).y > self.y + REACH_UP;
  self.state.backstabs = 0;
  beginString(world, self, [isOverhead ? ['volley', 'backhand'] : ['whirl', 'sweep']]);
}

function isInWhirl(world: World, self: Warden): boolean {
  const hero = targetOf(world, self);
  const reach = { across: WHIRL_AGAIN.within, up: self.halfHeight };
  return !isHidden(hero) && isWithin(reach, hero.x - self.x, hero.y - self.y);
}

function choicesOf(world: World, self: Warden): Strings<WardenMove> {
  const { strings, shutFor, fury } = self.state;
  const phase = phaseOf(world, self);
  if (phase === 3 && !hasEffect(self, 'shieldless')) return [['fling']];
  if (!canSee(world.level, self, targetOf(world, self))) {
    // A hero behind a portcullis has a breath, and no more.
    self.state.shutFor = Math.min(shutFor, 1);
    return [['volley']];
  }
  if (Math.abs(self.seenY - self.y) > REACH_UP) return [['volley']];
  // He does not leave a hero whom he is hitting, to go to the winch.
  const isDue = strings % SHUTS_EVERY === SHUTS_EVERY - 1 && shutFor === 0 && fury < PRESSING_FURY;
  if (isDue && openGateways(world.level).length > 0) return [['bars', 'charge']];
  const isNear = distanceToTarget(self) <= NEAR;
  const known = REPERTOIRE.slice(0, phase).flatMap(({ near, far }) => (isNear ? near : far));
  return shutFor > 0 && strings % 2 === 1 ? [['charge']] : known;
}

function closeAndStrike(world: World, self: Warden, move: WardenMove): void {
  const { state } = self;
  const isOpener = state.queue.join(' ') === state.latest;
  if (!isOpener) self.turning = ENEMIES[self.type].turnTicks;
  if (!face(self, ENEMIES[self.type]) || !self.grounded) return;
  const isTooFar = distanceToTarget(self) > (RANGES[move] ?? Number.POSITIVE_INFINITY);
  if (isTooFar && state.closing++ < CLOSING_TICKS[isOpener ? 'opener' : 'followUp']) {
    const speed = speedOf(world, self) * (isOpener ? 1 : SPRING);
    stepToward(world.level, self, self.facing, speed, LONGEST_DROP);
    return;
  }
  state.queue.shift();
  state.closing = 0;
  const rest = state.queue.length > 0 ? LINK : OPENING;
  beginPattern(world, self, { ...PATTERNS[move], attack: attackOf(world, self, move), rest });
}

function attackOf({ level }: World, self: Warden, move: WardenMove): Attack {
  if (move === 'charge') return [chargeOver(distanceToTarget(self) + OVERSHOOT)];
  if (move !== 'bars') return PATTERNS[move].attack;
  return openGateways(level).map((x) => barsAt(whole(self.facing * (x - self.seenX))));
}

function strike(world: World, self: Warden): void {
  const { pattern, queue } = self.state;
  if (pattern === 'fling') addEffect(self, 'shieldless');
  else if (pattern === 'verdict') shake(world, self, 0);
  // To call for arrows, he need not lower his shield.
  if (queue.length > 0 || pattern === 'volley') return;
  addEffect(self, 'guardBroken');
}

function finish(world: World, self: Warden): void {
  const { state } = self;
  if (state.pattern === 'bars') shut(world, self, SHUT_TICKS);
  if (state.pattern !== 'whirl') return;
  state.backstabs = 0;
  if (!isInWhirl(world, self)) return;
  self.facing = facingOf(self.seenX - self.x, self.facing);
  beginPattern(world, self, { ...PATTERNS.whirl, windup: WHIRL_AGAIN.windup, rest: LINK });
}

/** Only a miss leaves him open. */
export function pressOn(world: World, self: Warden): void {
  noteLanding(world, self);
  if (!hasEffect(self, 'guardBroken')) return;
  removeEffect(self, 'guardBroken');
  breakString(world, self);
  self.rest = AFTER_A_HIT;
}

function shut(world: World, self: Warden, ticks: number): void {
  if (openGateways(world.level).length === 0) return;
  dropGates(world);
  self.state.shutFor = ticks;
}

/** The winch turns even while he reels. */
export function windGates(world: World, { state }: Warden): void {
  if (state.shutFor === 1 && liftGates(world)) state.shutFor += LIFT_EVERY;
  state.shutFor = countDown(state.shutFor);
}

function crash(world: World, self: Warden): void {
  reel(world, self, 'The Warden runs into his own portcullis!', CRASH.ticks);
  dealDamage(world, self, hitFrom('impact', CRASH.damage, ['hazard']));
  shake(world, self, 0);
  self.state.shutFor = Math.min(self.state.shutFor, CRASH.ticks);
}

/** Only a miss with the key in his hand throws him off his balance. */
export function overreach(world: World, self: Warden): void {
  if (['bars', 'volley', 'fling', 'charge', 'whirl'].includes(self.state.pattern)) return;
  if (!hasEffect(self, 'reeling')) reel(world, self, 'A close call: the Warden staggers!');
}

function reel(world: World, self: Warden, text: string, ticks?: number): void {
  breakString(world, self);
  removeEffect(self, 'guardBroken');
  addEffect(self, 'reeling', { ticks });
  emit(world, { type: 'news', text });
}
