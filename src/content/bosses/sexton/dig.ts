// The Sexton's part of a tick. He fights for a while, throws his lantern, goes to ground, and comes up again.

import type { Cell } from '../../../core/units.ts';
import { cellOf, countDown, percent, seconds, TILE, tileOf, tiles } from '../../../core/units.ts';
import { about, hasEffect } from '../../../engine/actors/actor.ts';
import type { Enemy } from '../../../engine/actors/enemy.ts';
import { ENEMIES } from '../../../engine/actors/enemy-definition.ts';
import { face, speedOf } from '../../../engine/actors/locomotion.ts';
import { shake } from '../../../engine/actors/senses.ts';
import { addEnemy } from '../../../engine/actors/spawning.ts';
import { dealDamage } from '../../../engine/combat/damage.ts';
import { hitFrom } from '../../../engine/combat/hit.ts';
import { addEffect, removeEffect } from '../../../engine/effects/holding.ts';
import { phaseOf } from '../../../engine/encounters/members.ts';
import type { EnemyId } from '../../../engine/ids.ts';
import { coverTile, setTile, tileKindAt } from '../../../engine/terrain/changes.ts';
import type { World } from '../../../engine/world.ts';
import { emit } from '../../../engine/world.ts';
import { cellsUnder, feetRow, safeLanding } from '../../../physics/grid.ts';
import { sweepX } from '../../../physics/sweep.ts';
import { servantsOf } from '../../enemies/behaviours.ts';
import { beginPattern, watchForMiss } from '../announcing.ts';
import { cure } from '../boss.ts';
import type { Stringer, Strings } from '../strings.ts';
import { beginString, breakString, distanceToTarget, runPattern, watchTarget } from '../strings.ts';
import { caveIn, clamber, digPit, HALF_HEIGHT, resize } from './ground.ts';
import type { SextonMove } from './patterns.ts';
import { KNELL_REACH, PATTERNS } from './patterns.ts';

export interface Dig extends Stringer<SextonMove> {
  /** The strings that he has made since he last came up. */
  above: number;
  /** His health as he came up. */
  roseWith: number;
  /** Where he last threw his lantern. */
  lamp: Cell;
  /** Where he went down, while he is down. */
  hole: Cell | null;
  /** Ticks for which he can still hold his breath against smoke. */
  breath: number;
}
type Sexton = Enemy<Dig>;

/** For each storey. */
const REPERTOIRE: readonly {
  near: Strings<SextonMove>;
  far: Strings<SextonMove>;
  below: Strings<SextonMove>;
}[] = [
  {
    near: [['spade'], ['spade', 'scrape']],
    far: [['clods'], ['furrow']],
    below: [
      ['grave', 'grave', 'rise'],
      ['grave', 'furrow', 'rise'],
    ],
  },
  {
    near: [['spade', 'scrape'], ['knell'], ['spade', 'clods']],
    far: [
      ['clods', 'furrow'],
      ['furrow', 'spade'],
    ],
    below: [
      ['furrow', 'grave', 'grave', 'rise'],
      ['burial', 'furrow', 'rise'],
    ],
  },
  {
    near: [
      ['knell', 'scrape'],
      ['spade', 'scrape', 'clods'],
    ],
    far: [
      ['clods', 'furrow', 'spade'],
      ['furrow', 'clods'],
    ],
    below: [
      ['burial', 'furrow', 'grave', 'rise'],
      ['furrow', 'burial', 'furrow', 'rise'],
    ],
  },
];
/** He drives off whoever is at him, and goes to ground. */
const RETREAT: readonly SextonMove[] = ['knell', 'lantern', 'dig'];
const NEAR = tiles(6);
/** He goes to ground after so many strings, or as soon as he has lost this percent of his health. */
const STAYS_FOR = { strings: 3, wounds: 12 };
/** He closes to within this of the hero for a move, for so many ticks at most. */
const RANGES: Partial<Record<SextonMove, number>> = {
  spade: tiles(3.2),
  knell: tiles(2.6),
  scrape: tiles(7),
  furrow: tiles(5),
  lantern: tiles(12),
  grave: tiles(1.5),
  burial: tiles(1.5),
  rise: tiles(0.5),
};
const KNELL_AGAIN = 40;
const CLOSING_TICKS = 60;
const PAUSE = { inString: 10, after: 30, caveIn: seconds(2.5) };
/** He breaks the ground with so many ticks of his entrance left. */
const ENTERS_AT = 105;
const LANTERN_THROW = tiles(9);
const SCORCH = 30;
/** Long enough to dig one grave, or a fiery weapon would have him up as soon as he was down. */
const LUNGFUL = seconds(2);
const MOST_LANTERNS = 2;
/** Coffins and skeletons, on one storey. */
const MOST_DEAD = 2;
const COFFIN_OFFSET = 3;
const LONGEST_FALL = 6;

