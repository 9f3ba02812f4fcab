// The pieces that the bosses' patterns are made of. Shots pierce, so that no urn soaks one up.

import { tiles } from '../../core/units.ts';
import type { Look } from '../../engine/combat/strike.ts';
import { type Attack, burst, lunge, shot, stab } from '../../engine/combat/strike.ts';
import type { ElementId } from '../../engine/ids.ts';

export const ANY_RANGE = tiles(2000);

/** From the centre of a boss this many tiles tall, down to the height of the player. */
const toFloor = (height: number): number => tiles(0.5 - height / 2);

/** The floor to both sides, at once. */
export const slam = (height: number, reach: number, look: Look = 'wave'): Attack =>
  [0, 180].map((angle) =>
    stab(look, {
      angle,
      dy: toFloor(height),
      reach: tiles(reach),
      radius: tiles(0.35),
      ticks: 6,
    }),
  );

/** A wave that rolls out along the floor to both sides. */
export const ripple = (height: number, at = 0, look: Look = 'wave'): Attack =>
  [0, 180].map((angle) =>
    shot(look, {
      at,
      angle,
      dy: toFloor(height),
      speed: 320,
      radius: tiles(0.3),
      ticks: 50,
      pierces: true,
    }),
  );

/** A rush along the floor, low enough to jump. */
export const charge = (height: number, speed: number, ticks: number): Attack => [
  lunge({ dy: toFloor(height), radius: tiles(0.55), speed, ticks }),
];

/** A leap that comes down where the player stood. */
export const leap = (radius: number): Attack => [
  lunge({ fall: 18, ticks: 40, radius: tiles(radius) }),
];

/** Something thrown in an arc, to land where the player stood. */
export const lob = (radius: number): Attack => [
  shot('orb', { fall: 16, ticks: 42, radius: tiles(radius), pierces: true }),
];

export const carrying = (element: ElementId, attack: Attack): Attack =>
  attack.map((strike) => ({ ...strike, element }));

/** Columns from the floor, at each offset from the player. */
export const pillars = (
  offsets: readonly number[],
  at = 0,
  height = 11,
  look: Look = 'flame',
): Attack =>
  offsets.map((dx) =>
    stab(look, {
      at,
      anchor: 'floor',
      dx: tiles(dx),
      reach: tiles(height),
      radius: tiles(0.45),
      ticks: 10,
    }),
  );

/** A shot from the ceiling at each offset from the player. */
export const rain = (offsets: readonly number[], at = 0, look: Look = 'orb'): Attack =>
  offsets.map((dx) =>
    shot(look, {
      at,
      anchor: 'ceiling',
      dx: tiles(dx),
      speed: 520,
      radius: tiles(0.3),
      ticks: 40,
      pierces: true,
    }),
  );

export const fan = (angles: readonly number[], speed: number, at = 0): Attack =>
  angles.map((angle) =>
    shot('orb', { at, angle, speed, radius: tiles(0.3), ticks: 80, pierces: true }),
  );

/** A blaze all round the boss, which lasts too long to dash through: the player has to back off. */
export const corona = (radius: number): Attack => [burst(tiles(radius), { ticks: 66 })];
