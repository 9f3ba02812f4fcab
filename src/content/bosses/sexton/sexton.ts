import { tiles } from '../../../core/units.ts';
import type { Attack } from '../../../engine/combat/strike.ts';
import { burst, stab, swing } from '../../../engine/combat/strike.ts';
import { ANY_RANGE, carrying, fan, lob, pillars, rain } from '../patterns.ts';
import type { TurnRules } from '../vitium/turns/definition.ts';
import { weights } from '../vitium/turns/definition.ts';
import { GUARDIAN_BODY, turnBoss } from '../vitium/turns/turn-boss.ts';
import { CHURCHYARD } from './arena.ts';
import { SEXTON_FIGURE } from './figure.ts';

const HEIGHT = 3;
/** Low enough to jump. */
const GRAVES = pillars([-5, 0, 5], 0, 0.6, 'wave');

/** Graves that open one after another, outward from the Sexton on both sides. */
const PROCESSION: Attack = [0, 1, 2, 3, 4, 5, 6].flatMap((step) =>
  [1, -1].map((side) =>
    stab('wave', {
      at: 8 * step,
      dx: side * tiles(0.8 + 1.6 * step),
      dy: tiles(0.2 - HEIGHT / 2),
      angle: 90,
      reach: tiles(0.5),
      radius: tiles(0.5),
      ticks: 8,
    }),
  ),
);

/** A first boss, as the Warden is: long telegraphs, in an arena where fire spreads. */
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
      name: 'spade',
      tell: 'lifts its spade',
      answer: 'back out of its reach',
      phase: 1,
      range: tiles(5),
      windup: 60,
      aim: 'level',
      attack: [
        swing('claw', { reach: tiles(4.8), angle: -70, turn: 150, radius: tiles(0.3), ticks: 18 }),
      ],
    },
    {
      name: 'graves',
      tell: 'marks out three plots',
      answer: 'step between the marks',
      phase: 1,
      range: ANY_RANGE,
      windup: 60,
      aim: 'level',
      attack: GRAVES,
    },
    {
      name: 'lantern',
      tell: 'swings its lantern',
      answer: 'run from the marked spot',
      phase: 1,
      range: ANY_RANGE,
      windup: 54,
      aim: 'level',
      attack: carrying('fire', lob(0.7)),
    },
    {
      name: 'knell',
      tell: 'takes out its bell',
      answer: 'back out of the ring',
      phase: 2,
      range: tiles(3.5),
      windup: 72,
      aim: 'level',
      attack: [burst(tiles(3.5), { ticks: 24 })],
    },
    {
      name: 'procession',
      tell: 'calls up the dead',
      answer: 'jump as the graves reach you',
      phase: 2,
      range: tiles(10),
      windup: 56,
      aim: 'level',
      attack: PROCESSION,
    },
    {
      name: 'clods',
      tell: 'fills its spade',
      answer: 'back well away',
      phase: 3,
      range: tiles(15),
      windup: 54,
      aim: 'free',
      attack: fan([0, 32, 64], 210),
    },
    {
      name: 'burial',
      tell: 'digs, and fills in',
      answer: 'step off the plot, and back onto it before the earth falls',
      phase: 3,
      range: ANY_RANGE,
      windup: 56,
      aim: 'level',
      attack: [...GRAVES, ...rain([-7.5, -2.5, 2.5, 7.5], 42)],
    },
  ],
};

export const sexton = turnBoss({
  ...GUARDIAN_BODY,
  name: 'Sexton',
  description: 'Opens graves under you, and sets the dry grass alight; fire burns it too.',
  letter: 'E',
  look: SEXTON_FIGURE,
  hp: 1400,
  damage: 23,
  gold: 40,
  speed: 55,
  arena: CHURCHYARD,
  lines: [
    'Five foot nine. Hold still, I have it dug.',
    'The restless ones, we burn.',
    'ONE PIT, THEN, FOR THE BOTH OF US.',
  ],
  lastWords: 'Mine is the one... by the door.',
  turns: TURNS,
});
