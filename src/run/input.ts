import type { AffixId } from '../content/affixes/affixes.ts';
import type { PotionId } from '../content/loot/potions.ts';
import type { Buttons } from '../core/buttons.ts';
import type { EffectId, ElementId, EnemyId, ItemId, WeaponId } from '../engine/ids.ts';
import type { Tier } from '../engine/items.ts';

export type Command =
  | { verb: 'weapon'; weapon: WeaponId }
  | { verb: 'sidearm'; weapon: WeaponId }
  | { verb: 'aim'; degrees: number }
  | { verb: 'drink'; potion: PotionId; tier?: Tier }
  | { verb: 'choose'; option: number }
  | { verb: 'buy'; offer: number }
  | { verb: 'sell'; item: ItemId; tier?: Tier }
  | { verb: 'debug'; state: 'on' | 'off' }
  | Cheat;

/** These make a run unranked. */
export type Cheat =
  | { verb: 'upgrade'; weapon: WeaponId; state?: 'on' | 'off' }
  | { verb: 'affix'; weapon: WeaponId; affix: AffixId }
  | { verb: 'give'; item: ItemId; tier?: Tier; count?: number }
  | { verb: 'spawn'; enemy: EnemyId; dx?: number; dy?: number; effect?: EffectId }
  | { verb: 'element'; element: ElementId; dx?: number; dy?: number }
  | { verb: 'outfit'; depth: number }
  | { verb: 'hp'; amount: number }
  | { verb: 'gold'; amount: number }
  | { verb: 'goto'; depth: number; part?: 'shop' | 'arena' };

/** All that can change the world: the buttons of one tick, or a command, which takes no time. */
export type Input = Buttons | Command;
