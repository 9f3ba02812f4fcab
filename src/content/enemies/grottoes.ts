// The Grottoes ask for movement: over a charge, out from under a spider, away from the gas.

import { cellOf, tiles } from '../../core/units.ts';
import type { Enemy } from '../../engine/actors/enemy.ts';
import { action } from '../../engine/actors/enemy-definition.ts';
import { SIGHT, shake } from '../../engine/actors/senses.ts';
import { dealDamage, heal } from '../../engine/combat/damage.ts';
import { hitFrom } from '../../engine/combat/hit.ts';
import { burst, lunge, shot, stab } from '../../engine/combat/strike.ts';
import { afflict } from '../../engine/effects/afflicting.ts';
import type { Holding } from '../../engine/effects/effect.ts';
import { inflicts } from '../statuses/behaviours.ts';
import { scatterSpores } from '../zones/behaviours.ts';
import { bothWays, creature, throws, WEAK_TO_FIRE } from './behaviours.ts';

const CRASH_DAMAGE = 20;
const SPORE_TILES = 2;
const SAP = 20;

export const boar = creature({
  name: 'boar',
  rank: 'heavy',
  description: 'Its skull turns blows, and it charges through anything, there and back.',
  answer: 'Jump it into a wall, a pit or its friends, and strike from behind.',
  letter: 'r',
  synonyms: 'minotaur bull rhino charger pig chicken',
  look: {
    colour: 0xe09060,
    accents: { 'oOx"': 0xffe0a8 },
    armour: '>J',
    small: String.raw`│(_">│(,">│\_">│=_">│(_x>│`,
    large: String.raw`
      │ ,/;;;^o_│ ,/;;;^o_│ '/;;;\_ │=-/;;;^O_│ ,/;;;vx_│
      │  ||-||-J│  /<-/>-J│.,/|-|\OJ│ =//--\\J│  \\-//-J│`,
  },
  hp: 260,
  damage: 16,
  gold: 4,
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
    attack: [stab('wave', { anchor: 'floor', reach: tiles(4), radius: tiles(0.9), scale: 60 })],
  }),
  on: {
    crash({ world, self }) {
      afflict(world, self, 'stunned');
      dealDamage(world, self, hitFrom('impact', CRASH_DAMAGE, ['hazard']));
      shake(world, self, tiles(6));
    },
  },
  knockbackTaken: 50,
  guard: { front: 15, back: 35 },
  action: action({
    range: tiles(9),
    windup: 44,
    rest: 70,
    hurtsAll: true,
    isReckless: true,
    attack: [lunge({ speed: 300, ticks: 38, radius: tiles(0.7) })],
    followUps: [{ windup: 28 }],
  }),
});

export const toad = creature({
  name: 'toad',
  sound: 'ooze',
  rank: 'heavy',
  description: 'Leaps at you twice, waits, and comes down a third time in a splash of venom.',
  answer: 'Run under the first two leaps, and dash out of the third.',
  letter: 't',
  synonyms: 'frog rabbit bunny',
  look: {
    colour: 0xc4dc50,
    accents: { oOx: 0xffd040 },
    small: String.raw`│o_o│o-o│-_-│O^O│x_x│`,
    large: String.raw`
      │  o_o  │  o_o  │ _-_-_ │ (O_O) │  x_x  │
      │<(___)>│/(___)\│<<___>>│ // \\ │/(~~~)\│`,
  },
  hp: 260,
  damage: 12,
  immuneTo: ['poisoned'],
  gold: 4,
  halfWidth: tiles(0.5),
  speed: 25,
  moves: 'chases',
  agility: { rise: 3, gap: 5, climbs: false },
  knockbackTaken: 50,
  fallback: throws('orb', { scale: 70 }),
  action: action({
    range: tiles(9),
    band: tiles(2),
    windup: 38,
    rest: 85,
    attack: [lunge({ fall: 20, ticks: 32, radius: tiles(0.9), scale: 80 })],
    followUps: [
      { windup: 20 },
      {
        windup: 50,
        attack: [lunge({ fall: 20, ticks: 36, element: 'venom', sequel: [burst(tiles(2.2))] })],
      },
    ],
  }),
});

export const spider = creature({
  name: 'spider',
  sound: 'shell',
  rank: 'specialist',
  description: 'Waits on the ceiling, drops on what walks below, and springs again as it lands.',
  answer: 'Bait the drop, jump the spring, and pogo on its back.',
  letter: 'x',
  look: {
    colour: 0xf088b8,
    accents: { oOx: 0xff5a4a },
    small: String.raw`│/oo\│<oo>│\oo/│}OO{│/xx\│`,
    large: String.raw`
      │/\(#)/\│_.(#)._│\\(#)//│ \(#)/ │ ,(#), │
      │/ o.o \│/\o.o/\│ /O.O\ │>>O.O<<│ <x.x> │`,
  },
  hp: 90,
  damage: 14,
  gold: 2,
  halfWidth: tiles(0.5),
  speed: 85,
  moves: 'hangs',
  isNimble: true,
  agility: { rise: 3, gap: 4, climbs: true },
  on: { hit: inflicts('bleeding') },
  action: action({
    range: tiles(3.5),
    band: tiles(5),
    windup: 30,
    rest: 70,
    aim: 'free',
    attack: [lunge({ speed: 330, ticks: 18, radius: tiles(0.8) })],
    followUps: [{ windup: 26 }],
  }),
});

