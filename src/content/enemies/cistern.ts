// The Cistern asks you to stay dry: some of its creatures soak you, and the others shock.

import { divide, tiles, whole } from '../../core/units.ts';
import { hasEffect } from '../../engine/actors/actor.ts';
import type { EnemyDefinition } from '../../engine/actors/enemy-definition.ts';
import { action } from '../../engine/actors/enemy-definition.ts';
import { isHero } from '../../engine/actors/hero.ts';
import { burst, lunge, shot, stab, swing } from '../../engine/combat/strike.ts';
import { touchTilesUnder } from '../../engine/effects/afflicting.ts';
import type { Clash } from '../../engine/effects/modifiers.ts';
import { hitIs, times } from '../../engine/effects/modifiers.ts';
import { coverTile } from '../../engine/terrain/changes.ts';
import { inflicts, otherHas } from '../statuses/behaviours.ts';
import { bothWays, creature, dropGuard, groundAhead, partingBlow, throws } from './behaviours.ts';

const SOAKED_DAMAGE = 150;
const EEL_IN_WATER = 400;
const JET_TILES = 7;
const CRACKED_TICKS = 60;
const SWIPE = swing('claw', { reach: tiles(3.4), angle: 70, turn: -80 });
/** As knockback, `most` carries about four tiles. A nearer catch is reeled less, to end before the gaff. */
const REEL = { most: 360, per: 14 };

const isHerosBlow = (met: Clash | undefined): boolean =>
  met?.other !== undefined && isHero(met.other) && met.hit.tags.includes('blow');

/** Lives on lightning, and hurts the wet more. A weapon that carries lightning is still a weapon. */
const ELECTRIC: Pick<EnemyDefinition, 'immuneTo' | 'modifiers'> = {
  immuneTo: ['shocked'],
  modifiers: [
    times('damageTaken', 0, (self, met) => hitIs('shock')(self, met) && !isHerosBlow(met)),
    times('damageDealt', SOAKED_DAMAGE, otherHas('wet')),
  ],
};

export const drowned = creature({
  name: 'drowned man',
  sound: 'ooze',
  rank: 'heavy',
  description: 'Steps back to spew a flood, wades in with a swipe, and falls on you late.',
  answer: 'Jump the jet, keep out of the swipe, and dash through the fall.',
  letter: 'D',
  synonyms: 'zombie mummy',
  look: {
    colour: 0x9cd8c0,
    accents: { "~',": 0x70b8ff, oOx: 0xf0ffe0 },
    small: String.raw`│~D,│~D'│(D)│~D=│~d,│`,
    large: String.raw`
      │ ~(oo) │ ~(oo) │~(OO ) │ ~(oO==│ ~(xx) │
      │ '/%%\,│ ,<%%|'│ (%%%%)│ _/%%> │ '\%%\ │`,
  },
  hp: 270,
  damage: 14,
  gold: 4,
  speed: 50,
  moves: 'chases',
  agility: { rise: 3, gap: 3, climbs: true },
  knockbackTaken: 50,
  on: { hit: inflicts('wet') },
  action: action({
    range: tiles(JET_TILES - 1),
    windup: 48,
    rest: 75,
    step: -180,
    attack: [
      stab('jet', { reach: tiles(JET_TILES + 1), radius: tiles(0.35), knockback: 0, scale: 70 }),
    ],
    perform(world, self) {
      for (const cell of groundAhead(world, self, JET_TILES)) coverTile(world, cell, 'puddle');
    },
    followUps: [
      { windup: 28, step: 320, attack: [SWIPE], perform: undefined },
      { windup: 58, attack: [lunge({ speed: 280, ticks: 18, scale: 130 })], perform: undefined },
    ],
  }),
  fallback: throws('orb', { scale: 70 }),
});

export const eel = creature({
  ...ELECTRIC,
  name: 'eel',
  sound: 'ooze',
  rank: 'specialist',
  description:
    'Slippery until it has sparked twice, it charges its water when hit, and dies in a spark.',
  answer: 'Lure it onto dry land, wait out both sparks, and jump as it dies.',
  letter: 'l',
  synonyms: 'fish shark',
  look: {
    colour: 0x70c8ff,
    accents: { 'oOxz*': 0xfff070 },
    light: { colour: 0xc0d0ff, radius: 2, intensity: 1 },
    small: String.raw`│~-o>│-~o>│zzO>│*zO*│~~x>│`,
    large: String.raw`
      │ _   (o>│   _ (o>│ z z (O<│*\z/*(O<│     (x>│
      │/ \__/  │\_/ \/  │/z\z_/  │/z\z_/* │~-._./  │`,
  },
  hp: 70,
  damage: 10,
  gold: 2,
  halfWidth: tiles(0.5),
  speed: 50,
  moves: 'chases',
  agility: { rise: 3, gap: 3, climbs: false },
  guard: { front: 40, back: 40 },
  modifiers: [
    ...ELECTRIC.modifiers,
    times('runSpeed', EEL_IN_WATER, (self) => hasEffect(self, 'wet')),
  ],
  on: {
    hurt({ world, self, hit }) {
      if (hit.tags.includes('blow')) touchTilesUnder(world, self, 'shock');
    },
    die: partingBlow(
      action({
        range: 0,
        hurtsAll: false,
        windup: 36,
        attack: bothWays(shot('orb', { speed: 240, ticks: 42, pierces: true, scale: 60 })),
      }),
    ),
  },
  action: action({
    range: tiles(2.6),
    band: tiles(2),
    windup: 34,
    rest: 45,
    hurtsAll: true,
    attack: [burst(tiles(2.4), { element: 'shock', ticks: 10, scale: 70 })],
    followUps: [{ windup: 22 }],
  }),
});

