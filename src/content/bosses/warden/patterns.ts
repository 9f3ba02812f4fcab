// What the Warden can do with a key, a shield and a gatehouse.

import { tiles } from '../../../core/units.ts';
import type { Strike } from '../../../engine/combat/strike.ts';
import { lunge, shot, stab, swing } from '../../../engine/combat/strike.ts';
import { pattern } from '../announcing.ts';

export const HALF_HEIGHT = tiles(0.85);
/** From his middle, down to the height of a hero's. */
const LOW = tiles(0.45) - HALF_HEIGHT;
const KEY = { reach: tiles(3.2), radius: tiles(0.3), ticks: 8 };
export const WHIRL_REACH = tiles(2.6);
const CHARGE_SPEED = 340;

const alongFloor = (angle: number, at: number, ticks: number): Strike =>
  shot('wave', { at, angle, dy: LOW, speed: 260, radius: tiles(0.3), ticks, pierces: true });

const rush = (speed: number, ticks: number, scale = 100): Strike =>
  lunge({ dy: LOW, radius: tiles(0.44), speed, ticks, scale });

export const chargeOver = (distance: number): Strike =>
  rush(CHARGE_SPEED, Math.ceil(distance / CHARGE_SPEED), 140);

export const barsAt = (dx: number): Strike =>
  stab('spear', { anchor: 'floor', dx, reach: tiles(4.5), radius: tiles(0.45), ticks: 4 });

export const PATTERNS = {
  cut: pattern({
    name: 'cut',
    tell: 'draws back his key',
    answer: 'back out of its reach, or dash through it as it falls',
    windup: 38,
    attack: [swing('claw', { ...KEY, angle: 80, turn: -100, scale: 120 })],
  }),
  backhand: pattern({
    name: 'backhand',
    tell: 'turns his wrist',
    answer: 'back away again, for this one takes in his back too',
    isFollowUp: true,
    windup: 32,
    attack: [swing('claw', { ...KEY, angle: -20, turn: 215, ticks: 10, scale: 80 })],
  }),
  sweep: pattern({
    name: 'sweep',
    tell: 'drops low',
    answer: 'jump it',
    windup: 42,
    attack: [0, 180].map((angle) =>
      stab('claw', { ...KEY, angle, dy: LOW, reach: tiles(5.2), scale: 80 }),
    ),
  }),
  verdict: pattern({
    name: 'verdict',
    tell: 'holds his key high',
    answer: 'wait for it, for it comes late, and dash just as it falls',
    windup: 58,
    attack: [
      swing('claw', { ...KEY, angle: 80, turn: -95, ticks: 9, scale: 120 }),
      ...[0, 180].map((angle) => ({ ...alongFloor(angle, 8, 30), scale: 120 })),
    ],
  }),
  thrust: pattern({
    name: 'thrust',
    tell: 'levels his key',
    answer: 'jump over him',
    windup: 44,
    attack: [rush(420, 18, 80)],
  }),
  whirl: pattern({
    name: 'whirl',
    tell: 'swings his key out on its chain',
    answer: 'get out of its reach, for he spins until you do',
    windup: 38,
    attack: [0, 12, 24].flatMap((at) =>
      [0, 180].map((angle) =>
        stab('saw', { at, angle, reach: WHIRL_REACH, radius: tiles(0.5), scale: 150 }),
      ),
    ),
  }),
  charge: pattern({
    name: 'charge',
    tell: 'lowers his head to charge',
    answer: 'jump over him, with a portcullis at your back for him to run into',
    windup: 46,
    isReckless: true,
    attack: [chargeOver(tiles(12))],
  }),
  bars: pattern({
    name: 'bars',
    tell: 'calls down the portcullises',
    answer: 'step out of the gateway',
    windup: 44,
    attack: [],
  }),
  volley: pattern({
    name: 'volley',
    tell: 'calls to the archers above',
    answer: 'step between the marks',
    windup: 40,
    attack: [-4, 0, 4].map((dx) =>
      shot('arrow', {
        anchor: 'ceiling',
        dx: tiles(dx),
        speed: 600,
        radius: tiles(0.4),
        ticks: 30,
        pierces: true,
      }),
    ),
  }),
  fling: pattern({
    name: 'fling',
    tell: 'unstraps his shield',
    answer: 'jump it',
    windup: 50,
    attack: [shot('saw', { dy: LOW, speed: 300, radius: tiles(0.4), ticks: 100, pierces: true })],
  }),
  vault: pattern({
    name: 'vault',
    tell: 'crouches to leap',
    answer: 'run under him, and jump the wave',
    windup: 32,
    attack: [
      lunge({ fall: 20, ticks: 34, radius: tiles(0.8) }),
      ...[0, 180].map((angle) => ({
        ...alongFloor(angle, 34, 24),
        anchor: 'target' as const,
        dy: 0,
      })),
    ],
  }),
};

export type WardenMove = keyof typeof PATTERNS;
