import { tiles } from '../../core/units.ts';
import { shot, stab, swing } from '../../engine/combat/strike.ts';
import { type BossDefinition, weights } from './definition.ts';
import { ANY_RANGE, charge, fan, rain, ripple, slam } from './patterns.ts';

const HEIGHT = 3;

/** Teaches intents: long telegraphs, armour, and no debuffs. */
export const WARDEN: BossDefinition = {
  phases: [
    { weights: weights(70, 30), defence: 3, line: 'I will show you each blow. It will not help.' },
    { weights: weights(80, 20), defence: 4, line: 'You can read, then.' },
    { weights: weights(95, 5), defence: 5, line: 'No one has had the key from me.' },
  ],
  countsCards: false,
  lastWords: 'It was never locked... from this side.',
  patterns: [
    {
      name: 'stomp',
      tell: 'lifts its foot',
      phase: 1,
      range: tiles(6),
      windup: 66,
      aim: 'level',
      attack: slam(HEIGHT, 6),
    },
    {
      name: 'cleave',
      tell: 'swings its key back',
      phase: 1,
      range: tiles(4.5),
      windup: 60,
      aim: 'level',
      attack: [
        swing('claw', { reach: tiles(4.5), angle: 90, turn: -150, radius: tiles(0.3), ticks: 18 }),
      ],
    },
    {
      name: 'hurl',
      tell: 'hefts a skull',
      phase: 1,
      range: ANY_RANGE,
      windup: 54,
      aim: 'level',
      attack: [shot('orb', { fall: 16, ticks: 42, radius: tiles(0.8) })],
    },
    {
      name: 'barge',
      tell: 'drops its shoulder',
      phase: 2,
      range: tiles(14),
      windup: 60,
      aim: 'level',
      attack: charge(HEIGHT, 280, 50),
    },
    {
      name: 'tremor',
      tell: 'strikes the floor',
      phase: 3,
      range: tiles(15),
      windup: 54,
      aim: 'level',
      attack: ripple(HEIGHT),
    },
  ],
};

/** Teaches cards: it counts them from the first turn, and charges for them. */
export const TITHE: BossDefinition = {
  phases: [
    {
      weights: weights(70, 20, 0, 20),
      defence: 3,
      line: 'Three cards a turn are yours. The fourth is mine.',
    },
    { weights: weights(75, 15, 10, 30), defence: 5, line: 'The rate has gone up.' },
    { weights: weights(90, 10, 15, 35), defence: 6, line: 'EVERYTHING IS OWED.' },
  ],
  countsCards: true,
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
      attack: rain([-4, 0, 4]),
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
        stab('beam', { anchor: 'target', angle, reach: tiles(14), radius: tiles(0.3) }),
      ),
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