export const jelly = creature({
  ...ELECTRIC,
  name: 'storm jelly',
  sound: 'ooze',
  rank: 'fodder',
  description: 'Floats, and lets go a fan of slow sparks that hurt the wet more.',
  answer: 'Slip between the sparks, or pogo off one to reach it.',
  letter: 'J',
  look: {
    colour: 0xd8b0ff,
    accents: { 'z*oOx': 0xfff070 },
    light: { colour: 0xb090ff, radius: 4, intensity: 1.4, flicker: 0.3 },
    small: String.raw`│(m)│(n)│zMz│*M*│(x)│`,
    large: String.raw`
      │ /o"o\ │ (o"o) │z/O"O\z│*(O"O)*│ /x"x\ │
      │ )(|)( │ ()|() │ z)|(z │ //|\\ │ ,;|;, │`,
  },
  hp: 60,
  damage: 14,
  gold: 2,
  halfWidth: tiles(0.5),
  speed: 30,
  moves: 'flies',
  knockbackTaken: 150,
  action: action({
    range: tiles(8),
    band: tiles(5),
    windup: 56,
    rest: 64,
    aim: 'free',
    attack: [-40, 0, 40].map((angle) =>
      shot('orb', { angle, element: 'shock', speed: 120, ticks: 80 }),
    ),
  }),
});

export const crab = creature({
  name: 'crab',
  sound: 'shell',
  rank: 'heavy',
  description: 'Its shell turns blows from either side, and it snaps twice and then overhead.',
  answer: 'Pogo on it to crack the shell open, and be gone before the third snap.',
  letter: 'c',
  look: {
    colour: 0xff8868,
    accents: { 'oOx"': 0xfff0c0, '[]': 0xffc890 },
    armour: '[]',
    small: String.raw`│["]<│["]=│V["V│<"">│[x],│`,
    large: String.raw`
      │(\ oo /)│(| oo |)│\/ OO \/│   OO   │(, xx ,)│
      │ /[##]\ │ <[##]> │ \[##]/ │>=[##]=<│ ,[##], │`,
  },
  hp: 240,
  damage: 13,
  gold: 4,
  halfWidth: tiles(0.5),
  speed: 65,
  moves: 'chases',
  knockbackTaken: 40,
  guard: { front: 15, back: 15 },
  on: {
    hurt({ self, hit }) {
      if (hit.tags.includes('overhead')) dropGuard(self, CRACKED_TICKS);
    },
    afflicted({ self, status }) {
      if (status === 'shocked') dropGuard(self, CRACKED_TICKS);
    },
  },
  action: action({
    range: tiles(2.8),
    band: tiles(3),
    windup: 32,
    rest: 60,
    attack: bothWays(stab('claw', { reach: tiles(2.8), radius: tiles(0.3), ticks: 8, scale: 75 })),
    followUps: [
      { windup: 20, step: 200 },
      {
        windup: 46,
        step: 200,
        attack: [
          swing('claw', { reach: tiles(3.2), turn: 180, ticks: 16, scale: 125 }),
          stab('jet', { angle: 90, reach: tiles(5), radius: tiles(0.5), ticks: 16, scale: 125 }),
        ],
      },
    ],
  }),
  fallback: throws('orb', { scale: 70 }),
});

export const angler = creature({
  name: 'angler',
  rank: 'specialist',
  description: 'Casts a hook that reels you through whatever lies between, and onto its gaff.',
  answer: 'Get off the line, and close in once the gaff has swung.',
  letter: 'A',
  look: {
    colour: 0xe8d070,
    accents: { 'J?': 0xe0f0ff, oOx: 0xfff8e0 },
    small: String.raw`│ R/J│ R/j│J\R │ R--│ r,j│`,
    large: String.raw`
      │ _A_ /|│ _A_ /|│J\ _A_ │ _A_   │ _A_ , │
      │ (o)/ J│ <o)/ j│  \(O) │ (O)---│ (x)/ j│`,
  },
  hp: 90,
  damage: 12,
  gold: 3,
  speed: 55,
  moves: 'keepsAway',
  agility: { rise: 3, gap: 4, climbs: true },
  on: {
    hit({ self, other, hit }) {
      const speed = Math.min(REEL.most, divide(Math.abs(other.x - self.x), REEL.per));
      if (hit.tags.includes('shot')) other.push = whole(-hit.direction * speed);
    },
  },
  action: action({
    range: tiles(11),
    band: tiles(5),
    windup: 34,
    rest: 65,
    aim: 'free',
    attack: [shot('spear', { reach: tiles(0.5), speed: 380, ticks: 30, knockback: 0 })],
    followUps: [{ windup: 42, aim: 'level', attack: [SWIPE] }],
  }),
  fallback: throws('spear', { knockback: 0 }),
});
