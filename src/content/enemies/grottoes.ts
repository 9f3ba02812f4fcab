// The second zone asks for movement: past a shield, over a charge, out from under a spider.

import { tiles } from '../../core/units.ts';
import { action } from '../../engine/actors/enemy-definition.ts';
import { shake } from '../../engine/actors/senses.ts';
import { dealDamage } from '../../engine/combat/damage.ts';
import { hitFrom } from '../../engine/combat/hit.ts';
import { lunge, shot, stab } from '../../engine/combat/strike.ts';
import { afflict } from '../../engine/effects/afflicting.ts';
import { addEffect } from '../../engine/effects/holding.ts';
import { times } from '../../engine/effects/modifiers.ts';
import { inflicts } from '../statuses/behaviours.ts';
import { creature, isGuarding } from './behaviours.ts';

const CRASH_DAMAGE = 20;

export const boar = creature({
  name: 'boar',
  description:
    'Charges through anything, and cannot stop; jump it into a wall, a pit or its friends.',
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
  // It stamps, and the shock comes up under a player whom it cannot get at.
  fallback: action({
    range: tiles(9),
    band: tiles(4.5),
    windup: 42,
    rest: 50,
    hurtsAll: true,
    attack: [stab('wave', { anchor: 'floor', reach: tiles(1.2), radius: tiles(0.9), scale: 60 })],
  }),
  on: {
    crash({ world, self }) {
      afflict(world, self, 'stunned');
      dealDamage(world, self, hitFrom('impact', CRASH_DAMAGE, ['hazard']));
      shake(world, self, tiles(6));
    },
  },
  knockbackTaken: 50,
  action: action({
    range: tiles(9),
    windup: 32,
    rest: 45,
    hurtsAll: true,
    isReckless: true,
    attack: [lunge({ speed: 300, ticks: 38, radius: tiles(0.7) })],
  }),
});

export const guard = creature({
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
  agility: { rise: 1, gap: 2, climbs: true },
  fallback: action({
    range: tiles(9),
    band: tiles(4.5),
    windup: 40,
    rest: 60,
    attack: [shot('spear', { fall: 16, ticks: 46, radius: tiles(0.4), scale: 70 })],
  }),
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

export const toad = creature({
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
  agility: { rise: 3, gap: 5, climbs: false },
  action: action({
    range: tiles(8),
    band: tiles(2),
    windup: 30,
    rest: 25,
    attack: [lunge({ fall: 20, ticks: 34, radius: tiles(1.1) })],
  }),
});

export const spider = creature({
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
  agility: { rise: 3, gap: 4, climbs: true },
  on: { hit: inflicts('bleeding') },
  action: action({
    range: tiles(3.5),
    band: tiles(5),
    windup: 30,
    rest: 25,
    aim: 'free',
    attack: [lunge({ speed: 330, ticks: 18, radius: tiles(0.8) })],
  }),
});

export const spitter = creature({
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
  damage: 16,
  immuneTo: ['poisoned'],
  gold: 2,
  halfWidth: tiles(0.5),
  knockbackTaken: 0,
  action: action({
    range: tiles(10),
    band: tiles(5),
    windup: 30,
    rest: 40,
    attack: [shot('orb', { element: 'venom', fall: 12, ticks: 36, radius: tiles(0.7) })],
  }),
});
