import { seconds } from '../../core/units.ts';
import type { ByTier } from '../weapons/weapon.ts';

/** What a potion acts on. Health is restored at once; the others are buffs. */
export type Stat = 'health' | 'attack' | 'speed' | 'regeneration' | 'damageTaken';

export interface Potion {
  name: string;
  stat: Stat;
  /** Health for `health` and `regeneration`, and percent for the rest. */
  strength: ByTier;
  ticks: number;
  /** What the shop pays, for each tier. */
  value: number;
}

/** In the order of the hotbar. */
export const POTIONS = {
  health: { name: 'Health', stat: 'health', strength: [25, 50, 75], ticks: 0, value: 10 },
  damage: {
    name: 'Damage',
    stat: 'attack',
    strength: [150, 200, 250],
    ticks: seconds(10),
    value: 15,
  },
  speed: { name: 'Speed', stat: 'speed', strength: [125, 140, 160], ticks: seconds(10), value: 15 },
  regeneration: {
    name: 'Regeneration',
    stat: 'regeneration',
    strength: [5, 10, 15],
    ticks: seconds(6),
    value: 15,
  },
  resistance: {
    name: 'Resistance',
    stat: 'damageTaken',
    strength: [70, 50, 30],
    ticks: seconds(10),
    value: 15,
  },
} as const satisfies Record<string, Potion>;

export type PotionId = keyof typeof POTIONS;
export const POTION_IDS = Object.keys(POTIONS) as PotionId[];
