import { tiles } from '../../core/units.ts';
import { swing } from '../../engine/combat/strike.ts';
import { BROAD, line, STARS, THIN } from './looks.ts';
import { keptWeapon } from './weapon.ts';

const reach = tiles(2.1);

export const sword = keptWeapon({
  name: 'Sword',
  sound: 'slash',
  description: 'Sweeps a wide arc that hits everything in it.',
  look: {
    icon: '/',
    colour: 0xd8e0f0,
    small: String.raw`
      │  │  │| │  │
      │+/│+-│+ │+ │
      │  │  │  │| │`,
    large: String.raw`
      │  /│    │| │  │
      │ / │  .'│| │  │
      │+  │+-  │+ │+ │
      │   │    │  │| │
      │   │    │  │| │`,
    strike: line('+', THIN, THIN),
    upgraded: { swaps: '+&-=', strike: line('&', BROAD, STARS) },
  },
  slot: 0,
  damage: [10, 20, 30],
  attackSpeed: [100, 120, 150],
  knockback: [160, 190, 220],
  value: 10,
  light: [swing('sword', { reach, angle: 45, turn: -90, ticks: 15 })],
  upgrade: {
    lightScale: 120,
    heavyScale: 135,
    heavyCooldown: 2,
    heavyName: 'spin',
    heavyDescription: 'A full circle, which hits behind you first.',
    heavy: [swing('sword', { reach, angle: 180, turn: -360, ticks: 48, knockback: 130 })],
  },
});
