// A potion is an effect whose level is the potion's tier, unless it heals at once.

import { seconds } from '../../core/units.ts';
import { heal } from '../../engine/combat/damage.ts';
import { requireAtLeast } from '../../engine/definitions.ts';
import type { EffectDefinition } from '../../engine/effects/effect.ts';
import { effect } from '../../engine/effects/effect.ts';
import type { Stat } from '../../engine/effects/modifiers.ts';
import { times } from '../../engine/effects/modifiers.ts';
import type { ByTier } from '../../engine/items.ts';
import { atTier } from '../../engine/items.ts';
import type { ItemLook, StatusLook } from '../../engine/looks.ts';
import { factor } from '../number-words.ts';

export interface Potion extends EffectDefinition {
  look: ItemLook & StatusLook;
  /** Health, or percent, for each tier. */
  strength: ByTier;
  /** Its strength is health, restored at once. It leaves no effect behind. */
  isInstant: boolean;
  /** What the shop pays, for each tier. */
  value: number;
  /** What a potion of this strength does, with no full stop. */
  describe: (strength: number) => string;
}

type Details = Pick<Potion, 'name' | 'look' | 'strength' | 'value' | 'describe'> &
  Partial<Pick<Potion, 'lasts' | 'period' | 'on'>> & {
    /** The stat that its strength multiplies. */
    multiplies?: Stat;
  };

export function potion({ multiplies, strength, value, describe, ...details }: Details): Potion {
  requireAtLeast(0, details.name, { strength, value });
  const modifiers = multiplies ? [times(multiplies, strength)] : [];
  const base = effect('potion', {
    ...details,
    modifiers,
    description: `${describe(strength[0])}.`,
  });
  const { look } = details;
  return { ...base, look, strength, value, describe, isInstant: details.lasts === undefined };
}

const REGENERATION: ByTier = [5, 10, 15];

const health = potion({
  name: 'Health',
  look: { icon: '!+', colour: 0xff6a6a },
  describe: (strength) => `Restores ${strength} health`,
  strength: [25, 50, 75],
  value: 10,
});

const damage = potion({
  name: 'Damage',
  look: { icon: '!*', colour: 0xff9a3c, particles: { glyphs: '*+.', drift: 'rise' } },
  describe: (strength) => `Your attacks deal ${factor(strength)}`,
  strength: [150, 200, 250],
  multiplies: 'power',
  lasts: seconds(10),
  value: 15,
});

const speed = potion({
  name: 'Speed',
  look: { icon: '!>', colour: 0xfff060, particles: { glyphs: '-.', drift: 'circle' } },
  describe: (strength) => `You run ${factor(strength)} as fast`,
  strength: [125, 140, 160],
  multiplies: 'runSpeed',
  lasts: seconds(10),
  value: 15,
});

const regeneration = potion({
  name: 'Regeneration',
  look: { icon: '!~', colour: 0x7cf08c, particles: { glyphs: '+.', drift: 'rise' } },
  describe: (strength) => `Restores ${strength} health a second`,
  strength: REGENERATION,
  period: seconds(1),
  on: { pulse: ({ world, self, level }) => heal(world, self, atTier(REGENERATION, level)) },
  lasts: seconds(6),
  value: 15,
});

const resistance = potion({
  name: 'Resistance',
  look: { icon: '!#', colour: 0x8cb4ff, particles: { glyphs: 'o', drift: 'circle' } },
  describe: (strength) => `Damage to you ${factor(strength)}`,
  strength: [70, 50, 30],
  multiplies: 'damageTaken',
  lasts: seconds(10),
  value: 15,
});

/** In the order of the hotbar. */
export const POTIONS = { health, damage, speed, regeneration, resistance };

export type PotionId = keyof typeof POTIONS;
export const POTION_IDS = Object.keys(POTIONS) as PotionId[];

/** The one that enemies drop, and that a practice run is given. */
export const STAPLE_POTION: PotionId = 'health';
