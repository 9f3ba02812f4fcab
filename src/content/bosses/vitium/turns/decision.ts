// What a boss does next: a pure function of its own mind, the fight so far and one roll.

import type { Random } from '../../../../core/random.ts';
import { pickWeighted } from '../../../../core/random.ts';
import { countDown } from '../../../../core/units.ts';
import { phaseAfter } from '../../../../engine/encounters/course.ts';
import { type TurnRules, tableFor, type Weights, weights } from './definition.ts';
import { aggressionAt, type Context, pressureOf } from './pressure.ts';
import type { Intent, IntentKind, Mind, Phase } from './state.ts';
import { INTENT_KINDS } from './state.ts';

export const FRESH_MIND: Mind = { phase: 1, lastMove: null, attacksInARow: 0, debuffCooldown: 0 };

/** The percent of health at or below which the second and third phases begin. */
export const PHASE_MARKS = [65, 30] as const;
export const TURNS: TurnRules = {
  phases: [
    { weights: weights(45, 55), defence: 4 },
    { weights: weights(65, 35, 20, 10), defence: 6 },
    { weights: weights(90, 10, 15, 25), defence: 8 },
  ],
  countsCards: true,
  patterns: [],
};
export const TOO_MANY_CARDS = 4;
export const SILENCE = { value: 1, duration: 2 } as const;
export const TOLL = { value: 3, duration: 3 } as const;
export const COUNTS_ACTIONS = `it may Silence you at any time, and ${TOO_MANY_CARDS} actions in one turn provoke that.`;
const ENOUGH_ARMOUR = 8;
/** It ticks before each decision, so three others come between two debuffs. */
const DEBUFF_COOLDOWN = 4;

export function decide(
  boss: TurnRules,
  before: Mind,
  context: Context,
  random: Random,
): { mind: Mind; intent: Intent } {
  const mind = {
    ...before,
    phase: phaseAfter(PHASE_MARKS, before.phase, context) as Phase,
    debuffCooldown: countDown(before.debuffCooldown),
  };
  const odds = oddsFor(boss, mind, context);
  const provoked =
    boss.countsCards && context.cardsLastTurn >= TOO_MANY_CARDS && mind.debuffCooldown === 0;
  const move = provoked ? 'silence' : pickWeighted(random, INTENT_KINDS, (choice) => odds[choice]);
  return { mind: remember(mind, move), intent: intentFor(boss, mind.phase, move, context) };
}

function oddsFor(boss: TurnRules, mind: Mind, context: Context): Weights {
  const odds = { ...tableFor(boss, mind.phase).weights };
  const shiftToAttack = (weight: number): void => {
    odds.attack = Math.max(0, odds.attack + weight);
    odds.defend = Math.max(0, odds.defend - weight);
  };
  shiftToAttack(aggressionAt(pressureOf(context)));
  if (mind.lastMove === 'defend') odds.defend = Math.floor(odds.defend / 4);
  if (mind.attacksInARow >= 2) shiftToAttack(-20);
  if (context.armour >= ENOUGH_ARMOUR) odds.defend = 0;
  if (mind.debuffCooldown > 0) {
    odds.silence = 0;
    odds.damage_on_card_play = 0;
  }
  return odds;
}

function remember(mind: Mind, move: IntentKind): Mind {
  const isDebuff = move !== 'attack' && move !== 'defend';
  return {
    phase: mind.phase,
    lastMove: move,
    attacksInARow: move === 'attack' ? mind.attacksInARow + 1 : 0,
    debuffCooldown: isDebuff ? DEBUFF_COOLDOWN : mind.debuffCooldown,
  };
}

function intentFor(boss: TurnRules, phase: Phase, move: IntentKind, context: Context): Intent {
  switch (move) {
    case 'attack':
      return { move, value: context.attack, duration: 0 };
    case 'defend':
      return { move, value: tableFor(boss, phase).defence, duration: 0 };
    case 'silence':
      return { move, ...SILENCE };
    case 'damage_on_card_play':
      return { move, ...TOLL };
  }
}
