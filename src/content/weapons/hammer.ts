import { tiles } from '../../core/units.ts';
import type { Attack } from '../../engine/combat/strike.ts';
import { burst, reversed, shot, stab, swing } from '../../engine/combat/strike.ts';
import { BROAD, line, THIN } from './looks.ts';
import { keptWeapon } from './weapon.ts';

const reach = tiles(1.9);
const overhead = swing('hammer', {
  reach,
  radius: tiles(0.35),
  at: 4,
  ticks: 12,
  angle: 100,
  turn: -110,
  heavy: true,
});
const tremor = shot('wave', {
  at: 15,
  reach: tiles(0.5),
  speed: tiles(0.25),
  ticks: 22,
  radius: tiles(0.4),
  pierces: true,
  scale: 50,
});

/** What a plunge ends in. */
export const SLAM: Attack = [burst(tiles(2.5), { heavy: true, scale: 130, knockback: 130 })];

export const hammer = keptWeapon({
  name: 'Hammer',
  sound: 'heave',
  description:
    'Slow, but takes poise, batters through guards and breaks cracked rock. Aim down in the air to slam.',
  look: {
    icon: 'T',
    colour: 0xc0b0a0,
    small: String.raw`
      │  │  │# │  │
      │-#│_#│| │| │
      │  │  │  │# │`,
    large: String.raw`
      │  [#]│     │[#]│   │
      │  /  │  [#]│ | │   │
      │-'   │-'   │-' │-. │
      │     │     │   │ | │
      │     │     │   │[#]│`,
    strike: line('', THIN, '########'),
    upgraded: { swaps: '#H-=', strike: line('', BROAD, 'HHHHHHHH') },
  },
  slot: 0,
  damage: [17, 34, 51],
  attackSpeed: [55, 65, 80],
  knockback: [230, 260, 290],
  value: 10,
  light: [overhead],
  plunge: {
    strikes: [stab('hammer', { reach, ticks: 10, heavy: true, scale: 50, knockback: 0 })],
    status: 'slamming',
  },
  upgrade: {
    lightScale: 120,
    heavyScale: 130,
    heavyCooldown: 2,
    heavyName: 'quake',
    heavyDescription: 'A blow that sends a tremor along the ground, both ways.',
    heavy: [overhead, tremor, reversed(tremor)],
  },
});
