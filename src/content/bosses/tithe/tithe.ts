import { tiles } from '../../../core/units.ts';
import { stab, swing } from '../../../engine/combat/strike.ts';
import { ANY_RANGE, carrying, charge, fan, rain } from '../patterns.ts';
import { COUNTS_ACTIONS } from '../vitium/turns/decision.ts';
import type { TurnRules } from '../vitium/turns/definition.ts';
import { weights } from '../vitium/turns/definition.ts';
import { GUARDIAN_BODY, turnBoss } from '../vitium/turns/turn-boss.ts';
import { TREASURY } from './arena.ts';
import { TITHE_FIGURE } from './figure.ts';

const HEIGHT = 3;

/** It counts the player's actions from the first turn, and takes a toll on them. */
const TURNS: TurnRules = {
  phases: [
    { weights: weights(50, 40, 0, 20), defence: 3 },
    { weights: weights(50, 40, 10, 30), defence: 5 },
    { weights: weights(60, 40, 15, 35), defence: 6 },
  ],
  countsCards: true,
  dodges: [2, 3],
  attacksWhileUnbowed: true,
  patterns: [
    {
      name: 'scatter',
      tell: 'fills its hand with coins',
      answer: 'back well away',
      phase: 1,
      range: tiles(17),
      windup: 54,
      aim: 'free',
      attack: fan([-28, 0, 28], 220),
    },
    {
      name: 'levy',
      tell: 'points at the roof',
      answer: 'step between the marks',
      phase: 1,
      range: ANY_RANGE,
      windup: 54,
      aim: 'level',
      attack: rain([-5, 0, 5]),
    },
    {
      name: 'scales',
      tell: 'whirls its scales',
      answer: 'back out of its reach',
      phase: 1,
      range: tiles(4.5),
      windup: 54,
      aim: 'level',
      attack: [
        swing('claw', { reach: tiles(4.2), angle: 220, turn: -260, radius: tiles(0.3), ticks: 30 }),
      ],
    },
    {
      name: 'audit',
      tell: 'rules a line through you',
      answer: 'jump as the line is drawn',
      phase: 2,
      range: ANY_RANGE,
      windup: 52,
      aim: 'level',
      attack: [0, 180].map((angle) =>
        stab('beam', { anchor: 'target', angle, reach: tiles(14), radius: tiles(0.25), ticks: 6 }),
      ),
    },
    {
      name: 'brand',
      tell: 'heats its seal',
      answer: 'jump the shot',
      phase: 2,
      range: tiles(20),
      windup: 52,
      aim: 'free',
      attack: carrying('fire', fan([0], 300)),
    },
    {
      name: 'interest',
      tell: 'compounds the debt',
      answer: 'step off the mark, and back onto it before the second fall',
      phase: 3,
      range: ANY_RANGE,
      windup: 50,
      aim: 'level',
      attack: [...rain([-6, 0, 6]), ...rain([-9, -3, 3, 9], 48)],
    },
    {
      name: 'seize',
      tell: 'comes to collect',
      answer: 'jump the charge',
      phase: 3,
      range: tiles(16),
      windup: 50,
      aim: 'level',
      attack: charge(HEIGHT, 340, 46),
    },
  ],
};

export const tithe = turnBoss({
  ...GUARDIAN_BODY,
  name: 'Tithe',
  description: `Charges health for your actions, and lights gas and powder; ${COUNTS_ACTIONS}`,
  letter: 'T',
  look: TITHE_FIGURE,
  hp: 1300,
  damage: 24,
  gold: 60,
  speed: 70,
  arena: TREASURY,
  lines: [
    'Three actions a turn are yours. The fourth is mine.',
    'The rate has gone up. The air is extra.',
    'EVERYTHING IS OWED.',
  ],
  lastWords: 'Paid... in full.',
  turns: TURNS,
});
