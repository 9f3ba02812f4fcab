import { divide } from '../../../../core/units.ts';

/** All that a boss knows of the fight when it decides. */
export interface Context {
  /** Counted from 1. */
  turn: number;
  hp: number;
  maxHp: number;
  armour: number;
  attack: number;
  playerHp: number;
  cardsLastTurn: number;
}

/** Rises as the fight drags on, as the boss bleeds, and as the player comes within a blow or two of death. */
export function pressureOf({ turn, hp, maxHp, attack, playerHp }: Context): number {
  const impatience = Math.min(30, 3 * (turn - 1));
  const wounds = divide(40 * (maxHp - hp), maxHp);
  if (playerHp <= attack) return impatience + wounds + 30;
  return impatience + wounds + (playerHp <= 2 * attack ? 15 : 0);
}

/** The weight that pressure moves from Defend to Attack: low, medium, high and critical. */
export function aggressionAt(pressure: number): number {
  if (pressure < 20) return -10;
  if (pressure < 45) return 0;
  return pressure < 70 ? 15 : 25;
}
