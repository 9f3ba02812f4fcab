import { tiles } from '../../core/units.ts';
import { swing } from '../../engine/combat/strike.ts';
import { line, STARS } from './looks.ts';
import { keptWeapon } from './weapon.ts';

const reach = tiles(4);

export const whip = keptWeapon({
  name: 'Whip',
  sound: 'lash',
  description: 'Lashes far, and pulls: an enemy to you, or you to a ring or to what is too heavy.',
  look: {
    icon: '&',
    colour: 0xd8a070,
    small: String.raw`
      │  │  │) │  │
      │-s│-~│| │| │
      │  │  │  │) │`,
    large: String.raw`
      │   │    │( │  │
      │   │    │) │  │
      │-~.│-~~.│| │| │
      │ (_│    │  │) │
      │   │    │  │( │`,
    strike: line('-', '~/)\\~/(\\', '-,)`-`(,'),
    upgraded: { swaps: '-=sS)}', strike: line('=', '~/}\\~/{\\', STARS) },
  },
  slot: 1,
  damage: [8, 16, 24],
  attackSpeed: [110, 130, 160],
  knockback: [150, 170, 190],
  value: 6,
  light: [swing('whip', { reach, angle: 20, turn: -24, ticks: 12, knockback: -100 })],
  upgrade: {
    lightScale: 120,
    heavyScale: 180,
    heavyCooldown: 2,
    heavyName: 'crack',
    heavyDescription: 'An arc overhead, from behind you to before you, that hauls everything in.',
    heavy: [
      swing('whip', {
        reach,
        radius: tiles(0.35),
        angle: 184,
        turn: -188,
        ticks: 22,
        knockback: -150,
      }),
    ],
  },
});
