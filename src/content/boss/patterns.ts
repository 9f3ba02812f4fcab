// The pieces that the bosses' patterns are made of.
import { tiles } from '../../core/units.ts';
import { type Attack, burst, lunge, shot, stab } from '../../engine/combat/strike.ts';

export const ANY_RANGE = tiles(2000);

/** From the centre of a boss this many tiles tall, down to the height of the player. */
const toFloor = (height: number): number => tiles(0.5 - height / 2);

/** The floor to both sides, at once. */
export const slam = (height: number, reach: number): Attack =>
  [0, 180].map((angle) =>
    stab('wave', {
      angle,
      dy: toFloor(height),
      reach: tiles(reach),
      radius: tiles(0.45),
      ticks: 10,
    }),
  );

/** A wave that rolls out along the floor to both sides. */
export const ripple = (height: number, at = 0): Attack =>
  [0, 180].map((angle) =>
    shot('wave', {
      at,
      angle,
      dy: toFloor(height),
      speed: 260,
      radius: tiles(0.4),
      ticks: 60,
      pierces: true,
    }),
  );

/** A rush along the floor, low enough to jump. */
export const charge = (height: number, speed: number, ticks: number): Attack => [
  lunge({ dy: toFloor(height) + tiles(0.3), radius: tiles(0.8), speed, ticks }),
];

/** Fire from the floor at each offset from the player. */
export const pillars = (offsets: readonly number[], at = 0): Attack =>
  offsets.map((dx) =>
    stab('flame', {
      at,
      anchor: 'floor',
      dx: tiles(dx),
      reach: tiles(11),
      radius: tiles(0.6),
      ticks: 16,
    }),
  );

/** A shot from the ceiling at each offset from the player. */
export const rain = (offsets: readonly number[], at = 0): Attack =>
  offsets.map((dx) =>
    shot('orb', {
      at,
      anchor: 'ceiling',
      dx: tiles(dx),
      speed: 420,
      radius: tiles(0.35),
      ticks: 40,
    }),
  );

export const fan = (angles: readonly number[], speed: number, at = 0): Attack =>
  angles.map((angle) => shot('orb', { at, angle, speed, radius: tiles(0.3), ticks: 80 }));

/** A blaze all round the boss, too long to dash through: there is no casting at it from arm's length. */
export const corona = (radius: number): Attack => [burst(tiles(radius), { ticks: 66 })];
