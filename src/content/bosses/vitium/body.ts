// How the face and the hands move. The hands hold the face up: it falls when one of them breaks.

import type { Point } from '../../../core/units.ts';
import { clamp, divide, facingOf, tiles } from '../../../core/units.ts';
import type { Enemy } from '../../../engine/actors/enemy.ts';
import { enemyWithId } from '../../../engine/actors/enemy.ts';
import { shake } from '../../../engine/actors/senses.ts';
import { dealDamage } from '../../../engine/combat/damage.ts';
import { hitFrom } from '../../../engine/combat/hit.ts';
import { pointAt } from '../../../engine/combat/hitbox.ts';
import { addEffect, removeEffect } from '../../../engine/effects/holding.ts';
import { partsOf } from '../../../engine/encounters/members.ts';
import type { World } from '../../../engine/world.ts';
import { FOOTING, Tile, tilesUnder } from '../../../physics/grid.ts';
import { sweepY } from '../../../physics/sweep.ts';
import type { Temper } from '../fury.ts';
import { isHand } from './patterns.ts';
import type { Fight } from './turns/state.ts';

export interface Bearing {
  /** The height of the ground that it hangs over. Null until it has looked. */
  floor: number | null;
  /** Turns, counting this one, until its broken hands grow back and it rises. */
  fallen: number;
  /** The health at which it has had enough, and rises sooner. */
  risesAt: number;
}

export type Vitium = Enemy<Fight & Bearing & Temper>;
/** A hand lies where it struck for so many more turns, counting this one. */
export type Hand = Enemy<{ lies: number }>;

/** Of its chin: more than a blade reaches from a jump, or a blast from the hand that guards it. */
const HOVER = tiles(9);
const STAND_OFF = tiles(5);
const SPEED = { drift: 55, rise: 260, fall: 320, hand: 220, fastest: 900 };
/** A hero who is further above or below than this is on another storey, and it follows. */
const STOREY = tiles(12);
/** It counts toward the hurt after which it rises, so it is worth most to a weak hero. */
const FALL_DAMAGE = 150;
/** Where an idle hand waits, from the middle of the face. */
const POST = { chin: tiles(-6), cheek: tiles(4), strays: tiles(2.5) };

function head(body: Enemy, { x, y }: Point, speed: number): void {
  body.vx = clamp(x - body.x, -speed, speed);
  body.vy = clamp(y - body.y, -speed, speed);
}

const chinOf = ({ y, halfHeight, state }: Vitium): number => y - halfHeight - (state.floor ?? 0);

export const postureOf = (self: Vitium): 'aloft' | 'low' =>
  chinOf(self) > HOVER / 2 ? 'aloft' : 'low';

export function moveFace(world: World, self: Vitium): void {
  const { level, hitboxes } = world;
  const { state } = self;
  const groundUnder = (body: Enemy): number =>
    body.y - body.halfHeight + sweepY(level, body, -STOREY, FOOTING);
  state.floor ??= groundUnder(self);
  if (Math.abs(self.seenY - state.floor) > STOREY) state.floor = self.seenY - tiles(0.45);
  if (self.vy < 0 && state.fallen > 0 && chinOf(self) === 0) crash(world, self);
  self.vx = self.vy = 0;
  // What comes from the face must come from where it was marked.
  if (hitboxes.some(({ owner, follows }) => owner === self.id && follows)) return;
  self.facing = facingOf(self.seenX - self.x, self.facing);
  self.vy = clamp((state.fallen > 0 ? 0 : HOVER) - chinOf(self), -SPEED.fall, SPEED.rise);
  if (state.fallen === 0 && Math.abs(self.seenX - self.x) > STAND_OFF)
    self.vx = self.facing * SPEED.drift;
}

function crash(world: World, self: Vitium): void {
  dealDamage(world, self, hitFrom('impact', FALL_DAMAGE, []));
  shake(world, self, 0);
}

export const wholeOf = ({ enemies }: World, { partOf }: Hand): Vitium | undefined =>
  enemyWithId(enemies, partOf?.id ?? 0) as Vitium | undefined;

export function moveHand(world: World, self: Hand): void {
  const { level, hitboxes } = world;
  const whole = wholeOf(world, self);
  self.vx = self.vy = 0;
  if (!whole) return;
  const strike = hitboxes.find((hitbox) => hitbox.owner === self.id && isHand(hitbox));
  self.windup = Math.max(0, 0 - (strike?.age ?? 0));
  if (self.state.lies > 0 && !strike) addEffect(self, 'stuck');
  else removeEffect(self, 'stuck');
  if (strike) {
    const goal = pointAt(strike, Math.max(0, strike.age + 1));
    const [dx, dy] = [goal.x - self.x, goal.y - self.y];
    // It is in place for the last half of its warning, even if it has to come through rock.
    const needed = divide(2 * Math.max(Math.abs(dx), Math.abs(dy)), self.windup + 1);
    if (self.windup === 1 && !(tilesUnder(level, self, dx, dy + self.halfHeight) & Tile.solid))
      Object.assign(self, { x: goal.x, y: goal.y + self.halfHeight });
    head(self, goal, clamp(needed, SPEED.hand, SPEED.fastest));
    self.facing = facingOf(strike.vx, self.facing);
    return;
  }
  if (self.state.lies > 0) return;
  self.facing = whole.facing;
  head(self, postOf(world, self, whole), SPEED.hand);
}

/** One hand guards the chin against shots from below. The other claws up the stone for a Defend. */
function postOf(world: World, self: Hand, whole: Vitium): Point {
  const beside = whole.x + Math.sign(self.partOf?.dx ?? 0) * POST.cheek;
  if (postureOf(whole) === 'low') return { x: beside, y: whole.y + whole.halfHeight };
  const guard = (partsOf(world, whole) as Hand[]).find(({ state }) => state.lies === 0);
  const under = clamp(whole.seenX, whole.x - POST.strays, whole.x + POST.strays);
  if (guard === self) return { x: under, y: whole.y + POST.chin };
  const { intent, floor } = whole.state;
  return { x: beside, y: intent?.move === 'defend' ? (floor ?? 0) + self.halfHeight : whole.y };
}
