// What Vitium keeps of its turns, in its `state`.

import type { Enemy } from '../../../../engine/actors/enemy.ts';

export const INTENT_KINDS = ['attack', 'defend', 'silence', 'damage_on_card_play'] as const;
export type IntentKind = (typeof INTENT_KINDS)[number];
export type Phase = 1 | 2 | 3;

/** What it carries from one decision to the next. */
export interface Mind {
  phase: Phase;
  lastMove: IntentKind | null;
  attacksInARow: number;
  /** Shared by both debuffs, and counted in decisions. */
  debuffCooldown: number;
}

export interface Intent {
  move: IntentKind;
  /** Damage dealt, armour gained, cards allowed a turn, or damage for each card. */
  value: number;
  /** In turns. */
  duration: number;
}

export interface Fight {
  mind: Mind;
  turn: number;
  /** Ticks until the next turn. */
  clock: number;
  intent: Intent | null;
  /** The name of the pattern that carries out the latest Attack intent. */
  pattern: string;
  /** The length of this turn's telegraph. */
  telegraph: number;
  /** Played in this turn. Each of two heroes has a count of their own. */
  cards: number;
  partnersCards?: number;
  /** Turns left on each debuff, counting this one. In the turn of its casting it is one over its duration. */
  silence: number;
  toll: number;
}

/** Null for an enemy that takes no turns. */
export const fightOf = ({ type, state }: Enemy): Fight | null =>
  type === 'vitium' ? (state as Fight) : null;
