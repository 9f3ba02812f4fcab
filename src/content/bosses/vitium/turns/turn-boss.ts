// A boss that fights in turns, and counts the heroes' actions as cards.

import { tiles } from '../../../../core/units.ts';
import type { Enemy } from '../../../../engine/actors/enemy.ts';
import { requireAtLeast } from '../../../../engine/definitions.ts';
import type { Encounter } from '../../../../engine/encounters/encounter.ts';
import { membersOf } from '../../../../engine/encounters/members.ts';
import type { World } from '../../../../engine/world.ts';
import type { Boss, BossDetails } from '../../boss.ts';
import { boss } from '../../boss.ts';
import type { ChangingArena } from '../../change-arena.ts';
import { changeArena, disarmArena } from '../../change-arena.ts';
import { countCard } from './cards.ts';
import { PHASE_MARKS } from './decision.ts';
import type { TurnRules } from './definition.ts';
import { forbidsCards, newFight } from './fight.ts';
import type { Fight } from './state.ts';
import { runTurn } from './turn.ts';

const SHORTEST_TELEGRAPH = 48;

export const GUARDIAN_BODY = { halfWidth: tiles(1.2), halfHeight: tiles(1.5), knockbackTaken: 0 };

/** The turns take all its hooks, so it can be given none. */
type Details = Omit<
  BossDetails<Fight>,
  'on' | 'state' | 'think' | 'encounter' | 'action' | 'fallback'
> & {
  arena: ChangingArena;
  turns: TurnRules;
};

export function turnBoss({ turns, ...details }: Details): Boss & { turns: TurnRules } {
  const { name, arena } = details;
  requireAtLeast(SHORTEST_TELEGRAPH, name, { windup: turns.patterns.map(({ windup }) => windup) });
  requireAtLeast(0, name, { defence: turns.phases.map(({ defence }) => defence) });
  const definition = boss<Fight>({
    ...details,
    state: newFight(),
    think: (world, self) => runTurn(world, self, turns),
    on: {
      die: ({ world }) => disarmArena(world, arena.changes[1]),
    },
    encounter: {
      marks: PHASE_MARKS,
      onPhase(world, self, from) {
        bossAt(world, self).state.mind.phase = self.phase as 1;
        for (const drawing of arena.changes.slice(from - 1, self.phase - 1))
          changeArena(world, drawing);
      },
      forbids: (world, self) => (forbidsCards(bossAt(world, self).state) ? 'silenced' : null),
      onAction: (world, self, hero) => countCard(world, hero, bossAt(world, self).state),
    },
  });
  return { ...definition, turns };
}

const bossAt = (world: World, encounter: Encounter): Enemy<Fight> =>
  membersOf(world, encounter)[0] as Enemy<Fight>;
