import { seconds, tiles } from '../../core/units.ts';
import type { Strike } from '../../engine/combat/strike.ts';
import { shot, stab } from '../../engine/combat/strike.ts';
import { line } from './looks.ts';
import { keptWeapon } from './weapon.ts';

/** It hurts each enemy that is in it or walks into it, once. */
const pool = stab('flame', { radius: tiles(0.8), ticks: seconds(1), scale: 60, knockback: 0 });

const pillar = (dx: number, at: number): Strike =>
  stab('flame', {
    anchor: 'floor',
    dx: tiles(dx),
    at,
    ticks: 16,
    reach: tiles(3),
    radius: tiles(0.5),
    element: 'fire',
  });

export const staff = keptWeapon({
  name: 'Staff',
  sound: 'conjure',
  description: "Lobs fire, or its affix's element, at the nearest enemy ahead. It lingers there.",
  look: {
    icon: 'Y',
    colour: 0xffa868,
    small: String.raw`
      │  │  │o │  │  │  │
      │/o│-o│| │| │-*│-.│
      │  │  │  │o │  │  │`,
    large: String.raw`
      │(o)│ (o)│(o)│   │  \|/│     │
      │-| │-/  │-| │-| │--(*)│--( )│
      │ | │/   │   │(o)│  /|\│     │`,
    strike: { ...line('', '........', 'oooooooo'), tail: 1 },
    upgraded: { swaps: 'oO-=', strike: { ...line('', '........', 'OOOOOOOO'), tail: 1 } },
  },
  slot: 2,
  damage: [6, 12, 18],
  attackSpeed: [70, 82, 100],
  knockback: [50, 60, 70],
  value: 8,
  seeks: tiles(8),
  light: [
    shot('staff', { fall: 16, ticks: 24, radius: tiles(0.3), element: 'fire', sequel: [pool] }),
  ],
  upgrade: {
    lightScale: 120,
    heavyScale: 280,
    heavyCooldown: 2,
    heavyName: 'pyre',
    heavyDescription: 'Three pillars rise from the ground, under the enemy and to each side.',
    heavy: [pillar(0, 10), pillar(-2, 16), pillar(2, 16)],
  },
});
