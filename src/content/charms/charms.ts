import { tiles } from '../../core/units.ts';
import { type Attack, burst } from '../../engine/combat/strike.ts';

/** Numbers that the rules read. They add up across charms, and are 0 without one. */
export type Perk =
  | 'attack'
  | 'maxHp'
  | 'airJumps'
  /** Percent more damage in the air. */
  | 'airDamage'
  /** Percent more time on a potion. */
  | 'potionTime'
  | 'heavyKillHeal'
  | 'piercing'
  | 'parry'
  | 'bounce'
  | 'killRefresh'
  /** Percent of an attack's damage that is also dealt behind. */
  | 'backStrike';

export type Trigger = 'dash' | 'kill' | 'hurt';

export interface Charm {
  name: string;
  description: string;
  perks?: Partial<Record<Perk, number>>;
  /** An attack that it makes by itself, with the damage of the weapon in hand. */
  on?: Partial<Record<Trigger, Attack>>;
}

const charms = {
  strength: { name: 'Strength', description: 'Adds 3 to your base attack.', perks: { attack: 3 } },
  heart: { name: 'Heart', description: 'Adds 25 to your health, for good.', perks: { maxHp: 25 } },
  needle: {
    name: 'Needle',
    description: 'Arrows and daggers pass through enemies.',
    perks: { piercing: 1 },
  },
  feather: { name: 'Feather', description: 'Jump once more in the air.', perks: { airJumps: 1 } },
  razor: {
    name: 'Razor',
    description: 'Your dash cuts whatever it passes through.',
    on: { dash: [burst(tiles(0.7), { ticks: 10, knockback: 0 })] },
  },
  leech: {
    name: 'Leech',
    description: 'A kill with a heavy attack heals you for 4.',
    perks: { heavyKillHeal: 4 },
  },
  comet: {
    name: 'Comet',
    description: 'Attacks made in the air deal 30% more.',
    perks: { airDamage: 30 },
  },
  spring: {
    name: 'Spring',
    description: 'A blade that hits below you bounces you up.',
    perks: { bounce: 1 },
  },
  mirror: { name: 'Mirror', description: 'Your blades knock shots back.', perks: { parry: 1 } },
  ember: {
    name: 'Ember',
    description: 'Enemies burst as they die, and hurt those near.',
    on: { kill: [burst(tiles(2), { scale: 70 })] },
  },
  frenzy: {
    name: 'Frenzy',
    description: 'A kill readies your dash and weapon at once.',
    perks: { killRefresh: 1 },
  },
  thorn: {
    name: 'Thorn',
    description: 'When you are hit, you hit back all round.',
    on: { hurt: [burst(tiles(2.5), { scale: 100, knockback: 150 })] },
  },
  janus: {
    name: 'Janus',
    description: 'Each attack also strikes behind you, for half.',
    perks: { backStrike: 50 },
  },
  alembic: {
    name: 'Alembic',
    description: 'Potions last twice as long.',
    perks: { potionTime: 100 },
  },
} satisfies Record<string, Charm>;

export type CharmId = keyof typeof charms;
export const CHARMS: Record<CharmId, Charm> = charms;
export const CHARM_IDS = Object.keys(CHARMS) as CharmId[];

export function perkOf(worn: readonly CharmId[], perk: Perk): number {
  let total = 0;
  for (const id of worn) total += CHARMS[id].perks?.[perk] ?? 0;
  return total;
}
