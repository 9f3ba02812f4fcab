// At a change of phase the boss's health stops at the mark, its arena changes, and it takes no
// damage until the player has dodged a few of its blows. So damage alone never wins a fight.

import { hasEffect } from '../../../../engine/actors/actor.ts';
import type { Enemy } from '../../../../engine/actors/enemy.ts';
import { targetOf } from '../../../../engine/actors/targets.ts';
import { addEffect, removeEffect } from '../../../../engine/effects/holding.ts';
import { isHidden } from '../../../../engine/effects/stats.ts';
import { notePhase } from '../../../../engine/encounters/course.ts';
import { encounterOf } from '../../../../engine/encounters/members.ts';
import type { World } from '../../../../engine/world.ts';
import { emit } from '../../../../engine/world.ts';
import { wearDown } from '../../../statuses/charges.ts';
import { PHASE_MARKS } from './decision.ts';
import type { TurnRules } from './definition.ts';
import type { Fight, Phase } from './state.ts';

/** After each wound. It runs before the dead are removed, so it undoes even a killing blow. */
export function stopAtMark(world: World, self: Enemy): void {
  const encounter = encounterOf(world, self);
  const mark = encounter && PHASE_MARKS[encounter.phase - 1];
  if (!encounter || mark === undefined) return;
  self.hp = Math.max(self.hp, 1, Math.floor((self.maxHp * mark) / 100));
  self.fatalHit = null;
  // A phase begins with the blow that reaches its mark, ahead of the next decision.
  notePhase(world, encounter);
}

export function beginPhase(self: Enemy<Fight>, phase: number, rules: TurnRules): void {
  const { mind } = self.state;
  if (phase === mind.phase + 1) {
    addEffect(self, 'unbowed', { level: rules.dodges[phase - 2] });
    // A blow that was already on its way is not one of those to be dodged.
    removeEffect(self, 'striking');
  }
  mind.phase = phase as Phase;
}

export function beginBlow(self: Enemy): void {
  if (hasEffect(self, 'unbowed')) addEffect(self, 'striking');
}

/** Counts a dodge once a blow has passed the player by. */
export function followBlow(world: World, self: Enemy, isTurnOver: boolean): void {
  const hero = targetOf(world, self);
  // One who is invisible, or has just been hit, even on the shield, did not dodge.
  if (isHidden(hero) || hero.safe > 0) removeEffect(self, 'striking');
  if (!hasEffect(self, 'striking')) return;
  if (!isTurnOver && world.hitboxes.some(({ owner }) => owner === self.id)) return;
  removeEffect(self, 'striking');
  if (!hasEffect(self, 'unbowed')) return;
  wearDown(self, 'unbowed');
  emit(world, { type: 'shatter', x: self.x, y: self.y });
}
