import { atTier, type Tier } from '../weapons/weapon.ts';
import { POTIONS, type PotionId, type Stat } from './potions.ts';

export interface Buff {
  potion: PotionId;
  tier: Tier;
  ticks: number;
}

export const buffOn = (buffs: readonly Buff[], stat: Stat): Buff | undefined =>
  buffs.find((buff) => POTIONS[buff.potion].stat === stat);

export const strengthOf = (buff: Buff): number => atTier(POTIONS[buff.potion].strength, buff.tier);

/** One buff a stat: the strongest wins, and the same again refreshes it. False for a weaker one. */
export function addBuff(buffs: Buff[], buff: Buff): boolean {
  const current = buffOn(buffs, POTIONS[buff.potion].stat);
  if (current && current.tier > buff.tier) return false;
  if (current) Object.assign(current, buff);
  else buffs.push(buff);
  return true;
}
