import type { Cell } from '../../core/units.ts';
import type { Grid, Place } from '../../physics/grid.ts';
import type { AddedMoveId } from '../ids.ts';

/** A short plan from one resting place to another. Its kind of move turns it into buttons. */
export interface Plan {
  kind: 'climb' | 'walk' | 'fall' | 'drop' | 'jump' | 'ride' | AddedMoveId;
  /** The cell to steer for. */
  goal: Cell;
  /** Ticks of running first, to take off from the very edge. Negative runs left. */
  runUp: number;
  /** Ticks before steering begins, to get round an overhang. */
  delay: number;
}

/** A plan that has been found to work. */
export interface Move extends Plan {
  to: Place;
  ticks: number;
}

export interface Landing {
  cell: Cell;
  ticks: number;
}

/** For each column that has been fallen down, the lowest row of each tile's run of like tiles. */
export type Shafts = Map<number, Int32Array>;

/** A level's moves, worked out as they are asked for. */
export interface Chart {
  level: Grid;
  /** The level with nothing that moves, and with a platform wherever a lift waits. */
  grid: Grid;
  /** Whether to count jumps that need exact timing. Generated floors never rely on them. */
  daring: boolean;
  /** Whether to count the moves that are not plain. */
  skilled: boolean;
  /** Whether to leave out the moves that no enemy can make, which would be rehearsed for nothing. */
  isForEnemies: boolean;
  /** For each place, the unbroken floor or ladder that it belongs to; 0 where none can rest. */
  ledges: Int32Array;
  /** By place. */
  moves: (readonly Move[] | undefined)[];
  shafts: Shafts;
}
