// Numbers as descriptions give them, so that no text retypes a rule.
import { TICKS_PER_SECOND } from '../core/units.ts';

/** 150 is "x1.5". */
export const factor = (share: number): string => `x${share / 100}`;

/** 90 is "1.5s". */
export const duration = (ticks: number): string =>
  `${Math.round((100 * ticks) / TICKS_PER_SECOND) / 100}s`;

/** 3 is "third". */
export const ordinal = (count: number): string =>
  ['second', 'third', 'fourth', 'fifth'][count - 2] ?? `${count}th`;
