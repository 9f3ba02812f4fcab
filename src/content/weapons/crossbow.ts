import { tiles } from '../../core/units.ts';
import { shot } from '../../engine/combat/strike.ts';
import { BROAD, line, POINTS, THIN } from './looks.ts';
import { keptWeapon } from './weapon.ts';

const bolt = shot('crossbow', { reach: tiles(1), speed: tiles(0.55), ticks: 40, pierces: true });

export const crossbow = keptWeapon({
  name: 'Crossbow',
  sound: 'latch',
  description: 'Three quick bolts that pierce a whole line of enemies, then a long reload.',
  look: {
    icon: '}',
    colour: 0xc8b890,
    small: String.raw`
      │  │  │T │  │  │  │
      │-}│_}│| │| │=}│-|│
      │  │  │  │V │  │  │`,
    large: String.raw`
      │  \ │  \ │.^.│   │  \ │  | │
      │==+>│_=+>│-' │-. │==+>│==| │
      │  / │  / │   │'v'│  / │  | │`,
    strike: { ...line('', THIN, '+/+\\+/+\\'), tail: 2 },
    upgraded: { swaps: '}]+#|!-=', strike: { ...line('', BROAD, POINTS), tail: 2 } },
  },
  slot: 2,
  damage: [11, 22, 33],
  attackSpeed: [150, 180, 220],
  knockback: [110, 130, 150],
  value: 8,
  light: [bolt],
  chain: {
    counter: 'unloaded',
    links: [
      { strikes: [bolt], pace: 100 },
      { strikes: [bolt], pace: 500 },
    ],
  },
  upgrade: {
    lightScale: 120,
    heavyScale: 250,
    heavyCooldown: 5,
    heavyName: 'ballista',
    heavyDescription: 'One great bolt, whose recoil throws you clear.',
    heavyStep: -220,
    heavy: [{ ...bolt, radius: tiles(0.4), knockback: 260 }],
  },
});
