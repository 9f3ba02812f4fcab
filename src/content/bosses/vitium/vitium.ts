import { tiles } from '../../../core/units.ts';
import { stab, swing } from '../../../engine/combat/strike.ts';
import { ANY_RANGE, charge, corona, fan, leap, pillars, rain, ripple, slam } from '../patterns.ts';
import { THRONE } from './arena.ts';
import { VITIUM_FIGURE } from './figure.ts';
import { COUNTS_ACTIONS } from './turns/decision.ts';
import type { TurnRules } from './turns/definition.ts';
import { weights } from './turns/definition.ts';
import { turnBoss } from './turns/turn-boss.ts';

const HEIGHT = 4;
const CORONA = corona(4.5);
/** Enough to get out of the corona, and to dodge the rest of the pattern there. */
const CORONA_ROOM = tiles(8);

const TURNS: TurnRules = {
  phases: [
    { weights: weights(45, 55), defence: 4 },
    { weights: weights(65, 35, 20, 10), defence: 6 },
    { weights: weights(90, 10, 15, 25), defence: 8 },
  ],
  countsCards: true,
  dodges: [2, 3],
  // Its decision depends on nothing but its tables.
  attacksWhileUnbowed: false,
  patterns: [
    {
      name: 'slam',
      tell: 'raises both fists',
      answer: 'jump as the fists come down',
      phase: 1,
      range: tiles(8),
      windup: 54,
      aim: 'level',
      attack: slam(HEIGHT, 9),
      shakes: true,
    },
    {
      name: 'gaze',
      tell: 'fixes its eyes on you',
      answer: 'back out of its blaze, and off the line',
      phase: 1,
      range: ANY_RANGE,
      room: CORONA_ROOM,
      windup: 54,
      aim: 'free',
      attack: [stab('beam', { reach: tiles(40), radius: tiles(0.4), ticks: 14 }), ...CORONA],
    },
    {
      name: 'reap',
      tell: 'draws back a claw',
      answer: 'back out of its reach',
      phase: 1,
      range: tiles(5),
      windup: 54,
      aim: 'level',
      attack: [
        swing('claw', { reach: tiles(5.5), angle: 100, turn: -170, radius: tiles(0.4), ticks: 20 }),
      ],
    },
    {
      name: 'pyre',
      tell: 'wakes the fire below',
      answer: 'step out of its blaze, to a gap in the marks',
      phase: 2,
      range: ANY_RANGE,
      room: CORONA_ROOM,
      windup: 52,
      aim: 'level',
      attack: [...pillars([-8, -4, 0, 4, 8]), ...CORONA],
    },
    {
      name: 'rush',
      tell: 'lowers its horns',
      answer: 'jump the charge',
      phase: 1,
      range: tiles(16),
      windup: 52,
      aim: 'level',
      attack: charge(HEIGHT, 340, 50),
    },
    {
      name: 'fall',
      tell: 'crouches to leap',
      answer: 'run from the marked spot',
      phase: 2,
      range: tiles(20),
      windup: 48,
      aim: 'level',
      attack: leap(1.7),
    },
    {
      name: 'ruin',
      tell: 'tears at the roof',
      answer: 'step out of its blaze, to a gap in the marks',
      phase: 3,
      range: ANY_RANGE,
      room: CORONA_ROOM,
      windup: 48,
      aim: 'level',
      attack: [...rain([-8, -4, 0, 4, 8]), ...rain([-10, -6, -2, 2, 6, 10], 48), ...CORONA],
    },
    {
      name: 'wrath',
      tell: 'swells with light',
      answer: 'back well out of its blaze',
      phase: 3,
      range: tiles(19),
      room: CORONA_ROOM,
      windup: 48,
      aim: 'free',
      attack: [...fan([-60, -30, 0, 30, 60, 120, 150, 180, 210, 240], 240), ...CORONA],
    },
    {
      name: 'quake',
      tell: 'beats the floor twice',
      answer: 'jump twice, once for each wave',
      phase: 3,
      range: tiles(15),
      windup: 48,
      aim: 'level',
      attack: [...ripple(HEIGHT), ...ripple(HEIGHT, 50)],
      shakes: true,
    },
  ],
};

export const vitium = turnBoss({
  name: 'Vitium',
  hasProperName: true,
  description: `The flaw under the world shows each move first; ${COUNTS_ACTIONS}`,
  letter: 'V',
  look: VITIUM_FIGURE,
  hp: 3000,
  damage: 31,
  halfWidth: tiles(1.5),
  halfHeight: tiles(2),
  speed: 70,
  knockbackTaken: 0,
  arena: THRONE,
  lines: [
    'All that way down, to find what you brought with you.',
    'I know those hands. I know what they want.',
    'THEN LET IT ALL CRACK.',
  ],
  lastWords: 'Who will you blame... now...',
  turns: TURNS,
});
