// The daily run: the UTC date is its seed, and sets its kit.

import { DEFAULT_KIT, KIT_IDS } from '../content/kits/kits.ts';
import type { KitId } from '../engine/ids.ts';
import type { Origin } from '../replay/recorder.ts';

export const MS_A_DAY = 24 * 60 * 60 * 1000;

export const isDate = (seed: string): boolean => /^\d{4}-\d\d-\d\d$/.test(seed);

/** The kits take turns, a day each. */
export function todaysDaily(): { seed: string; kit: KitId; vice: number } {
  const now = Date.now();
  const kit = KIT_IDS[Math.floor(now / MS_A_DAY) % KIT_IDS.length] as KitId;
  return { seed: new Date(now).toISOString().slice(0, 10), kit, vice: 0 };
}

export function isTodaysDaily({ seed, depth, map, kit = DEFAULT_KIT, vice = 0 }: Origin): boolean {
  const daily = todaysDaily();
  return seed === daily.seed && kit === daily.kit && vice === daily.vice && depth === 1 && !map;
}
