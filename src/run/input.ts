import type { AffixId } from '../content/affixes/affixes.ts';
import type { PotionId } from '../content/loot/potions.ts';
import type { Buttons } from '../core/buttons.ts';
import type { EffectId, ElementId, EnemyId, ItemId, KitId, WeaponId } from '../engine/ids.ts';
import type { Tier } from '../engine/items.ts';

/** With `seat`, it is for the hero at that place in the world's list, and otherwise for the first. */
export type Command = Order & { seat?: number };

export type Order =
  | { verb: 'weapon'; weapon: WeaponId }
  | { verb: 'sidearm'; weapon: WeaponId }
  | { verb: 'aim'; degrees: number }
  | { verb: 'drink'; potion: PotionId; tier?: Tier }
  | { verb: 'choose'; option: number }
  | { verb: 'buy'; offer: number }
  | { verb: 'sell'; item: ItemId; tier?: Tier }
  | { verb: 'debug'; state: 'on' | 'off' }
  | { verb: 'join'; kit?: KitId }
  | { verb: 'leave' }
  | { verb: 'away' }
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

/** The buttons of one tick: the first hero's alone, or those of each seat. */
export type TickInput = Buttons | readonly Buttons[];

/** All that can change the world. A command takes no time. */
export type Input = TickInput | Command;

export const isCommand = (input: Input): input is Command =>
  typeof input !== 'number' && 'verb' in input;

export function buttonsAt(seat: number, input: TickInput): Buttons {
  if (typeof input !== 'number') return input[seat] ?? 0;
  return seat === 0 ? input : 0;
}
