import { seconds, tiles } from '../../core/units.ts';
import { type Strike, shot } from '../../engine/combat/strike.ts';
import { ARROW } from './looks.ts';
import { keptWeapon } from './weapon.ts';

const arrow = (angle: number): Strike =>
  shot('arrow', { angle, reach: tiles(1), speed: tiles(0.4), ticks: seconds(1.5) });

export const bow = keptWeapon({
  name: 'Bow',
  sound: 'twang',
  description: 'Its arrow stops at the first thing it hits.',
  look: {
    icon: ')',
    colour: 0xf0cc88,
    small: String.raw`
      │)│),│^│v│|>│)'│`,
    large: String.raw`
      │\ │\ │.^.│   │|\ │\ │
      │ )│,)│   │   │-->│')│
      │/ │/ │   │'v'│|/ │/ │`,
    strike: ARROW,
    upgraded: { swaps: ')}^AvV|]', strike: { ...ARROW, shaft: '=%!%=%!%', tip: '>/A\\</V\\' } },
  },
  slot: 2,
  damage: [7, 14, 21],
  attackSpeed: [100, 120, 150],
  knockback: [70, 90, 110],
  value: 8,
  light: [arrow(0)],
  upgrade: {
    lightScale: 120,
    heavyScale: 100,
    heavyCooldown: 2,
    heavyName: 'volley',
    heavyDescription: 'Three arrows in a fan.',
    heavy: [arrow(0), arrow(15), arrow(-15)],
  },
});
