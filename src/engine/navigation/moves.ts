import { TECHNIQUES } from '../../physics/walker.ts';
import { register } from '../definitions.ts';
import type { MoveDefinition } from './move-definition.ts';
import { climb, dropThrough, jump, stepOff, stroll } from './plain-moves.ts';
import type { Plan } from './plan.ts';
import { ride } from './riding.ts';

/** Where two moves lead to one place, the earlier is used. */
export const MOVES = {
  climb,
  walk: stroll,
  fall: stepOff,
  drop: dropThrough,
  jump,
  ride,
} as Record<Plan['kind'], MoveDefinition>;

export function registerMoves(moves: Record<string, MoveDefinition>): void {
  register(MOVES, moves);
  for (const { technique } of Object.values(moves)) if (technique) TECHNIQUES.push(technique);
}

/** Whether it is more than a step to the next cell, and so has to be rehearsed. */
export const isLeap = ({ kind }: Plan): boolean => MOVES[kind].ticks === undefined;
