import type { WeaponId } from '../../engine/ids.ts';
import { WEAPONS } from '../weapons/armoury.ts';
import type { Affix } from './affix.ts';
import * as definitions from './definitions.ts';

export type AffixId = keyof typeof definitions;
export const AFFIXES: Record<AffixId, Affix> = { ...definitions };
export const AFFIX_IDS = (Object.keys(AFFIXES) as AffixId[]).sort();

export function fits(affix: AffixId, weapon: WeaponId): boolean {
  const [first] = WEAPONS[weapon].light;
  const { fits: wanted, element } = AFFIXES[affix];
  if (element && element === first?.element) return false;
  if (wanted === 'any') return true;
  return first?.shape === 'shot' ? wanted !== 'blades' && !first.pierces : wanted === 'blades';
}

export const affixesFor = (weapon: WeaponId): AffixId[] =>
  AFFIX_IDS.filter((affix) => fits(affix, weapon));
