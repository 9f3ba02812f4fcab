// The daily run: the UTC date is its seed, and sets its kit.

import { DEFAULT_KIT, KIT_IDS } from '../content/kits/kits.ts';
import type { KitId } from '../engine/ids.ts';
import type { Origin } from '../replay/recorder.ts';

export const MS_A_DAY = 24 * 60 * 60 * 1000;

export const isDate = (seed: string): boolean => /^\d{4}-\d\d-\d\d$/.test(seed);

export const today = (): string => new Date(Date.now()).toISOString().slice(0, 10);

/** The kits take turns, a day each. */
export function dailyOf(date: string): { seed: string; kit: KitId; vice: number } {
  const kit = KIT_IDS[(Date.parse(date) / MS_A_DAY) % KIT_IDS.length] as KitId;
  return { seed: date, kit, vice: 0 };
}

export function isDailyOf(date: string, origin: Origin): boolean {
  const { seed, depth, map, kit = DEFAULT_KIT, vice = 0 } = origin;
  const daily = dailyOf(date);
  return seed === daily.seed && kit === daily.kit && vice === daily.vice && depth === 1 && !map;
}
