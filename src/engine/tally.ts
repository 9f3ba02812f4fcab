/** What a run has done toward its score. No rule reads it: run/score.ts keeps it. */
export interface Tally {
  /** Points so far. */
  speed: number;
  risk: number;
  unhurt: number;
  /** The tick at which this floor began. */
  enteredAt: number;
  /** The fight in progress: the player's kills before it, its latest hit, and what it has seen. */
  bout: { killsBefore: number; lastHitAt: number; bosses: number; isHurt: boolean } | null;
}

export const emptyTally = (): Tally => ({ speed: 0, risk: 0, unhurt: 0, enteredAt: 0, bout: null });
