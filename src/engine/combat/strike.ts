// An attack is data: a list of strikes. The player, enemies and bosses all use these shapes.

import { tiles } from '../../core/units.ts';
import { requireAtLeast } from '../definitions.ts';
import type { ElementId, LookId } from '../ids.ts';

/** How a strike is drawn. It has no say in what it hits. A `body` is its wielder's own sprite. */
export type Look = LookId | 'blast' | 'body';

export interface Strike {
  shape: 'stab' | 'swing' | 'shot';
  look: Look;
  /** The tick of the attack at which it begins, and how many it lasts. */
  at: number;
  ticks: number;
  /** Where it starts: on the wielder, on the target, or on the floor or ceiling by the target. */
  anchor: 'wielder' | 'target' | 'floor' | 'ceiling';
  /** An offset from the anchor, forward and up. */
  dx: number;
  dy: number;
  /** Degrees from the aim, where positive is upward for a level aim, and degrees swept. */
  angle: number;
  turn: number;
  /** A blade's length, or how far out a shot starts. */
  reach: number;
  /** Half its thickness. */
  radius: number;
  /** A shot's speed. One with `fall` and no speed is lobbed, to land on the target as it ends. */
  speed: number;
  fall: number;
  pierces: boolean;
  /** What a shot does at a wall. One that `returns` also turns back as its ticks run out. */
  flight: 'stops' | 'bounces' | 'returns';
  /** Strikes that are made where it ends. They share its scale, weight and element, and spare whom it hit. */
  sequel: Attack;
  /** Percent of its damage that the far part of a blade deals. */
  tip: number;
  /** The wielder travels with the shot: a charge, a dive or a leap. */
  carries: boolean;
  /** It passes through whatever it starts inside of, which another strike of the attack will hit. */
  sparesOrigin: boolean;
  /** It is aimed as far behind its wielder as the target is ahead. */
  isReversed: boolean;
  /** It counts as heavy, whatever the attack. */
  heavy: boolean;
  /** It touches each actor that it hurts, and each tile that it covers, with this. */
  element: ElementId | null;
  /** Percent of the attack's damage and knockback. Knockback below 0 pulls. */
  scale: number;
  knockback: number;
}

export type Attack = readonly Strike[];

type Details = Partial<Omit<Strike, 'shape' | 'look'>>;

const PLAIN_STRIKE: Required<Details> = {
  at: 0,
  ticks: 12,
  anchor: 'wielder',
  dx: 0,
  dy: 0,
  angle: 0,
  turn: 0,
  reach: 0,
  radius: tiles(0.2),
  speed: 0,
  fall: 0,
  pierces: false,
  flight: 'stops',
  sequel: [],
  tip: 100,
  carries: false,
  sparesOrigin: false,
  isReversed: false,
  heavy: false,
  element: null,
  scale: 100,
  knockback: 100,
};

const strikeOf =
  (shape: Strike['shape']) =>
  (look: Look, details: Details): Strike => {
    const strike = { shape, look, ...PLAIN_STRIKE, ...details };
    const { at, ticks, reach, radius, speed, fall, scale, tip } = strike;
    requireAtLeast(0, `a ${shape}`, { at, reach, speed, fall, scale, tip });
    requireAtLeast(1, `a ${shape}`, { ticks, radius });
    if (shape === 'shot' && fall === 0) requireAtLeast(1, 'a shot', { speed });
    return strike;
  };

export const stab = strikeOf('stab');
export const swing = strikeOf('swing');
export const shot = strikeOf('shot');

/** A shot that is the wielder's own body. */
export const lunge = (details: Details): Strike =>
  shot('body', { radius: tiles(0.4), pierces: true, carries: true, ...details });

export const burst = (radius: number, details: Details = {}): Strike =>
  stab('blast', { radius: radius, ticks: 8, ...details });

/** The same strike, made toward the wielder's back. */
export const reversed = (strike: Strike): Strike => ({
  ...strike,
  dx: 0 - strike.dx,
  // What comes from the floor or the ceiling still does.
  angle: (strike.anchor === 'floor' || strike.anchor === 'ceiling' ? 0 : 180) - strike.angle,
  turn: 0 - strike.turn,
  sparesOrigin: strike.anchor === 'wielder',
  isReversed: true,
});

/** How long an attack keeps its wielder busy. A shot flies on by itself. */
export const lengthOf = (attack: Attack): number =>
  attack.reduce(
    (length, { shape, carries, at, ticks }) =>
      Math.max(length, at + (shape === 'shot' && !carries ? 1 : ticks)),
    0,
  );