const SPIT = action({
  range: SIGHT.across,
  band: tiles(5),
  windup: 30,
  rest: 70,
  aim: 'ahead',
  attack: [shot('orb', { element: 'venom', fall: 30, ticks: 20, sequel: [burst(tiles(1.5))] })],
  followUps: [{ windup: 22 }],
});

export const spitter = creature({
  name: 'spitter',
  sound: 'leaf',
  rank: 'specialist',
  description: 'A rooted pod that twice lobs venom to where you are going.',
  answer: 'Change pace as it spits: stop if you were running, and run if you stood.',
  letter: 'p',
  synonyms: 'medusa snake piranha',
  look: {
    colour: 0x58e8a8,
    accents: { oOx: 0xff8ac8 },
    small: String.raw`│}o{│}o{│(O)│}O<│}x{│`,
    large: String.raw`
      │  (o<  │  (o<  │ ((O)) │   (O=<│ (x<   │
      │ \_|_/ │ \_|_/ │ \_|_/ │ \_/_/ │ ,_\_, │`,
  },
  hp: 90,
  damage: 12,
  immuneTo: ['poisoned'],
  gold: 2,
  halfWidth: tiles(0.5),
  knockbackTaken: 0,
  action: SPIT,
  fallback: SPIT,
});

const shedSpores = ({ world, self }: Holding<Enemy>): void =>
  scatterSpores(world, cellOf(self), SPORE_TILES);

export const puffball = creature({
  name: 'puffball',
  sound: 'ooze',
  rank: 'fodder',
  description: 'Fills the air with gas as it puffs and as it dies.',
  answer: 'Knock it among its friends, and put fire to the gas.',
  letter: 'q',
  look: {
    colour: 0xe8c8f0,
    accents: { ':.*': 0xb0f060, 'oOx"': 0xfff0b0 },
    small: String.raw`│(:)│(.)│(::)│*::*│(x)│`,
    large: String.raw`
      │ (:.:) │ (.:.) │(:.:.:)│*:*.*:*│ (:.,  │
      │  /"\  │  <">  │  <">  │ _/"\_ │  \x\  │`,
  },
  hp: 60,
  damage: 12,
  gold: 2,
  speed: 70,
  moves: 'chases',
  agility: { rise: 3, gap: 3, climbs: false },
  knockbackTaken: 170,
  immuneTo: ['poisoned'],
  on: { act: shedSpores, die: shedSpores },
  action: action({
    range: tiles(2.4),
    band: tiles(2),
    windup: 44,
    rest: 90,
    hurtsAll: true,
    attack: [burst(tiles(2.4), { element: 'venom', knockback: 0 })],
  }),
});

const HEDGE = stab('thorns', { ticks: 70, reach: tiles(5.5), radius: tiles(0.45) });

export const bramble = creature({
  name: 'bramble',
  sound: 'leaf',
  rank: 'specialist',
  description: 'Raises a low hedge of thorns all round it, which stands a while and feeds it.',
  answer: 'Dash-jump in over the hedge and pogo on its crown, or burn it.',
  letter: 'R',
  look: {
    colour: 0x88d060,
    accents: { oOx: 0xff6078 },
    small: String.raw`│%o%│%o%│#O#│\O/│%x%│`,
    large: String.raw`
      │-\(o)/-│-\(o)/-│>\(O)/<│\|(O)|/│ ,(x), │
      │_/%|%\_│_/%|%\_│v/#|#\v│V/#|#\V│_,%|%,_│`,
  },
  hp: 120,
  damage: 16,
  gold: 2,
  halfWidth: tiles(0.5),
  knockbackTaken: 0,
  immuneTo: ['poisoned', 'bleeding'],
  modifiers: [WEAK_TO_FIRE],
  on: { hit: ({ world, self }) => heal(world, self, SAP) },
  action: action({
    range: tiles(9),
    windup: 30,
    rest: 40,
    attack: bothWays(HEDGE),
  }),
  // A root comes up under whoever keeps out of the hedge.
  fallback: action({
    range: SIGHT.across,
    band: tiles(5),
    windup: 44,
    attack: [stab('thorns', { anchor: 'floor', reach: tiles(2.2), radius: tiles(0.5) })],
  }),
});
