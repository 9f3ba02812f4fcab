import { tiles } from '../../core/units.ts';
import { shot } from '../../engine/combat/strike.ts';
import { line, POINTS } from './looks.ts';
import { thrownWeapon } from './weapon.ts';

export const dagger = thrownWeapon({
  name: 'Dagger',
  sound: 'flick',
  description: 'Thrown at once, whatever is in your hand.',
  look: {
    icon: '\\',
    colour: 0xb8e8ff,
    small: String.raw`
      │  │  │^ │  │
      │'-│'_│' │' │
      │  │  │  │v │`,
    large: String.raw`
      │   │   │^ │  │
      │'+>│'+.│' │' │
      │   │   │  │v │`,
    strike: line("'", '++++++++', POINTS),
  },
  slot: 3,
  damage: [12, 24, 36],
  attackSpeed: [200, 240, 300],
  knockback: [90, 110, 130],
  value: 6,
  light: [shot('dagger', { reach: tiles(0.7), speed: tiles(0.35), ticks: 36 })],
  bundle: 5,
});
