// One dose of harm, as plain data. combat/damage.ts deals it.

import { NOBODY } from '../actors/actor.ts';
import type { EffectId, ElementId } from '../ids.ts';

export type Tag =
  /** From a hitbox: any strike at all, one made in the hand, one that flies, and a heavy one. */
  | 'blow'
  | 'melee'
  | 'shot'
  | 'heavy'
  /** A strike in the hand that comes from over its target's head, as a pogo does. */
  | 'overhead'
  /** From a status. It passes armour without chipping it, and is no hit of its owner's. */
  | 'overTime'
  | 'hazard'
  /** It kills any enemy but a heavy or a boss. */
  | 'deadly'
  /** A price that is paid in health. */
  | 'cost'
  | ElementId;

export interface Hit {
  amount: number;
  /** The id of the weapon, effect, enemy or tile behind it. It becomes the cause of a death. */
  source: string;
  /** The id of the actor who dealt it, or NOBODY. */
  owner: number;
  tags: readonly Tag[];
  /** The way that it travels: left, right, or 0 for neither. */
  direction: number;
  /** The affix of the weapon that dealt it. */
  affix: EffectId | null;
}

export const hitFrom = (
  source: string,
  amount: number,
  tags: readonly Tag[],
  owner = NOBODY,
): Hit => ({ amount, source, owner, tags, direction: 0, affix: null });
