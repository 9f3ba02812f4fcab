import { seconds, tiles } from '../../core/units.ts';
import { burst, shot } from '../../engine/combat/strike.ts';
import { line, THIN } from './looks.ts';
import { thrownWeapon } from './weapon.ts';

export const bomb = thrownWeapon({
  name: 'Bomb',
  sound: 'fuse',
  description:
    'Bounces until it meets an enemy or its fuse ends. A heavy, fiery blast that spares you.',
  look: {
    icon: 'Q',
    colour: 0xff9078,
    small: String.raw`
      │  │  │o │  │
      │o'│o*│' │' │
      │  │  │  │o │`,
    large: String.raw`
      │  ,*│  ,'│(_)│   │
      │(_) │(_) │'  │'  │
      │    │    │   │(_)│`,
    strike: { ...line('', THIN, 'QQQQQQQQ'), tumbles: 'Qbdq' },
  },
  slot: 3,
  damage: [22, 44, 66],
  attackSpeed: [75, 85, 100],
  knockback: [220, 250, 280],
  value: 10,
  light: [
    shot('bomb', {
      angle: 28,
      speed: tiles(0.22),
      fall: 10,
      ticks: seconds(1.2),
      radius: tiles(0.3),
      flight: 'bounces',
      heavy: true,
      element: 'fire',
      sequel: [burst(tiles(2.5))],
    }),
  ],
  bundle: 3,
});
