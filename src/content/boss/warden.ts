import { tiles } from '../../core/units.ts';
import { swing } from '../../engine/combat/strike.ts';
import { GATEHOUSE } from './arenas.ts';
import { type BossDefinition, weights } from './definition.ts';
import { ANY_RANGE, charge, leap, lob, rain, ripple, slam } from './patterns.ts';

const HEIGHT = 3;

/** A first boss: long telegraphs, armour, and no debuffs. */
export const WARDEN: BossDefinition = {
  phases: [
    { weights: weights(80, 20), defence: 3, line: 'I will show you each blow. It will not help.' },
    {
      weights: weights(90, 10),
      defence: 4,
      line: 'You can read, then. Bring up the powder.',
      arena: GATEHOUSE[0],
    },
    {
      weights: weights(95, 5),
      defence: 5,
      line: 'No one has had the key from me. Mind your step.',
      arena: GATEHOUSE[1],
    },
  ],
  countsCards: false,
  dodges: [3, 4],
  attacksWhileUnbowed: true,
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
      attack: lob(0.8),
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
      name: 'bars',
      tell: 'drops the portcullis',
      phase: 2,
      range: ANY_RANGE,
      windup: 60,
      aim: 'level',
      attack: rain([-5, 0, 5], 0, 'spear'),
    },
    {
      name: 'lockdown',
      tell: 'leaps, key first',
      phase: 3,
      range: tiles(18),
      windup: 54,
      aim: 'level',
      attack: leap(1.4),
    },
    {
      name: 'tremor',
      tell: 'strikes the floor',
      phase: 3,
      range: tiles(15),
      windup: 54,
      aim: 'level',
      attack: ripple(HEIGHT),
      shakes: true,
    },
  ],
};
