// What the content adds to the engine's events.

import type { EnemyId } from '../engine/ids.ts';
import type { Intent } from './bosses/vitium/turns/state.ts';

/** Why the rules turned something down. The view has the words. */
export type ContentRefusal =
  | 'notUpgraded'
  | 'noUpgrade'
  | 'wallInTheWay'
  | 'notCarried'
  | 'fullHealth'
  | 'cannotHeal'
  | 'weakerPotion'
  | 'alreadyActive'
  | 'notReady'
  | 'inFlight'
  | 'doesNotFit'
  | 'silenced'
  | 'noOffer'
  | 'tooLittleHealth'
  | 'tooLate'
  | 'locked'
  | 'altarGuarded'
  | 'noShop'
  | 'noSuchOffer'
  | 'alreadyOwned'
  | 'tooLittleGold'
  | 'tooManyShields'
  | 'exitSealed'
  | 'noRoom'
  | 'tooManyEntities'
  | 'noPartner'
  | 'hasPartner'
  | 'down'
  | 'runOver';

export type ContentDeed =
  | { type: 'shield' | 'vanish' | 'lastStand' }
  /** Of one of two heroes. With `depart` they begin an exit's count, and with `stay` call it off. */
  | { type: 'join' | 'leave' | 'away' | 'fall' | 'depart' | 'stay' }
  | { type: 'raised'; amount: number };

/** A boss has announced its next move, or has made it. */
export type ContentHappening = {
  type: 'intent' | 'act';
  boss: EnemyId;
  phase: number;
  pattern: string | null;
} & Intent;
