// The numbers that effects can change, and the ways to change them.

import { percent } from '../../core/units.ts';
import type { Actor } from '../actors/actor.ts';
import type { Hit, Tag } from '../combat/hit.ts';
import type { Attack } from '../combat/strike.ts';
import { requireAtLeast } from '../definitions.ts';

/** `power` is in millionths, so that its percentages multiply with no rounding until the damage. */
export const FULL_POWER = 1_000_000;

/** Each stat's value with no effect on it. A value of 100 is a percentage. */
export const BASE_STATS = {
  /** Added to the raw attack, and to the maximum health. */
  attack: 0,
  maxHp: 0,
  /** Scales an attack as it is launched. */
  power: FULL_POWER,
  /** These scale a hit as it lands, so their conditions can ask about the hit and the other actor. */
  damageDealt: 100,
  damageTaken: 100,
  /** Above 0, a hit passes it by: it is not even blocked. */
  immunity: 0,
  attackSpeed: 100,
  /** Ticks of warning before each of a hero's strikes. */
  windup: 0,
  runSpeed: 100,
  /** Of the run speed, on the ground alone. A look-ahead needs both, so this is no condition. */
  groundSpeed: 100,
  airJumps: 0,
  potionTime: 100,
  /** Of the statuses that it is afflicted with, and of the healing that it is given. */
  statusTime: 100,
  healing: 100,
  /** Of the light that is everywhere. Only the view reads it. */
  ambientLight: 100,
  /** Damage takes it no lower than this. */
  lowestHp: 0,
  /** Above 0, it can neither move nor act. */
  held: 0,
  /** Percent of its damage with which a blade sends a shot back. */
  parry: 0,
  /** Above 0, enemies lose sight of the actor, and their blows pass through it. */
  hidden: 0,
  /** Above 0, an enemy keeps after the hero who caused that, though the other is nearer. */
  fixated: 0,
};
export type Stat = keyof typeof BASE_STATS;

/** The hit that a stat is asked about, and the actor at its other end. */
export interface Clash {
  hit: Hit;
  other: Actor | undefined;
}

type Condition = (self: Actor, clash: Clash | undefined) => boolean;
/** A list gives one amount for each level of the effect. */
type Amount = number | readonly number[];

export interface StatModifier {
  stat: Stat;
  operation: 'plus' | 'times';
  amount: Amount;
  when?: Condition;
}

/** Changes the strikes of each attack that the actor makes with a weapon. */
export interface AttackModifier {
  reshape: (attack: Attack) => Attack;
}

export type Modifier = StatModifier | AttackModifier;

export const plus = (stat: Stat, amount: Amount, when?: Condition): Modifier => ({
  stat,
  operation: 'plus',
  amount,
  when,
});

/** `amount` is in percent. Every `plus` counts before any `times`, bar those with a condition. */
export function times(stat: Stat, amount: Amount, when?: Condition): Modifier {
  requireAtLeast(stat === 'attackSpeed' ? 1 : 0, 'a modifier', { [stat]: amount });
  return { stat, operation: 'times', amount, when };
}

/** A condition: the hit has this tag. */
export const hitIs =
  (tag: Tag): Condition =>
  (_, clash) =>
    clash?.hit.tags.includes(tag) ?? false;

export const reshapes = (reshape: AttackModifier['reshape']): Modifier => ({ reshape });

export function modified(
  value: number,
  { operation, amount }: StatModifier,
  level: number,
): number {
  const size =
    typeof amount === 'number' ? amount : (amount[Math.min(level, amount.length) - 1] as number);
  return operation === 'plus' ? value + size : percent(value, size);
}
