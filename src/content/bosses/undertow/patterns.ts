import { tiles } from '../../../core/units.ts';
import { burst, shot, stab } from '../../../engine/combat/strike.ts';
import { pattern } from '../announcing.ts';

export const SNAP_SPEED = 380;

/** The head follows this strike across the shaft. */
export const SNAP = pattern({
  name: 'snap',
  tell: 'puts its head out of the wall',
  answer: 'jump its head, and land on its back',
  windup: 44,
  aim: 'free',
  attack: [
    shot('body', { speed: SNAP_SPEED, radius: tiles(0.55), ticks: 70, pierces: true, scale: 125 }),
  ],
});

export const SPOUT = pattern({
  name: 'spout',
  tell: 'churns the water',
  answer: 'step into a gap',
  windup: 38,
  rest: 30,
  attack: [-3.8, 0, 3.8].flatMap((dx) =>
    [90, -90].map((angle) =>
      stab('jet', {
        anchor: 'target',
        dx: tiles(dx),
        angle,
        reach: tiles(7),
        radius: tiles(0.4),
        ticks: 24,
      }),
    ),
  ),
});

export const BOLT = pattern({
  name: 'bolt',
  tell: 'lifts its lure',
  answer: 'run out of the ring',
  windup: 42,
  rest: 30,
  attack: [burst(tiles(1.3), { anchor: 'target', ticks: 30, element: 'shock' })],
});

export const THRASH = pattern({
  name: 'thrash',
  tell: 'arches its back',
  answer: 'jump as the marks turn bright',
  windup: 48,
  rest: 60,
  overreaches: true,
  attack: [0, 180].map((angle) =>
    stab('jet', {
      anchor: 'target',
      angle,
      reach: tiles(14),
      dy: tiles(-0.3),
      radius: tiles(0.15),
      ticks: 11,
      scale: 75,
    }),
  ),
});

/** What it draws from in each phase, as it swims by. */
export const BY_PHASE = [[SPOUT], [SPOUT, BOLT], [SPOUT, BOLT, THRASH]] as const;

export const PATTERNS = [SNAP, SPOUT, BOLT, THRASH];
