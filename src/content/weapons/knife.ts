import { tiles } from '../../core/units.ts';
import { stab, swing } from '../../engine/combat/strike.ts';
import { BROAD, line, POINTS, STARS, THIN } from './looks.ts';
import { keptWeapon } from './weapon.ts';

/** Enough for a target two tiles off, even from the far edge of the wielder's own tile. */
const reach = tiles(1.9);
const slash = { reach, ticks: 9, knockback: 0 };

export const knife = keptWeapon({
  name: 'Knife',
  sound: 'nick',
  description: 'Stabs quickly, straight ahead.',
  look: {
    icon: '|',
    colour: 0xa8e0dc,
    small: String.raw`
      │  │  │^ │  │
      │:-│:_│: │: │
      │  │  │  │v │`,
    large: String.raw`
      │   │   │^ │  │
      │:->│:-.│: │: │
      │   │   │  │v │`,
    strike: line(':', THIN, POINTS),
    upgraded: { swaps: ':;>*', strike: line(';', BROAD, STARS) },
  },
  slot: 1,
  damage: [8, 16, 24],
  attackSpeed: [150, 180, 220],
  knockback: [110, 135, 160],
  value: 6,
  light: [stab('knife', { reach, ticks: 12 })],
  upgrade: {
    lightScale: 120,
    heavyScale: 60,
    heavyCooldown: 3,
    heavyName: 'flurry',
    heavyDescription: 'Two slashes that hold the enemy near, and a stab.',
    heavy: [
      swing('knife', { ...slash, at: 0, angle: -35, turn: 70 }),
      swing('knife', { ...slash, at: 9, angle: 35, turn: -70 }),
      stab('knife', { reach, at: 18, ticks: 12, scale: 200, knockback: 180 }),
    ],
  },
});
