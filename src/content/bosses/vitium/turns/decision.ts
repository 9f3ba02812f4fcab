// What Vitium does next: a pure function of its own mind, the fight so far and one roll.

import type { Random } from '../../../../core/random.ts';
import { pickWeighted } from '../../../../core/random.ts';
import { countDown } from '../../../../core/units.ts';
import { phaseAfter } from '../../../../engine/encounters/course.ts';
import { aggressionAt, type Context, pressureOf } from './pressure.ts';
import type { Intent, IntentKind, Mind, Phase } from './state.ts';
import { INTENT_KINDS } from './state.ts';

export const FRESH_MIND: Mind = { phase: 1, lastMove: null, attacksInARow: 0, debuffCooldown: 0 };

/** The percent of health at or below which the second and third phases begin. */
export const PHASE_MARKS = [65, 30] as const;
type Weights = Record<IntentKind, number>;

const table = (attack: number, defend: number, silence: number, toll: number, defence: number) => ({
  weights: { attack, defend, silence, damage_on_card_play: toll } satisfies Weights,
  defence,
});

/** For each phase, the weight of each intent, and the armour that a Defend adds. */
export const TABLES = {
  1: table(45, 55, 0, 0, 4),
  2: table(65, 35, 20, 10, 6),
  3: table(90, 10, 15, 25, 8),
};

export const TOO_MANY_CARDS = 4;
export const SILENCE = { value: 1, duration: 2 } as const;
export const TOLL = { value: 3, duration: 3 } as const;
const ENOUGH_ARMOUR = 8;
/** It ticks before each decision, so three others come between two debuffs. */
const DEBUFF_COOLDOWN = 4;

export function decide(
  before: Mind,
  context: Context,
  random: Random,
): { mind: Mind; intent: Intent } {
  const mind = {
    ...before,
    phase: phaseAfter(PHASE_MARKS, before.phase, context) as Phase,
    debuffCooldown: countDown(before.debuffCooldown),
  };
  const odds = oddsFor(mind, context);
  const provoked = context.cardsLastTurn >= TOO_MANY_CARDS && mind.debuffCooldown === 0;
  const move = provoked ? 'silence' : pickWeighted(random, INTENT_KINDS, (choice) => odds[choice]);
  return { mind: remember(mind, move), intent: intentFor(mind.phase, move, context) };
}

function oddsFor(mind: Mind, context: Context): Weights {
  const odds = { ...TABLES[mind.phase].weights };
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

function intentFor(phase: Phase, move: IntentKind, context: Context): Intent {
  switch (move) {
    case 'attack':
      return { move, value: context.attack, duration: 0 };
    case 'defend':
      return { move, value: TABLES[phase].defence, duration: 0 };
    case 'silence':
      return { move, ...SILENCE };
    case 'damage_on_card_play':
      return { move, ...TOLL };
  }
}
