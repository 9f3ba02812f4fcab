import { tiles } from '../../core/units.ts';
import { shot } from '../../engine/combat/strike.ts';
import { line, POINTS, THIN } from './looks.ts';
import { thrownWeapon } from './weapon.ts';

export const boomerang = thrownWeapon({
  name: 'Boomerang',
  sound: 'whirl',
  description: 'Hits all in its way, going and coming. It is never lost, but you must wait for it.',
  look: {
    icon: '7',
    colour: 0xc8e090,
    small: String.raw`
      │  │  │7 │  │
      │'7│'>│' │' │
      │  │  │  │L │`,
    large: String.raw`
      │ \ │__ │/\│  │
      │'/ │' |│' │' │
      │   │   │  │\/│`,
    strike: { ...line('', THIN, POINTS), tumbles: '>v<^' },
  },
  slot: 3,
  damage: [6, 12, 18],
  attackSpeed: [150, 180, 220],
  knockback: [60, 70, 80],
  value: 18,
  light: [
    shot('boomerang', {
      reach: tiles(0.5),
      speed: tiles(0.28),
      ticks: 22,
      radius: tiles(0.3),
      pierces: true,
      flight: 'returns',
    }),
  ],
  bundle: 1,
  comesBack: true,
});
