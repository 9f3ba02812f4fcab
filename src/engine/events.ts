// What the world tells whoever is watching. Only the score listens to events, and it changes no play.

import type { Point } from '../core/units.ts';
import type { Intent, Phase } from './actors/fight.ts';
import type { Tag } from './combat/hit.ts';
import type { EffectId, EnemyId, KeptWeaponId, TileId, WeaponId } from './ids.ts';
import type { Goods, Item } from './items.ts';

/** Why the rules turned something down. The view has the words. */
export type Refusal =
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
  | 'altarGuarded'
  | 'noShop'
  | 'noSuchOffer'
  | 'alreadyOwned'
  | 'tooLittleGold'
  | 'tooManyShields'
  | 'exitSealed'
  | 'noRoom'
  | 'tooManyEntities'
  | 'runOver';

type At<T> = T & Point;
type Who = { id: number; target: EnemyId | 'player' };

export type Happening =
  | { type: 'floor'; name: string; seed: string; depth: number }
  | At<{ type: 'jump' | 'dash' | 'land' | 'shatter' | 'parry' | 'evade' | 'chest' }>
  | { type: 'attack'; weapon: WeaponId; heavy: boolean; aim: number }
  | At<{ type: 'hit'; damage: number; by: string; heavy: boolean; tags: readonly Tag[] } & Who>
  | At<{ type: 'status'; status: EffectId } & Who>
  | At<{ type: 'break' } & Who>
  | At<{ type: 'shake' | 'seal' | 'unseal' | 'altar' }>
  | { type: 'offer'; options: readonly string[] }
  | { type: 'choose'; option: string }
  /** Something that an event or an omen has to say. */
  | { type: 'news'; text: string }
  /** Something has leapt, or struck, from one point to another in no time. */
  | At<{ type: 'arc' | 'blink'; dx: number; dy: number }>
  | At<{ type: 'tile'; from: TileId; to: TileId }>
  | At<{ type: 'block'; by: string } & Who>
  | At<{ type: 'kill' | 'spawn' | 'notice' | 'windup' | 'interrupt' } & Who>
  | At<{ type: 'heal'; amount: number } & Who>
  | At<{ type: 'gold'; amount: number }>
  | At<{ type: 'pickup'; count: number } & Item>
  | ({ type: 'drink' } & Item)
  | ({ type: 'sell'; price: number } & Item)
  | { type: 'buy'; goods: Goods; price: number }
  | { type: 'equip' | 'sidearm'; weapon: WeaponId }
  | { type: 'upgrade'; weapon: KeptWeaponId; on: boolean }
  | { type: 'shield' | 'vanish' | 'lastStand' | 'winded' | 'shop' | 'won' }
  | { type: 'died'; cause: string }
  | { type: 'refused'; reason: Refusal; subject: string }
  | ({ type: 'intent' | 'act'; boss: EnemyId; phase: Phase; pattern: string | null } & Intent)
  | { type: 'phase'; boss: EnemyId; phase: Phase };

/** Positions are in the world's units. */
export type GameEvent = { tick: number } & Happening;
