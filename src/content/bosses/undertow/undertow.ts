import { tiles } from '../../../core/units.ts';
import { stab } from '../../../engine/combat/strike.ts';
import { ANY_RANGE, carrying, charge, leap, pillars, ripple, slam } from '../patterns.ts';
import { COUNTS_ACTIONS } from '../vitium/turns/decision.ts';
import type { TurnRules } from '../vitium/turns/definition.ts';
import { weights } from '../vitium/turns/definition.ts';
import { GUARDIAN_BODY, turnBoss } from '../vitium/turns/turn-boss.ts';
import { SLUICE } from './arena.ts';
import { UNDERTOW_FIGURE } from './figure.ts';

const HEIGHT = 3;

/** It counts the player's actions, as the Tithe does, and floods its arena. */
const TURNS: TurnRules = {
  phases: [
    { weights: weights(50, 40, 15, 0), defence: 3 },
    { weights: weights(50, 40, 20, 15), defence: 5 },
    { weights: weights(60, 40, 20, 25), defence: 6 },
  ],
  countsCards: true,
  dodges: [2, 3],
  attacksWhileUnbowed: true,
  patterns: [
    {
      name: 'lash',
      tell: 'coils its tail',
      answer: 'jump as the tail comes down',
      phase: 1,
      range: tiles(7),
      windup: 54,
      aim: 'level',
      attack: slam(HEIGHT, 7, 'jet'),
    },
    {
      name: 'snap',
      tell: 'draws back its head',
      answer: 'jump the bite',
      phase: 1,
      range: tiles(7),
      windup: 54,
      aim: 'free',
      attack: [stab('jet', { reach: tiles(7), radius: tiles(0.4), ticks: 12 })],
    },
    {
      name: 'bolt',
      tell: 'lifts its lure',
      answer: 'step off the mark',
      phase: 1,
      range: ANY_RANGE,
      windup: 54,
      aim: 'level',
      attack: carrying('shock', pillars([0], 0, 11, 'beam')),
    },
    {
      name: 'riptide',
      tell: 'sinks to its eyes',
      answer: 'jump the charge',
      phase: 2,
      range: tiles(15),
      windup: 52,
      aim: 'level',
      attack: charge(HEIGHT, 320, 48),
    },
    {
      name: 'surge',
      tell: 'draws the water back',
      answer: 'jump the wave',
      phase: 2,
      range: tiles(14),
      windup: 56,
      aim: 'level',
      attack: ripple(HEIGHT, 0, 'jet'),
    },
    {
      name: 'breach',
      tell: 'gathers itself to spring',
      answer: 'run from the marked spot',
      phase: 3,
      range: tiles(20),
      windup: 50,
      aim: 'level',
      attack: leap(1.5),
    },
    {
      name: 'storm',
      tell: 'calls down the storm',
      answer: 'step between the marks, and keep out of the water',
      phase: 3,
      range: ANY_RANGE,
      windup: 56,
      aim: 'level',
      attack: carrying('shock', pillars([-10, -5, 0, 5, 10], 0, 11, 'beam')),
    },
  ],
};

export const undertow = turnBoss({
  ...GUARDIAN_BODY,
  name: 'Undertow',
  description: `Sends lightning through the water; ${COUNTS_ACTIONS}`,
  letter: 'N',
  look: UNDERTOW_FIGURE,
  hp: 1600,
  damage: 25,
  gold: 60,
  speed: 75,
  // Or its own lightning would leap from it, unannounced, to whoever is wet.
  immuneTo: ['shocked'],
  arena: SLUICE,
  lines: [
    'Three strokes a turn, swimmer. At the fourth you go under.',
    'Open the sluices.',
    'THERE IS NO MORE SHORE.',
  ],
  lastWords: 'It all runs... downward... follow it.',
  turns: TURNS,
});
