// The Tithe hangs out of reach, over scales. Each action weighs the hero's pan down, and whatever is
// thrown onto the other raises them. With that one in the acid, it hangs helpless beside them.

import { distance } from '../../../core/angles.ts';
import { pick, stream } from '../../../core/random.ts';
import type { Facing, Point } from '../../../core/units.ts';
import {
  cellOf,
  clamp,
  facingOf,
  isWithin,
  opposite,
  percent,
  seconds,
  TILE,
  tiles,
} from '../../../core/units.ts';
import { hasEffect, ticksLeftOf } from '../../../engine/actors/actor.ts';
import type { Enemy } from '../../../engine/actors/enemy.ts';
import type { Hero } from '../../../engine/actors/hero.ts';
import { stopAction } from '../../../engine/actors/interrupt.ts';
import { shake } from '../../../engine/actors/senses.ts';
import { addEnemy } from '../../../engine/actors/spawning.ts';
import { targetOf } from '../../../engine/actors/targets.ts';
import { dealDamage } from '../../../engine/combat/damage.ts';
import { hitFrom } from '../../../engine/combat/hit.ts';
import { afflict } from '../../../engine/effects/afflicting.ts';
import { addEffect } from '../../../engine/effects/holding.ts';
import { trigger } from '../../../engine/effects/triggers.ts';
import type { Encounter } from '../../../engine/encounters/encounter.ts';
import { membersOf, phaseOf } from '../../../engine/encounters/members.ts';
import type { World } from '../../../engine/world.ts';
import { dismissServants, servantsOf } from '../../enemies/behaviours.ts';
import type { Announcer } from '../announcing.ts';
import { beginPattern, watchForMiss } from '../announcing.ts';
import type { Pattern } from '../boss.ts';
import { boss, isAtHome } from '../boss.ts';
import { CALM, noteLanding, onLanding } from '../fury.ts';
import { watchTarget } from '../strings.ts';
import { shrugOff, tossOut } from '../tossing.ts';
import { advise } from './advice.ts';
import { ACID, HOOK, LEVEL, TREASURY } from './arena.ts';
import { TITHE_FIGURE } from './figure.ts';
import { BY_PHASE, LEVY, PATTERNS, SACK_SPEED, SEIZE, swoopOver, WHIRL } from './patterns.ts';
import {
  bagCoins,
  dissolveLoads,
  dropOnPan,
  dunkedSide,
  FULL_TILT,
  guideThrows,
  hangScales,
  loadsOn,
  overPan,
  panOn,
  riseOf,
  sideOf,
  takeDownScales,
  tipScales,
  topOf,
} from './scales.ts';

export interface Accounts extends Announcer {
  /** False anywhere but in its own arena. */
  hasScales: boolean;
  /** The side that is held up while it is overdrawn. */
  raised: Facing;
  /** The health at which it has paid enough, and is overdrawn no longer. */
  settlesAt: number;
  attacks: number;
  sinceLevy: number;
}

type Tithe = Enemy<Accounts>;

const WINCH_SPEED = 150;
/** Until the hero's pan rises, it keeps this far over the other, where no shot from below finds it. */
const SHY = tiles(4);
const WHIRL_RANGE = { across: tiles(3.5), up: tiles(3.5) };
const AFTER_A_HIT = 25;
const SACKS_A_LEVY = 3;
/** Percent of its health. */
const SETTLEMENT = 15;
/** What the beam deals it as it tips. That counts toward the settlement, so it is worth most to a weak hero. */
const JOLT = 180;
const MOST_BAILIFFS = 2;

const isOverdrawn = (self: Tithe): boolean => ticksLeftOf(self, 'overdrawn') > 0;

/** Where it hangs. With no scales it must come down to the hero, or no blade could reach it. */
function perchOf(world: World, self: Tithe): Point {
  const { hasScales, raised } = self.state;
  const { halfHeight, seenX, seenY, facing } = self;
  if (!hasScales) return { x: seenX - facing * tiles(3), y: seenY + halfHeight };
  const side = sideOf({ x: seenX, y: seenY });
  if (!isOverdrawn(self))
    return riseOf(world, side) > 0 ? HOOK : { x: HOOK.x - side * SHY, y: HOOK.y };
  return { x: HOOK.x + raised * TILE, y: LEVEL + FULL_TILT * TILE + halfHeight };
}

