// What the Sexton can do, above the ground and under it.

import { tiles } from '../../../core/units.ts';
import type { Attack, Strike } from '../../../engine/combat/strike.ts';
import { burst, shot, stab, swing } from '../../../engine/combat/strike.ts';
import { pattern } from '../announcing.ts';

/** Earth that bursts from the ground, so far beyond the hero. It is sought from above, to clear a pit's rim. */
const spout = (dx: number, details: Partial<Strike>): Strike =>
  stab('wave', { anchor: 'floor', dx: tiles(dx), dy: tiles(2), ...details });

export const KNELL_REACH = tiles(3.8);
const GRAVE = { reach: tiles(3.2), radius: tiles(1), ticks: 24, scale: 160 };

/** All round him, for too long to dash through. */
const ringing = (radius: number, scale: number): Attack =>
  [0, 10, 20].map((at) => burst(radius, { at, ticks: 10, scale }));

const FURROW: Attack = Array.from({ length: 13 }, (_, step) =>
  spout(step - 4, { at: 3 * step, reach: tiles(0.2), radius: tiles(0.5), ticks: 10, scale: 60 }),
);

export const PATTERNS = {
  spade: pattern({
    name: 'spade',
    tell: 'lifts his spade',
    answer: 'back out of its reach',
    windup: 38,
    overreaches: true,
    attack: [
      swing('claw', {
        reach: tiles(4.4),
        angle: 80,
        turn: -150,
        radius: tiles(0.3),
        ticks: 14,
        scale: 140,
      }),
    ],
  }),
  scrape: pattern({
    name: 'scrape',
    tell: 'drags his spade along the ground',
    answer: 'jump it, or run',
    windup: 40,
    attack: Array.from({ length: 11 }, (_, step) =>
      spout(step - 7, { reach: tiles(0.2), radius: tiles(0.5), ticks: 12, scale: 50 }),
    ),
  }),
  knell: pattern({
    name: 'knell',
    tell: 'takes out his bell',
    answer: 'back out of the ring, for he rings until you do',
    windup: 56,
    attack: ringing(KNELL_REACH, 110),
  }),
  clods: pattern({
    name: 'clods',
    tell: 'flings earth at the roof',
    answer: 'step between the marks',
    windup: 42,
    attack: [-7, -3.5, 0, 3.5, 7].map((dx) =>
      shot('orb', {
        anchor: 'ceiling',
        dx: tiles(dx),
        dy: tiles(2),
        speed: 450,
        radius: tiles(0.4),
        ticks: 30,
        scale: 70,
        pierces: true,
      }),
    ),
  }),
  lantern: pattern({
    name: 'lantern',
    tell: 'swings his lantern',
    answer: 'step off the marked spot, and keep the lantern to smoke him out',
    windup: 30,
    isAside: true,
    attack: [shot('orb', { fall: 10, ticks: 46, radius: tiles(0.4), pierces: true })],
  }),
  dig: pattern({
    name: 'dig',
    tell: 'drives his spade into the ground',
    answer: 'back out of the flying earth',
    windup: 50,
    attack: ringing(tiles(3.2), 150),
  }),
  grave: pattern({
    name: 'grave',
    tell: 'digs up at you from below',
    answer: 'run off the plot',
    windup: 38,
    attack: [spout(0, GRAVE)],
  }),
  furrow: pattern({
    name: 'furrow',
    tell: 'ploughs the ground up',
    answer: 'jump as it reaches you',
    windup: 32,
    attack: FURROW,
  }),
  burial: pattern({
    name: 'burial',
    tell: 'marks out three plots',
    answer: 'run off the plot, and back onto it before the next two open',
    windup: 38,
    attack: [spout(0, GRAVE), ...[-3, 3].map((dx) => spout(dx, { ...GRAVE, at: 50 }))],
  }),
  rise: pattern({
    name: 'rise',
    tell: 'heaves at the ground',
    answer: 'get clear of the mound',
    windup: 42,
    attack: ringing(tiles(2.8), 160),
  }),
};

export type SextonMove = keyof typeof PATTERNS;
