import { tiles } from '../../../core/units.ts';
import { swing } from '../../../engine/combat/strike.ts';
import { ANY_RANGE, charge, leap, lob, rain, ripple, slam } from '../patterns.ts';
import type { TurnRules } from '../vitium/turns/definition.ts';
import { weights } from '../vitium/turns/definition.ts';
import { GUARDIAN_BODY, turnBoss } from '../vitium/turns/turn-boss.ts';
import { GATEHOUSE } from './arena.ts';
import { WARDEN_FIGURE } from './figure.ts';

const HEIGHT = 3;

/** A first boss: long telegraphs, armour, and no debuffs. */
const TURNS: TurnRules = {
  phases: [
    { weights: weights(80, 20), defence: 3 },
    { weights: weights(90, 10), defence: 4 },
    { weights: weights(95, 5), defence: 5 },
  ],
  countsCards: false,
  dodges: [3, 4],
  attacksWhileUnbowed: true,
  patterns: [
    {
      name: 'stomp',
      tell: 'lifts its foot',
      answer: 'jump as the foot comes down',
      phase: 1,
      range: tiles(6),
      windup: 66,
      aim: 'level',
      attack: slam(HEIGHT, 6),
    },
    {
      name: 'cleave',
      tell: 'swings its key back',
      answer: 'back out of its reach',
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
      answer: 'run from the marked spot',
      phase: 1,
      range: ANY_RANGE,
      windup: 54,
      aim: 'level',
      attack: lob(0.8),
    },
    {
      name: 'barge',
      tell: 'drops its shoulder',
      answer: 'jump the charge',
      phase: 2,
      range: tiles(14),
      windup: 60,
      aim: 'level',
      attack: charge(HEIGHT, 280, 50),
    },
    {
      name: 'bars',
      tell: 'drops the portcullis',
      answer: 'step between the marks',
      phase: 2,
      range: ANY_RANGE,
      windup: 60,
      aim: 'level',
      attack: rain([-5, 0, 5], 0, 'spear'),
    },
    {
      name: 'lockdown',
      tell: 'leaps, key first',
      answer: 'run from the marked spot',
      phase: 3,
      range: tiles(18),
      windup: 54,
      aim: 'level',
      attack: leap(1.4),
    },
    {
      name: 'tremor',
      tell: 'strikes the floor',
      answer: 'jump the wave',
      phase: 3,
      range: tiles(15),
      windup: 54,
      aim: 'level',
      attack: ripple(HEIGHT),
      shakes: true,
    },
  ],
};

export const warden = turnBoss({
  ...GUARDIAN_BODY,
  name: 'Warden',
  description: 'Shows each move before making it; read the intent, and leave the marked cells.',
  letter: 'W',
  look: WARDEN_FIGURE,
  hp: 1500,
  damage: 23,
  gold: 40,
  speed: 60,
  arena: GATEHOUSE,
  lines: [
    'I will show you each blow. It will not help.',
    'You can read, then. Bring up the powder.',
    'No one has had the key from me. Mind your step.',
  ],
  lastWords: 'It was never locked... from this side.',
  turns: TURNS,
});
