import type { Cell } from '../../core/units.ts';
import type { EncounterId, TileId } from '../ids.ts';
import type { Area } from '../terrain/level.ts';

/** A fight that the world keeps account of: with a boss, in a sealed room, or for an altar. */
export interface Encounter {
  id: EncounterId;
  /** The ids of those who must die for it to be won. The first one's health decides the phase. */
  members: number[];
  /** From 1. It never goes back. */
  phase: number;
  /** A room that shuts behind the heroes, and must be cleared of all enemies. */
  room: Area | null;
  /** They open as it is won. Each has the tile that it is while it stands open. */
  doors: (Cell & { tile: TileId })[];
  /** Ticks for which the room has been shut. */
  sealedFor: number;
  /** For its definition to count ticks by. */
  clock: number;
  /** The index of the altar that wakes as it is won. */
  altar: number | null;
}

export const newEncounter = (id: EncounterId, members: number[]): Encounter => ({
  id,
  members,
  phase: 1,
  room: null,
  doors: [],
  sealedFor: 0,
  clock: 0,
  altar: null,
});
