import { ENEMIES } from '../../../../engine/actors/enemy-definition.ts';
import type { Attack } from '../../../../engine/combat/strike.ts';
import { requireAtLeast } from '../../../../engine/definitions.ts';
import type { EnemyId } from '../../../../engine/ids.ts';
import type { IntentKind, Phase } from './state.ts';

export type Weights = Record<IntentKind, number>;

export interface PhaseTable {
  weights: Weights;
  /** The armour that a Defend adds. */
  defence: number;
}

/** One way of carrying out an Attack intent. */
export interface Pattern {
  name: string;
  /** Completes "Vitium ..." in the message line. */
  tell: string;
  /** How to dodge it. It completes "When Vitium raises both fists, ...". */
  answer: string;
  /** The phase from which it is used. */
  phase: Phase;
  /** It is chosen only when the player is at most this far away, across. */
  range: number;
  /** It is chosen only when no wall keeps the player from backing off to this distance. */
  room?: number;
  windup: number;
  aim: 'level' | 'free';
  attack: Attack;
  /** It shakes the arena as it lands, which brings down what hangs nearby. */
  shakes?: boolean;
}

export interface TurnRules {
  phases: readonly [PhaseTable, PhaseTable, PhaseTable];
  /** Whether it answers a turn of many cards with Silence. */
  countsCards: boolean;
  dodges?: readonly number[];
  attacksWhileUnbowed?: boolean;
  patterns: readonly Pattern[];
}

export const tableFor = (boss: TurnRules, phase: Phase): PhaseTable =>
  boss.phases[phase - 1] as PhaseTable;

export function weights(attack: number, defend: number, silence = 0, toll = 0): Weights {
  requireAtLeast(0, 'a phase', { weights: [attack, defend, silence, toll] });
  return { attack, defend, silence, damage_on_card_play: toll };
}

/** How an enemy fights in turns, if it does. */
export const turnRulesOf = (type: EnemyId): TurnRules | undefined =>
  (ENEMIES[type] as { turns?: TurnRules }).turns;