const isBurrowed = (self: Enemy): boolean => hasEffect(self, 'burrowed');

/** For as long as someone stays to be hit by it. */
const ringsAgain = (self: Sexton): boolean =>
  self.state.pattern === 'knell' && self.state.hasLanded && distanceToTarget(self) < KNELL_REACH;

/** Once he has lost enough he breaks off whatever he is doing, even choking, and goes to ground. */
export function flinch(world: World, self: Sexton): void {
  const { state, hp, maxHp } = self;
  if (isBurrowed(self) || state.roseWith - hp < percent(maxHp, STAYS_FOR.wounds)) return;
  // Once is enough, until he next comes up.
  state.roseWith = 0;
  if (['lantern', 'dig'].includes(state.pattern) && !hasEffect(self, 'smokedOut')) return;
  breakString(world, self);
  removeEffect(self, 'smokedOut');
  removeEffect(self, 'offBalance');
  state.pattern = '';
  beginString(world, self, [RETREAT.slice(1)]);
}

export function fight(world: World, self: Sexton): void {
  const { state } = self;
  if (state.strings === 0) enter(world, self);
  state.breath = countDown(state.breath);
  if (isBurrowed(self) && state.breath === 0 && feelsFire(world, self)) {
    smokeOut(world, self);
    return;
  }
  watchForMiss(world, self);
  const moment = runPattern(self);
  if (moment === 'strikes') strike(world, self);
  if (moment !== 'free') return;
  watchTarget(world, self);
  if (ringsAgain(self)) {
    beginPattern(world, self, { ...PATTERNS.knell, windup: KNELL_AGAIN, rest: PAUSE.inString });
    return;
  }
  if (state.queue.length === 0) beginString(world, self, choicesOf(world, self));
  closeAndStrike(world, self, state.queue[0] as SextonMove);
}

function enter(world: World, self: Sexton): void {
  const isHidden = self.rest > ENTERS_AT;
  if (isHidden !== isBurrowed(self)) (isHidden ? goUnder : comeUp)(world, self);
}

function choicesOf(world: World, self: Sexton): Strings<SextonMove> {
  const { near, far, below } = REPERTOIRE[phaseOf(world, self) - 1] as (typeof REPERTOIRE)[number];
  if (isBurrowed(self)) return below;
  if (self.state.above++ < STAYS_FOR.strings) return distanceToTarget(self) <= NEAR ? near : far;
  return distanceToTarget(self) < KNELL_REACH ? [RETREAT] : [RETREAT.slice(1)];
}

function closeAndStrike(world: World, self: Sexton, move: SextonMove): void {
  const { state } = self;
  face(self, ENEMIES[self.type]);
  const isTooFar = distanceToTarget(self) > (RANGES[move] ?? Number.POSITIVE_INFINITY);
  if (isTooFar && state.closing++ < CLOSING_TICKS) {
    clamber(world, self, self.facing, speedOf(world, self));
    return;
  }
  state.queue.shift();
  state.closing = 0;
  if (move === 'lantern') aimLantern(world, self);
  const rest = state.queue.length > 0 || move === 'dig' ? PAUSE.inString : PAUSE.after;
  beginPattern(world, self, { ...PATTERNS[move], rest });
}

