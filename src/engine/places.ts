// Where a run has been, and what stands on its floor to be chosen from. The rules are in run/.

import type { Cell } from '../core/units.ts';
import type { EffectId, EnemyId, EventId, RewardId, ShapeId, TileId, ZoneId } from './ids.ts';
import type { AltarSite, Area } from './terrain/level.ts';

/** `custom` is a map that the user gave. */
export type Stage = 'floor' | 'shop' | 'arena' | 'custom';

/** One stop on a route: all that the label of an exit promises. */
export interface Location {
  depth: number;
  zone: ZoneId;
  stage: Stage;
  shape?: ShapeId;
  reward?: RewardId;
  omen?: EffectId;
  /** Who waits in the arena. A shop names the one that it leads to. */
  boss?: EnemyId;
}

export interface Altar extends Cell {
  kind: AltarSite['kind'];
  room: Area;
  /** With the tile that each is while it stands open. */
  doors: (Cell & { tile: TileId })[];
  /** The ids of those who must die before it wakes. */
  guards: number[];
  state: 'guarded' | 'awake' | 'spent';
  /** Ticks for which its doors have been shut behind the player. */
  sealedFor: number;
  charms: EffectId[];
}

export interface EventSite extends Cell {
  id: EventId;
  isSpent: boolean;
}

/** A choice that is before the player. It lapses if they walk away. */
export interface Choice extends Cell {
  from: 'altar' | 'event';
  options: string[];
}
