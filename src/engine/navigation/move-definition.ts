// A kind of move is one entry. Navigation, the proofs, pursuing enemies and the bot all learn it from here.

import type { Buttons } from '../../core/buttons.ts';
import type { Cell } from '../../core/units.ts';
import type { Grid } from '../../physics/grid.ts';
import type { Technique, Walker } from '../../physics/walker.ts';
import type { Chart, Plan } from './plan.ts';

/** Which moves an enemy can make in pursuit. Leaps are in tiles, up and across. */
export interface Agility {
  rise: number;
  gap: number;
  climbs: boolean;
}

/** Puts a plan forward, to be kept if it works. Gives the ledge that it ends on, or 0. */
export type Propose = (goal: Cell, delay?: number, runUp?: number) => number;

export interface MoveDefinition {
  name: string;
  /** The way on, and all loot, can be reached by plain moves alone. */
  isPlain: boolean;
  /** What the walker must learn for it. */
  technique?: Technique;
  /** Proposes the plans that are worth rehearsing from a place of rest. */
  plan: (chart: Chart, from: Cell, propose: Propose) => void;
  /** The buttons for a tick, `age` ticks after any run-up. `steer` is those that head for the goal. */
  pilot: (grid: Grid, plan: Plan, walker: Walker, age: number, steer: Buttons) => Buttons;
  /** For a step to the next cell, which needs no rehearsal: how long it takes. */
  ticks?: number;
  /** For a move that needs the solids: the grid on which to rehearse it from a cell. */
  stage?: (chart: Chart, from: Cell) => Grid;
  /** For a move that does not end with its first landing: whether it is over, or null if it has failed. */
  isOver?: (grid: Grid, plan: Plan, walker: Walker, age: number) => boolean | null;
  /** Whether an enemy can make it. By default, that is if it can leap so high and so far. Null if none can. */
  suits?: ((agility: Agility, rise: number, across: number) => boolean) | null;
}

export const move = (
  details: Omit<MoveDefinition, 'isPlain'> & Partial<MoveDefinition>,
): MoveDefinition => ({
  isPlain: false,
  technique: undefined,
  ticks: undefined,
  stage: undefined,
  isOver: undefined,
  suits: undefined,
  ...details,
});
