import { tiles } from '../../core/units.ts';
import type { Strike } from '../../engine/combat/strike.ts';
import { stab, swing } from '../../engine/combat/strike.ts';
import { factor } from '../number-words.ts';
import { line } from './looks.ts';
import { keptWeapon } from './weapon.ts';

const reach = tiles(1.9);
const FINISH = 220;

/** `way` is 1 for a rake from below, and -1 from above. */
const rake = (way: number, at = 0): Strike =>
  swing('claws', { reach, at, ticks: 8, angle: -30 * way, turn: 60 * way, knockback: 30 });

const rend = stab('claws', { reach, radius: tiles(0.4), ticks: 10, scale: FINISH });

export const claws = keptWeapon({
  name: 'Claws',
  sound: 'rake',
  description: `A quick chain of three that carries you forward. The third deals ${factor(FINISH)}.`,
  look: {
    icon: 'E',
    colour: 0xf0a8a0,
    small: String.raw`
      │  │  │w │  │
      │=<│={│" │" │
      │  │  │  │m │`,
    large: String.raw`
      │   │   │\|/│   │
      │o=<│o={│o' │o. │
      │   │   │   │/|\│`,
    strike: line('o', '=/"\\=/"\\', '}/w\\{/m\\'),
    upgraded: { swaps: '=#wWmMoO', strike: line('O', '#/"\\#/"\\', '}/W\\{/M\\') },
  },
  slot: 1,
  damage: [6, 12, 18],
  attackSpeed: [230, 270, 330],
  knockback: [170, 190, 210],
  value: 6,
  step: 120,
  light: [rake(-1)],
  chain: {
    counter: 'combo',
    links: [
      { strikes: [rake(1)], pace: 100 },
      { strikes: [rend], pace: 230 },
    ],
  },
  upgrade: {
    lightScale: 120,
    heavyScale: 90,
    heavyCooldown: 5,
    heavyName: 'pounce',
    heavyDescription: 'A leap forward, and the whole chain in one attack.',
    heavyStep: 300,
    heavy: [rake(-1, 6), rake(1, 13), { ...rend, at: 20 }],
  },
});
