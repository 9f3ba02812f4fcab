import { tiles } from '../../core/units.ts';
import { stab } from '../../engine/combat/strike.ts';
import { factor } from '../number-words.ts';
import { line, POINTS, THIN } from './looks.ts';
import { keptWeapon } from './weapon.ts';

const tip = 150;

export const spear = keptWeapon({
  name: 'Spear',
  sound: 'jab',
  description: `A long thrust through all in line. The tip deals ${factor(tip)}, so keep your distance.`,
  look: {
    icon: '>',
    colour: 0xe0d0a0,
    small: String.raw`
      │   │   │^ │  │
      │-->│_->│| │| │
      │   │   │  │v │`,
    large: String.raw`
      │     │     │^ │  │
      │     │     │| │  │
      │---->│__-->│| │| │
      │     │     │  │| │
      │     │     │  │v │`,
    strike: line('', THIN, POINTS),
    upgraded: { swaps: '-=|!', strike: line('', '=/!\\=/!\\', POINTS) },
  },
  slot: 0,
  damage: [8, 16, 24],
  attackSpeed: [95, 112, 140],
  knockback: [170, 200, 230],
  value: 10,
  light: [stab('spear', { reach: tiles(3.1), ticks: 14, tip })],
  upgrade: {
    lightScale: 120,
    heavyScale: 190,
    heavyCooldown: 2,
    heavyName: 'skewer',
    heavyDescription: 'A lunge that throws enemies hard into whatever is behind them.',
    heavyStep: 170,
    heavy: [stab('spear', { reach: tiles(3.8), at: 4, ticks: 18, tip, knockback: 170 })],
  },
});
