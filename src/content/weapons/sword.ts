import { tiles } from '../../core/units.ts';
import { sweep } from '../../engine/combat/strike.ts';
import type { KeptWeapon } from './weapon.ts';

const reach = tiles(2.1);

export const sword: KeptWeapon = {
  name: 'Sword',
  description: 'Sweeps a wide arc that hits everything in it.',
  damage: [10, 20, 30],
  attackSpeed: [100, 120, 150],
  knockback: [160, 190, 220],
  value: 10,
  light: [sweep('sword', { reach, angle: 45, turn: -90, ticks: 15 })],
  upgrade: {
    lightScale: 120,
    heavyScale: 135,
    heavyCooldown: 2,
    heavyName: 'spin',
    heavy: [sweep('sword', { reach, angle: 180, turn: -360, ticks: 48, knockback: 130 })],
  },
};
