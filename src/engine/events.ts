// What the world tells whoever is watching. Only the score listens to events, and it changes no play.

import type { Point } from '../core/units.ts';
import type { Tag } from './combat/hit.ts';
import type {
  AddedDeed,
  AddedHappening,
  EffectId,
  EnemyId,
  KeptWeaponId,
  Refusal,
  TileId,
  WeaponId,
} from './ids.ts';
import type { Goods, Item } from './items.ts';

type At<T> = T & Point;
type Who = { id: number; target: EnemyId | 'player' };
/** In a run for two, the id of the actor who dealt it. */
type Dealer = { dealer?: number };

/** What a hero does, or is told. */
export type Deed =
  | { type: 'jump' | 'dash' | 'land' | 'wallJump' | 'dashJump' | 'pogo' | 'pulled' }
  | { type: 'lift' | 'hurl' | 'setDown'; load: EnemyId | 'player' }
  | { type: 'evade' | 'shop' }
  | { type: 'attack'; weapon: WeaponId; heavy: boolean; aim: number }
  | { type: 'offer'; options: readonly string[] }
  | { type: 'choose'; option: string }
  | ({ type: 'pickup'; count: number } & Item)
  | ({ type: 'drink' } & Item)
  | ({ type: 'sell'; price: number } & Item)
  | { type: 'buy'; goods: Goods; price: number }
  | { type: 'equip' | 'sidearm'; weapon: WeaponId }
  | { type: 'upgrade'; weapon: KeptWeaponId; on: boolean }
  | { type: 'refused'; reason: Refusal; subject: string }
  | AddedDeed;

export type Happening =
  | At<Deed & { id: number }>
  | { type: 'floor'; name: string; seed: string; depth: number }
  | At<{ type: 'shatter' | 'shake' | 'seal' | 'unseal' | 'altar' }>
  | At<{ type: 'parry' | 'chest'; id: number }>
  | At<{ type: 'gold'; amount: number; id: number }>
  | At<
      { type: 'hit'; damage: number; by: string; heavy: boolean; tags: readonly Tag[] } & Who &
        Dealer
    >
  | At<{ type: 'status'; status: EffectId } & Who>
  | At<{ type: 'block'; by: string } & Who & Dealer>
  | At<{ type: 'kill' | 'break' | 'spawn' | 'notice' | 'windup' | 'interrupt' } & Who>
  | At<{ type: 'heal'; amount: number } & Who>
  /** Something that an event or an omen has to say. */
  | { type: 'news'; text: string }
  /** Something has leapt, or struck, from one point to another in no time. */
  | At<{ type: 'arc' | 'blink'; dx: number; dy: number }>
  | At<{ type: 'tile'; from: TileId; to: TileId }>
  | { type: 'phase'; boss: EnemyId; phase: number }
  | { type: 'won' }
  | { type: 'died'; cause: string }
  | AddedHappening;

/** Positions are in the world's units. */
export type GameEvent = { tick: number } & Happening;
