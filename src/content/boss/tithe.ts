import { tiles } from '../../core/units.ts';
import { stab, swing } from '../../engine/combat/strike.ts';
import { TREASURY } from './arenas.ts';
import { type BossDefinition, weights } from './definition.ts';
import { ANY_RANGE, carrying, charge, fan, rain } from './patterns.ts';

const HEIGHT = 3;

/** It counts the player's actions from the first turn, and takes a toll on them. */
export const TITHE: BossDefinition = {
  phases: [
    {
      weights: weights(50, 40, 0, 20),
      defence: 3,
      line: 'Three actions a turn are yours. The fourth is mine.',
    },
    {
      weights: weights(50, 40, 10, 30),
      defence: 5,
      line: 'The rate has gone up. The air is extra.',
      arena: TREASURY[0],
    },
    {
      weights: weights(60, 40, 15, 35),
      defence: 6,
      line: 'EVERYTHING IS OWED.',
      arena: TREASURY[1],
    },
  ],
  countsCards: true,
  dodges: [2, 3],
  attacksWhileUnbowed: true,
  lastWords: 'Paid... in full.',
  patterns: [
    {
      name: 'scatter',
      tell: 'fills its hand with coins',
      phase: 1,
      range: tiles(17),
      windup: 54,
      aim: 'free',
      attack: fan([-28, 0, 28], 220),
    },
    {
      name: 'levy',
      tell: 'points at the roof',
      phase: 1,
      range: ANY_RANGE,
      windup: 54,
      aim: 'level',
      attack: rain([-5, 0, 5]),
    },
    {
      name: 'scales',
      tell: 'whirls its scales',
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
      phase: 2,
      range: tiles(20),
      windup: 52,
      aim: 'free',
      attack: carrying('fire', fan([0], 300)),
    },
    {
      name: 'interest',
      tell: 'compounds the debt',
      phase: 3,
      range: ANY_RANGE,
      windup: 50,
      aim: 'level',
      attack: [...rain([-6, 0, 6]), ...rain([-9, -3, 3, 9], 48)],
    },
    {
      name: 'seize',
      tell: 'comes to collect',
      phase: 3,
      range: tiles(16),
      windup: 50,
      aim: 'level',
      attack: charge(HEIGHT, 340, 46),
    },
  ],
};