function choosePattern(world: World, self: Tithe, hero: Hero): Pattern {
  const { state } = self;
  const random = stream(world.seed, 'tithe', state.attacks++);
  const isNear = isWithin(WHIRL_RANGE, hero.x - self.x, hero.y - self.y);
  if (isNear && state.pattern !== WHIRL.name) return WHIRL;
  // A hero with nothing to throw does not wait long for more.
  const isBare = state.hasScales && loadsOn(world, sideOf(hero)).length === 0;
  if (state.sinceLevy++ >= (isBare ? 1 : 3)) {
    state.sinceLevy = 0;
    return LEVY;
  }
  const choices: readonly Pattern[] = BY_PHASE[phaseOf(world, self) - 1] ?? [];
  return pick(
    random,
    choices.filter(({ name }) => name !== state.pattern),
  );
}

function think(world: World, self: Tithe): void {
  const hero = targetOf(world, self);
  watchForMiss(world, self);
  self.vx = self.vy = 0;
  if (self.windup > 0) {
    if (--self.windup === 0) trigger(world, self, 'act', {});
    return;
  }
  if (self.lunge > 0 || hasEffect(self, 'offBalance')) return;
  watchTarget(world, self);
  self.facing = facingOf(self.seenX - self.x, self.facing);
  const { x, y } = perchOf(world, self);
  self.vx = clamp(x - self.x, -WINCH_SPEED, WINCH_SPEED);
  self.vy = clamp(y - self.y, -WINCH_SPEED, WINCH_SPEED);
  // A blow that has landed is followed up sooner.
  if (self.state.hasLanded) self.rest = Math.min(self.rest, AFTER_A_HIT);
  if (isOverdrawn(self) || --self.rest > 0) return;
  self.vx = self.vy = 0;
  const chosen = choosePattern(world, self, hero);
  const far = distance(self, { x: self.seenX, y: self.seenY });
  beginPattern(world, self, chosen === SEIZE ? { ...SEIZE, attack: swoopOver(far) } : chosen);
}

/** Sacks come down with a levy, but never so many that they alone sink a pan. */
function dropSacks(world: World, self: Tithe): void {
  const side = sideOf({ x: self.seenX, y: self.seenY });
  const pan = panOn(world, side);
  const count = clamp(FULL_TILT - 2 + riseOf(world, side), 0, SACKS_A_LEVY);
  const shots = world.hitboxes.filter(({ owner, age }) => owner === self.id && age <= 1);
  for (const { originX, originY } of shots.slice(0, count)) {
    const sack = addEnemy(world, 'moneySack', cellOf({ x: overPan(pan, originX), y: originY }));
    if (sack) sack.vy = -SACK_SPEED;
  }
}

/** From the second phase a bailiff boards the hero's pan, and from the third comes powder too. */
function sendHelp(world: World, self: Tithe, phase: number): void {
  const hero = targetOf(world, self);
  const { x } = panOn(world, sideOf(hero));
  const away = { x: x + facingOf(x - hero.x, 1) * tiles(5), y: 0 };
  const bailiff =
    phase >= 2 &&
    servantsOf(world, self).length < MOST_BAILIFFS &&
    dropOnPan(world, 'skeleton', away, tiles(4));
  if (bailiff) bailiff.master = self.id;
  if (phase >= 3) dropOnPan(world, 'barrel', { x, y: 0 }, tiles(4));
}

function overdraw(world: World, self: Tithe, raised: Facing): void {
  self.state.raised = raised;
  self.state.settlesAt = self.hp - percent(self.maxHp, SETTLEMENT);
  stopAction(world, self);
  self.rest = seconds(0.5);
  afflict(world, self, 'overdrawn');
  dealDamage(world, self, hitFrom('impact', JOLT, []));
  shake(world, self, 0);
}

