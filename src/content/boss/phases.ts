// At a change of phase the boss's health stops at the mark, its arena changes, and it takes no
// damage until the player has dodged a few of its blows. So damage alone never wins a fight.

import { hasEffect } from '../../engine/actors/actor.ts';
import type { Enemy } from '../../engine/actors/enemy.ts';
import type { Fight } from '../../engine/actors/fight.ts';
import { addEffect, removeEffect } from '../../engine/effects/holding.ts';
import { isHidden } from '../../engine/effects/stats.ts';
import type { World } from '../../engine/world.ts';
import { emit } from '../../engine/world.ts';
import { wearDown } from '../statuses/charges.ts';
import { changeArena } from './change-arena.ts';
import { PHASE_MARKS, phaseAfter } from './decision.ts';
import type { BossDefinition } from './definition.ts';

/** After each wound. It runs before the dead are removed, so it undoes even a killing blow. */
export function stopAtMark(world: World, self: Enemy, rules: BossDefinition): void {
  const mark = PHASE_MARKS[(self.fight as Fight).mind.phase - 1];
  if (mark === undefined) return;
  self.hp = Math.max(self.hp, 1, Math.floor((self.maxHp * mark) / 100));
  self.fatalHit = null;
  notePhase(world, self, rules);
}

/** A phase begins with the blow that reaches its mark, ahead of the next decision. */
export function notePhase(world: World, self: Enemy, rules: BossDefinition): void {
  const { mind } = self.fight as Fight;
  const phase = phaseAfter(mind.phase, self.hp, self.maxHp);
  if (phase === mind.phase) return;
  if (phase === mind.phase + 1) {
    addEffect(self, 'unbowed', { level: rules.dodges[phase - 2] });
    // A blow that was already on its way is not one of those to be dodged.
    removeEffect(self, 'striking');
  }
  for (const { arena } of rules.phases.slice(mind.phase, phase))
    if (arena) changeArena(world, arena);
  mind.phase = phase;
  emit(world, { type: 'phase', boss: self.type, phase });
}

export function beginBlow(self: Enemy): void {
  if (hasEffect(self, 'unbowed')) addEffect(self, 'striking');
}

/** Counts a dodge once a blow has passed the player by. */
export function followBlow(world: World, self: Enemy, isTurnOver: boolean): void {
  // One who is invisible, or has just been hit, even on the shield, did not dodge.
  if (isHidden(world.heroes[0]) || world.heroes[0].safe > 0) removeEffect(self, 'striking');
  if (!hasEffect(self, 'striking')) return;
  if (!isTurnOver && world.hitboxes.some(({ owner }) => owner === self.id)) return;
  removeEffect(self, 'striking');
  if (!hasEffect(self, 'unbowed')) return;
  wearDown(self, 'unbowed');
  emit(world, { type: 'shatter', x: self.x, y: self.y });
}
