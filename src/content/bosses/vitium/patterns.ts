// The ways in which Vitium carries out an Attack. A strike that looks like a `body` is one of its hands.

import { tiles } from '../../../core/units.ts';
import type { Attack, Strike } from '../../../engine/combat/strike.ts';
import { burst, shot, stab, swing } from '../../../engine/combat/strike.ts';
import { pattern } from '../announcing.ts';
import type { Pattern } from '../boss.ts';

export interface MindPattern extends Pattern {
  /** The phase from which it is used. */
  phase: number;
  /** It is used only while the face is there. */
  face?: 'aloft' | 'low';
}

const from = (
  phase: number,
  details: Parameters<typeof pattern>[0],
  face?: MindPattern['face'],
): MindPattern => ({ ...pattern(details), phase, face });

const DROP = { height: tiles(4), ticks: 8 };

const fist = (at = 0, dx = 0): Strike =>
  shot('body', {
    at,
    anchor: 'target',
    dx: tiles(dx),
    dy: DROP.height,
    angle: -90,
    speed: DROP.height / DROP.ticks,
    ticks: DROP.ticks,
    radius: tiles(0.75),
    pierces: true,
  });

/** From so far to one side of the hero, along the ground toward them. */
const palm = (dx: number, speed: number, ticks: number): Strike =>
  shot('body', {
    anchor: 'target',
    dx: tiles(dx),
    angle: dx < 0 ? 0 : 180,
    speed,
    ticks,
    radius: tiles(0.4),
    pierces: true,
  });

const waves = (at: number): Attack =>
  [0, 180].map((angle) =>
    shot('wave', {
      at,
      angle,
      anchor: 'target',
      dy: tiles(-0.2),
      speed: 320,
      ticks: 46,
      radius: tiles(0.2),
      pierces: true,
    }),
  );

const pillars = (offsets: readonly number[], ticks: number): Attack =>
  offsets.map((dx) =>
    stab('flame', { ticks, anchor: 'floor', dx: tiles(dx), reach: tiles(11), radius: 450 }),
  );

const rain = (offsets: readonly number[], at: number): Attack =>
  offsets.map((dx) =>
    shot('orb', {
      at,
      anchor: 'ceiling',
      dx: tiles(dx),
      speed: 520,
      ticks: 26,
      radius: tiles(0.3),
      pierces: true,
    }),
  );

const fan = (angles: readonly number[], at: number): Attack =>
  angles.map((angle) =>
    shot('orb', { at, angle, speed: 240, ticks: 60, radius: tiles(0.3), pierces: true }),
  );

export const PATTERNS: readonly MindPattern[] = [
  from(1, {
    name: 'slam',
    tell: 'raises a fist over you',
    answer: 'step out from under it, and strike the hand where it lies',
    windup: 54,
    attack: [fist()],
  }),
  from(1, {
    name: 'sweep',
    tell: 'lays a hand to the floor behind you',
    answer: 'jump the hand as it comes',
    windup: 50,
    attack: [palm(8, 380, 32)],
  }),
  from(
    1,
    {
      name: 'gaze',
      tell: 'fixes its eyes on you',
      answer: 'run toward it, under the beam',
      windup: 54,
      aim: 'free',
      attack: [swing('beam', { angle: 0, turn: 36, reach: tiles(40), radius: 300, ticks: 60 })],
    },
    'aloft',
  ),
  from(
    1,
    {
      name: 'reap',
      tell: 'draws a long breath',
      answer: 'back out of its blaze, and stay out until it ends',
      windup: 52,
      attack: [burst(tiles(3.5), { ticks: 44 })],
    },
    'low',
  ),
  from(2, {
    name: 'clap',
    tell: 'spreads its hands',
    answer: 'jump as the hands close',
    windup: 48,
    attack: [palm(-5, 260, 17), palm(5, 260, 17)],
  }),
  from(2, {
    name: 'pyre',
    tell: 'wakes the fire below',
    answer: 'step to a gap in the marks, and stay there',
    windup: 52,
    attack: pillars([-12, -6, 0, 6, 12], 40),
  }),
  from(2, {
    name: 'quake',
    tell: 'clenches a fist to break the floor',
    answer: 'step out from under it, and jump the wave',
    windup: 50,
    attack: [fist(), ...waves(DROP.ticks + 26)],
  }),
  from(3, {
    name: 'ruin',
    tell: 'tears at the roof',
    answer: 'step to a gap in the marks, and back again',
    windup: 48,
    attack: [...rain([-12, -6, 0, 6, 12], 0), ...rain([-9, -3, 3, 9], 52)],
  }),
  from(
    3,
    {
      name: 'wrath',
      tell: 'swells with light',
      answer: 'leave its line, and go back once the first shots have passed',
      windup: 48,
      aim: 'free',
      attack: [...fan([-36, 0, 36], 0), ...fan([-26, -15, 15, 26], 44)],
    },
    'aloft',
  ),
];

export const isHand = ({ look }: Pick<Strike, 'look'>): boolean => look === 'body';
