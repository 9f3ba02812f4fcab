import { WEAPONS } from '../../content/weapons/armoury.ts';
import type { WeaponId } from '../../engine/ids.ts';
import { drawingsOf, turned } from './sprites.ts';

/** The player with a weapon at rest, as a line of text. */
export function portraitWith(weapon: WeaponId, isUpgraded: boolean): string {
  const { small, upgraded } = WEAPONS[weapon].look;
  const [atRest = []] = drawingsOf(small);
  const held = [...(atRest[atRest.length >> 1] ?? '').trimEnd()];
  return `@${held.map((glyph) => turned(glyph, 1, isUpgraded ? upgraded?.swaps : '')).join('')}`;
}
