// Where a run has been, and what stands on its floor to be chosen from. The rules are in run/.

import type { Cell } from '../core/units.ts';
import type { EffectId, EnemyId, EventId, RewardId, ShapeId, ZoneId } from './ids.ts';
import type { AltarSite } from './terrain/level.ts';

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
  /** A level of a campaign, and where it is entered if not at its start. */
  chapter?: { index: number; name: string; arrival?: Cell };
}

export interface Altar extends Cell {
  kind: AltarSite['kind'];
  /** It is guarded until the encounter that names it is won. */
  state: 'guarded' | 'awake' | 'spent';
  charms: EffectId[];
  /** The id of a hero who has had their pick, while it waits for the other's. */
  pickedBy?: number;
}

export interface EventSite extends Cell {
  id: EventId;
  isSpent: boolean;
}

/** A choice that is before a hero. It lapses if they walk away. */
export interface Choice extends Cell {
  from: 'altar' | 'event';
  options: string[];
}

/** Each of two heroes has a pick of their own. */
export const altarStateFor = (
  { state, pickedBy }: Altar,
  { id }: { id: number },
): Altar['state'] => (pickedBy === id ? 'spent' : state);