function strike(world: World, self: Sexton): void {
  const { pattern } = self.state;
  if (pattern === 'dig') dive(world, self);
  else if (pattern === 'rise') comeUp(world, self);
  else if (pattern === 'grave' || pattern === 'burial') digPit(world, aimOf(self));
}

const aimOf = ({ seenX, seenY }: Enemy): Cell => cellOf({ x: seenX, y: seenY });

const countOf = ({ props }: World, type: EnemyId): number =>
  props.filter((prop) => prop.type === type).length;

const coffinsBeside = ({ props }: World, self: Sexton): number =>
  props.filter(({ type, y }) => type === 'coffin' && Math.abs(y - self.y) < tiles(4)).length;

function leave(world: World, type: EnemyId, cell: Cell): void {
  const prop = addEnemy(world, type, cell);
  if (prop) emit(world, { type: 'spawn', ...about(prop) });
}

/** At the hero, or over their head if they are near: he wants no fire by his hole. */
function aimLantern({ level }: World, self: Sexton): void {
  const head = { x: self.x, y: self.y + self.halfHeight - 1, halfWidth: TILE, halfHeight: 1 };
  const far = Math.max(LANTERN_THROW, distanceToTarget(self));
  const [ahead, behind] = [self.facing * far, -self.facing * LANTERN_THROW].map((dx) =>
    sweepX(level, head, dx),
  ) as [number, number];
  self.seenX = self.x + (Math.abs(ahead) >= Math.abs(behind) ? ahead : behind);
  self.state.lamp = aimOf(self);
}

function dive(world: World, self: Sexton): void {
  const { state } = self;
  const feet = { x: tileOf(self.x), y: feetRow(self) };
  goUnder(world, self);
  state.hole = { x: feet.x, y: safeLanding(world.level, feet.x, feet.y, LONGEST_FALL) ?? feet.y };
  coverTile(world, state.hole, 'hole');
  if (servantsOf(world, self).length + coffinsBeside(world, self) < MOST_DEAD)
    leave(world, 'coffin', { x: feet.x - self.facing * COFFIN_OFFSET, y: feet.y });
  if (countOf(world, 'lantern') < MOST_LANTERNS) leave(world, 'lantern', state.lamp);
}

function goUnder(world: World, self: Sexton): void {
  // The earth smothers whatever ails him.
  cure(self);
  addEffect(self, 'burrowed');
  self.state.breath = LUNGFUL;
  resize(world, self, HALF_HEIGHT.mound);
}

function fillHole(world: World, { state }: Sexton): void {
  const { hole } = state;
  if (hole && tileKindAt(world.level, hole.x, hole.y)?.id === 'hole') setTile(world, hole, 'empty');
  state.hole = null;
}

function comeUp(world: World, self: Sexton): void {
  const { state } = self;
  fillHole(world, self);
  state.above = 0;
  state.roseWith = self.hp;
  removeEffect(self, 'burrowed');
  resize(world, self, HALF_HEIGHT.standing);
  shake(world, self, 0);
}

const feelsFire = ({ level }: World, self: Sexton): boolean =>
  hasEffect(self, 'burning') ||
  [self.state.hole ?? [], cellsUnder(self)]
    .flat()
    .some(({ x, y }) => ['embers', 'flames'].includes(tileKindAt(level, x, y)?.id ?? ''));

function smokeOut(world: World, self: Sexton): void {
  breakString(world, self);
  comeUp(world, self);
  dealDamage(world, self, hitFrom('flames', SCORCH, ['hazard', 'fire']));
  addEffect(self, 'smokedOut');
  beginString(world, self, [RETREAT]);
  emit(world, { type: 'news', text: 'The fire drives the Sexton up, choking!' });
}

/** Each phase is a storey lower. */
export function sinkTo(world: World, self: Sexton, phase: number): void {
  if (!caveIn(world, tileOf(self.x), REPERTOIRE.length - phase)) return;
  breakString(world, self);
  // He goes down inside the falling earth, and breaks out of it below.
  fillHole(world, self);
  goUnder(world, self);
  beginString(world, self, [['grave', 'rise']]);
  self.rest = PAUSE.caveIn;
}
