// The second zone asks for movement: past a shield, over a charge, out from under a spider.

import { tiles } from '../../core/units.ts';
import { action, enemy } from '../../engine/actors/enemy-definition.ts';
import { lunge, shot, stab } from '../../engine/combat/strike.ts';
import { addEffect } from '../../engine/effects/holding.ts';
import { times } from '../../engine/effects/modifiers.ts';
import { isGuarding } from './behaviours.ts';

export const boar = enemy({
  name: 'boar',
  description: 'Paws the ground and charges; jump it, and strike while it gets its breath.',
  letter: 'r',
  look: {
    colour: 0xe09060,
    accents: { 'oOx"': 0xffe0a8 },
    small: String.raw`│(_">│(,">│\_">│=_">│(_x>│`,
    large: String.raw`
      │ ,/;;;^o_│ ,/;;;^o_│ '/;;;\_ │=-/;;;^O_│ ,/;;;vx_│
      │  ||-||-J│  /<-/>-J│.,/|-|\OJ│ =//--\\J│  \\-//-J│`,
  },
  hp: 120,
  damage: 25,
  gold: 2,
  halfWidth: tiles(0.5),
  speed: 45,
  moves: 'chases',
  knockbackTaken: 50,
  action: action({
    range: tiles(9),
    windup: 32,
    rest: 45,
    attack: [lunge({ speed: 300, ticks: 38, radius: tiles(0.7) })],
  }),
});

export const guard = enemy({
  name: 'guard',
  description: 'Its shield stops all but a heavy strike or a blow from behind; dash through it.',
  letter: 'g',
  look: {
    colour: 0x8fb8f0,
    accents: { ']': 0xffd870 },
    armour: ']',
    small: String.raw`│|G]│|G]│-G]│ G]│,g]│`,
    large: String.raw`
      │ |(=)] │ |(=)] │--(=)] │  (=)] │\(x) ] │
      │ |/H\] │ |<H|] │  /H\] │ _/H>] │ \\H\] │`,
  },
  hp: 100,
  damage: 24,
  gold: 2,
  speed: 45,
  moves: 'chases',
  knockbackTaken: 50,
  turnTicks: 45,
  modifiers: [times('damageTaken', 0, isGuarding)],
  on: {
    hurt({ self, hit }) {
      if (hit.tags.includes('heavy')) addEffect(self, 'guardBroken');
    },
  },
  action: action({
    range: tiles(3.2),
    windup: 34,
    rest: 25,
    attack: [stab('spear', { reach: tiles(3.8), ticks: 18 })],
  }),
});

export const toad = enemy({
  name: 'toad',
  description: 'Leaps high, and lands where you were standing; run under it.',
  letter: 't',
  look: {
    colour: 0xc4dc50,
    accents: { oOx: 0xffd040 },
    small: String.raw`│o_o│o-o│-_-│O^O│x_x│`,
    large: String.raw`
      │  o_o  │  o_o  │ _-_-_ │ (O_O) │  x_x  │
      │<(___)>│/(___)\│<<___>>│ // \\ │/(~~~)\│`,
  },
  hp: 100,
  damage: 22,
  gold: 2,
  halfWidth: tiles(0.5),
  speed: 25,
  moves: 'chases',
  action: action({
    range: tiles(8),
    band: tiles(2),
    windup: 30,
    rest: 25,
    attack: [lunge({ fall: 20, ticks: 34, radius: tiles(1.1) })],
  }),
});

export const spider = enemy({
  name: 'spider',
  description: 'Waits on the ceiling and drops on what walks below; bait it, or shoot upward.',
  letter: 'x',
  look: {
    colour: 0xf088b8,
    accents: { oOx: 0xff5a4a },
    small: String.raw`│/oo\│<oo>│\oo/│}OO{│/xx\│`,
    large: String.raw`
      │/\(#)/\│_.(#)._│\\(#)//│ \(#)/ │ ,(#), │
      │/ o.o \│/\o.o/\│ /O.O\ │>>O.O<<│ <x.x> │`,
  },
  hp: 80,
  damage: 22,
  gold: 2,
  halfWidth: tiles(0.5),
  speed: 85,
  moves: 'hangs',
  action: action({
    range: tiles(3.5),
    band: tiles(5),
    windup: 30,
    rest: 25,
    aim: 'free',
    attack: [lunge({ speed: 330, ticks: 18, radius: tiles(0.8) })],
  }),
});

export const spitter = enemy({
  name: 'spitter',
  description: 'A rooted pod that lobs venom onto you from any ledge; keep moving.',
  letter: 'p',
  look: {
    colour: 0x58e8a8,
    accents: { oOx: 0xff8ac8 },
    small: String.raw`│}o{│}o{│(O)│}O<│}x{│`,
    large: String.raw`
      │  (o<  │  (o<  │ ((O)) │   (O=<│ (x<   │
      │ \_|_/ │ \_|_/ │ \_|_/ │ \_/_/ │ ,_\_, │`,
  },
  hp: 80,
  damage: 20,
  gold: 2,
  halfWidth: tiles(0.5),
  knockbackTaken: 0,
  action: action({
    range: tiles(10),
    band: tiles(5),
    windup: 30,
    rest: 40,
    attack: [shot('orb', { fall: 12, ticks: 36, radius: tiles(0.7) })],
  }),
});
