// A boss's attack has a name, and is announced by it: over the boss, in a message, and as an event.

import type { Enemy } from '../../engine/actors/enemy.ts';
import { SHORTEST_FOLLOW_UP, SHORTEST_WARNING } from '../../engine/actors/enemy-definition.ts';
import { windUp } from '../../engine/actors/wind-up.ts';
import { requireAtLeast } from '../../engine/definitions.ts';
import { addEffect } from '../../engine/effects/holding.ts';
import { encounterOf } from '../../engine/encounters/members.ts';
import type { EnemyId } from '../../engine/ids.ts';
import type { World } from '../../engine/world.ts';
import { emit } from '../../engine/world.ts';
import type { Pattern } from './boss.ts';
import { bossOf } from './boss.ts';
import type { Temper } from './fury.ts';
import { enrage } from './fury.ts';

/** What a boss, or a part that strikes for it, keeps in its `state`. */
export interface Announcer extends Temper {
  /** The name of its latest pattern. */
  pattern: string;
}

type Essentials = 'name' | 'tell' | 'answer' | 'windup' | 'attack';

export function pattern(details: Pick<Pattern, Essentials> & Partial<Pattern>): Pattern {
  const { name, windup, isFollowUp } = details;
  requireAtLeast(isFollowUp ? SHORTEST_FOLLOW_UP : SHORTEST_WARNING, name, { windup });
  return { rest: 0, aim: 'level', ...details };
}

export const patternOf = (boss: EnemyId, name: string | null): Pattern | undefined =>
  bossOf(boss).patterns?.find((known) => known.name === name);

/** Aims at `seenX` and `seenY`, and sets `windup`, `lunge` and `rest`. The boss's `think` counts down the first and last. */
export function beginPattern(world: World, self: Enemy<Announcer>, chosen: Pattern): void {
  const from = world.hitboxes.length;
  const encounter = encounterOf(world, self);
  self.state.pattern = chosen.name;
  const attack = chosen.isAside ? chosen.attack : enrage(self.state, chosen.attack);
  windUp(world, self, { ...chosen, attack });
  emit(world, {
    type: 'intent',
    boss: (encounter?.id ?? self.type) as EnemyId,
    move: 'attack',
    phase: encounter?.phase ?? 1,
    value: Math.max(0, ...world.hitboxes.slice(from).map(({ damage }) => damage)),
    duration: 0,
    pattern: chosen.name,
  });
}

/** Call each tick. */
export function watchForMiss({ hitboxes }: World, self: Enemy<Announcer>): void {
  const last = hitboxes.findLast(({ owner }) => owner === self.id);
  const hasMissed = last && last.age === last.ticks - 1 && !self.state.hasLanded;
  if (hasMissed && patternOf(self.type, self.state.pattern)?.overreaches)
    addEffect(self, 'offBalance');
}

/** The name of the latest pattern of an enemy that announces them. */
export const latestPatternOf = ({ state }: Enemy): string | undefined =>
  (state as Partial<Announcer> | null)?.pattern;