/** The lower pan, unless that is held in the acid. */
function shoreOf(world: World, self: Tithe, hero: Hero): Point {
  const lower = riseOf(world, sideOf(hero)) > 0 ? opposite(sideOf(hero)) : sideOf(hero);
  const pan = panOn(world, isOverdrawn(self) ? self.state.raised : lower);
  return { x: overPan(pan, hero.x), y: Math.max(LEVEL, topOf(pan)) + tiles(1.5) };
}

function runScales(world: World, self: Tithe, phase: number): void {
  const dunked = dunkedSide(world);
  const isOutweighed = dunked && riseOf(world, dunked) === -FULL_TILT;
  if (isOutweighed && !isOverdrawn(self) && world.heroes.some((hero) => sideOf(hero) !== dunked)) {
    overdraw(world, self, opposite(dunked));
  }
  if (ticksLeftOf(self, 'overdrawn') === 1) sendHelp(world, self, phase);
  tossOut(world, ACID, (hero) => shoreOf(world, self, hero));
  dissolveLoads(world);
  bagCoins(world);
  guideThrows(world);
  tipScales(world, isOverdrawn(self) ? self.state.raised * FULL_TILT : riseOf(world, 1));
}

const titheOf = (world: World, fight: Encounter): Tithe => membersOf(world, fight)[0] as Tithe;

export const tithe = boss<Accounts>({
  name: 'Tithe',
  sound: 'tithe',
  description:
    'Drops a coin on your pan for each action. Throw its money onto the other pan, to rise to it.',
  letter: 'T',
  look: TITHE_FIGURE,
  hp: 4200,
  damage: 11,
  gold: 60,
  halfWidth: tiles(1.2),
  halfHeight: tiles(2),
  knockbackTaken: 0,
  moves: 'flies',
  state: {
    ...CALM,
    pattern: '',
    hasScales: false,
    raised: -1,
    settlesAt: 0,
    attacks: 0,
    sinceLevy: 1,
  },
  think,
  on: {
    ...onLanding(noteLanding),
    act({ world, self }) {
      if (self.state.hasScales && self.state.pattern === LEVY.name) dropSacks(world, self);
    },
    hurt({ self, other, hit }) {
      shrugOff(self, other, hit);
      // It is left a last tick, on which help is sent.
      if (self.hp <= self.state.settlesAt && ticksLeftOf(self, 'overdrawn') > 2)
        addEffect(self, 'overdrawn', { ticks: 2 });
    },
    die(holding) {
      dismissServants(holding);
      if (holding.self.state.hasScales) takeDownScales(holding.world);
    },
  },
  encounter: {
    music: 'scales',
    marks: [70, 35],
    tick(world, fight) {
      const self = titheOf(world, fight);
      if (!self.state.hasScales && isAtHome(world, self)) {
        self.state.hasScales = true;
        hangScales(world);
      }
      if (self.state.hasScales) runScales(world, self, fight.phase);
    },
    onAction(world, fight, hero) {
      if (titheOf(world, fight).state.hasScales) dropOnPan(world, 'leadCoin', hero, tiles(2));
    },
  },
  advise: (world, self, hero) => (self.state.hasScales ? advise(world, self, hero) : {}),
  gauge(world, self, hero) {
    if (!self.state.hasScales || isOverdrawn(self)) return '';
    const rise = riseOf(world, sideOf(hero));
    return `${rise < 0 ? 'Your' : 'Far'} pan ${Math.abs(rise)}/${FULL_TILT} to the acid`;
  },
  arena: TREASURY,
  patterns: PATTERNS,
  lines: [
    'A coin for each blow. Weigh down the other pan, if you would rise.',
    'The rate has gone up. Send in the bailiffs.',
    'EVERYTHING IS OWED.',
  ],
  lastWords: 'Paid... in full.',
  greetings: { killer: 'You paid in full last time.', beaten: 'Your account is in arrears.' },
  hint: {
    text: '{use} lifts a sack, and throws it. Fill the other pan, and yours rises to it.',
    waitsFor: 'moneySack',
  },
});
