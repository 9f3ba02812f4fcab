import { tiles } from '../../../core/units.ts';
import type { Attack } from '../../../engine/combat/strike.ts';
import { burst, lunge, shot, stab } from '../../../engine/combat/strike.ts';
import { pattern } from '../announcing.ts';

/** As fast as a sack falls, so that the two come down together. */
export const SACK_SPEED = 400;

/** A line along the pan, which outlasts a dash. */
const ruledLine = (at: number): Attack =>
  [90, -90].map((angle) =>
    stab('beam', {
      at,
      anchor: 'floor',
      angle,
      reach: tiles(13),
      radius: tiles(0.15),
      ticks: 11,
      scale: 70,
    }),
  );

const spurts = (offsets: readonly number[], at: number): Attack =>
  offsets.map((dx) =>
    stab('jet', {
      at,
      anchor: 'floor',
      dx: tiles(dx),
      reach: tiles(6),
      radius: tiles(0.5),
      ticks: 16,
      scale: 70,
    }),
  );

export const LEVY = pattern({
  name: 'levy',
  tell: 'empties its purse over you',
  answer: 'step into a gap',
  windup: 62,
  rest: 70,
  attack: [0, -3.7, 3.7].map((dx) =>
    shot('orb', {
      anchor: 'ceiling',
      dx: tiles(dx),
      speed: SACK_SPEED,
      radius: tiles(0.35),
      ticks: 45,
      pierces: true,
    }),
  ),
});

const AUDIT = pattern({
  name: 'audit',
  tell: 'rules a line along your pan',
  answer: 'jump as the marks turn bright',
  windup: 58,
  rest: 50,
  attack: ruledLine(0),
});

const SCATTER = pattern({
  name: 'scatter',
  tell: 'fills its hand with coins',
  answer: 'step out of the lines',
  windup: 56,
  rest: 70,
  aim: 'free',
  attack: [-10, 0, 10].map((angle) =>
    shot('orb', { angle, speed: 300, radius: tiles(0.3), ticks: 80, pierces: true }),
  ),
});

export const WHIRL = pattern({
  name: 'whirl',
  tell: 'swings its keys about it',
  answer: 'back away along the pan',
  windup: 66,
  rest: 30,
  attack: [burst(tiles(4), { ticks: 40, scale: 70 })],
});

const SWOOP = { radius: tiles(0.9), speed: 400 };

/** It stops where the hero stood, and not under their pan, so that a miss leaves it in reach. */
export const swoopOver = (distance: number): Attack => [
  lunge({ ...SWOOP, ticks: Math.ceil(distance / SWOOP.speed) + 1 }),
];

export const SEIZE = pattern({
  name: 'seize',
  tell: 'comes down to collect',
  answer: 'step aside, and strike while it is off balance',
  windup: 60,
  rest: 40,
  overreaches: true,
  aim: 'free',
  attack: swoopOver(tiles(16)),
});

const INTEREST = pattern({
  name: 'interest',
  tell: 'compounds the debt',
  answer: 'step off the mark and back onto it',
  windup: 58,
  rest: 30,
  attack: [...spurts([-7, 0, 7], 0), ...spurts([-3.5, 3.5], 64)],
});

const RECOUNT = pattern({
  name: 'recount',
  tell: 'rules two lines along your pan',
  answer: 'jump twice',
  windup: 58,
  rest: 30,
  attack: [...ruledLine(0), ...ruledLine(76)],
});

/** What it draws from in each phase, between levies. */
export const BY_PHASE = [
  [AUDIT, SCATTER, SEIZE],
  [AUDIT, SCATTER, SEIZE, INTEREST],
  [RECOUNT, SCATTER, SEIZE, INTEREST],
] as const;

export const PATTERNS = [LEVY, AUDIT, SCATTER, WHIRL, SEIZE, INTEREST, RECOUNT];
