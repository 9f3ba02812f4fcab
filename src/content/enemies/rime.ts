// The Rime asks for sure footing: some of its creatures slow you, and the others break what is slow.

import { cellOf, tiles } from '../../core/units.ts';
import { action } from '../../engine/actors/enemy-definition.ts';
import { takeStep } from '../../engine/actors/footwork.ts';
import { SIGHT, shake } from '../../engine/actors/senses.ts';
import type { Strike } from '../../engine/combat/strike.ts';
import { lunge, shot, stab, swing } from '../../engine/combat/strike.ts';
import { times } from '../../engine/effects/modifiers.ts';
import { inflicts, otherHas } from '../statuses/behaviours.ts';
import { loosenIcicles } from '../zones/behaviours.ts';
import {
  bothWays,
  creature,
  dismissServants,
  isBusy,
  summon,
  throws,
  WEAK_TO_FIRE,
} from './behaviours.ts';

const BRITTLE_DAMAGE = 150;
const QUAKE_TILES = 7;
/** It does not spring with more than `panting` ticks of its pause to go, but it cuts a stagger short with one. */
const SPRING = { push: 300, rise: 180, panting: 25, recovery: 12 };
const MOST_SERVANTS = 3;

export const wolf = creature({
  name: 'wolf',
  rank: 'specialist',
  description: 'Jumps shots, rides a blow and springs back, and pounces there and back.',
  answer: 'Jump both pounces, and strike while it pants.',
  letter: 'f',
  synonyms: 'cerberus hound dog rat fox opossum',
  look: {
    colour: 0xd8d0c0,
    accents: { 'oOx"': 0xffc840 },
    small: String.raw`│\m^>│-n^>│_m">│==">│,mx>│`,
    large: String.raw`
      │\____/o\_│~____/o\_│\__      │-.___/O\<│ ____/x\_│
      │ /|  |\  │ <\  />  │ <<\_/O\<│=/     \=│/ \\ //  │`,
  },
  hp: 170,
  damage: 17,
  gold: 2,
  halfWidth: tiles(0.5),
  speed: 120,
  moves: 'chases',
  agility: { rise: 3, gap: 4, climbs: false },
  isNimble: true,
  guard: { front: 50, back: 50 },
  on: {
    hurt({ world, self, hit }) {
      const isFree =
        self.grounded && !isBusy(self) && (self.rest <= SPRING.panting || self.poise === 0);
      if (!isFree || !hit.tags.includes('melee')) return;
      takeStep(world.level, self, hit.direction * SPRING.push);
      self.vy = SPRING.rise;
      self.rest = self.poise > 0 ? 0 : Math.min(self.rest, SPRING.recovery);
    },
  },
  action: action({
    range: tiles(8),
    band: tiles(1.5),
    windup: 30,
    rest: 80,
    aim: 'free',
    attack: [lunge({ speed: 380, ticks: 22, radius: tiles(0.5) })],
    followUps: [{ windup: 26 }],
  }),
});

export const wisp = creature({
  name: 'frost wisp',
  sound: 'spirit',
  rank: 'fodder',
  description: 'Sweeps a ray outward that freezes on its second touch.',
  answer: 'Dash under the ray, and strike upward.',
  letter: 'i',
  look: {
    colour: 0x90f0ff,
    accents: { 'oOx"': 0xffffd0 },
    light: { colour: 0x70d0ff, radius: 5, intensity: 1.8 },
    small: String.raw`│-*-│+*+│>*<│=O=│.x.│`,
    large: String.raw`
      │ .\|/. │ '\|/' │>>\|/<<│**\|/**│  , ,  │
      │-<o.o>-│=<o.o>=│ <O.O> │ <O_O> │.<x.x>.│`,
  },
  hp: 80,
  damage: 18,
  gold: 2,
  speed: 60,
  moves: 'flies',
  immuneTo: ['chilled'],
  modifiers: [WEAK_TO_FIRE],
  // With the stack of the frost itself, that makes two a hit.
  on: { hit: inflicts('chilled') },
  action: action({
    range: tiles(5),
    band: tiles(4),
    windup: 36,
    rest: 45,
    aim: 'free',
    attack: [
      swing('spear', { element: 'frost', reach: tiles(6.5), angle: -25, turn: 50, ticks: 24 }),
    ],
  }),
});

export const yeti = creature({
  name: 'yeti',
  rank: 'heavy',
  description: 'Pounds out two waves that shatter the chilled and loosen the roof, and then leaps.',
  answer: 'Pogo over the waves, and run under the leap.',
  letter: 'K',
  synonyms: 'cyclops ogre troll giant golem snowman bear',
  look: {
    colour: 0xf4f0ff,
    accents: { 'oOx"': 0xff8870 },
    small: String.raw`│/YY\│(YY)│\YY/│_YY_│/yy\│`,
    large: String.raw`
      │ ,(o"o), │ ,(o"o), │m\(O"O)/m│  (O"O)  │ ,(x"x), │
      │m/(WWW)\m│m|<WWW>|m│  (WWW)  │mm/WWW\mm│m\(WWW)/m│`,
  },
  hp: 460,
  damage: 15,
  gold: 4,
  halfWidth: tiles(0.5),
  speed: 50,
  moves: 'chases',
  knockbackTaken: 25,
  immuneTo: ['chilled'],
  modifiers: [times('damageDealt', BRITTLE_DAMAGE, otherHas('chilled'))],
  on: {
    act({ world, self }) {
      if (self.usesFallback) return;
      shake(world, self, tiles(QUAKE_TILES));
      loosenIcicles(world, cellOf(self), QUAKE_TILES);
    },
  },
  action: action({
    range: tiles(5.5),
    windup: 60,
    rest: 80,
    attack: bothWays(
      shot('wave', { speed: 220, ticks: 30, radius: tiles(0.4), pierces: true, heavy: true }),
    ),
    followUps: [
      { windup: 36 },
      {
        windup: 56,
        attack: [lunge({ fall: 20, ticks: 32, radius: tiles(1.2), heavy: true, scale: 140 })],
      },
    ],
  }),
  fallback: throws('orb', { radius: tiles(0.7), heavy: true, scale: 75 }),
});

const icicles = (places: number[]): Strike[] =>
  places.map((across) =>
    shot('spear', {
      element: 'frost',
      anchor: 'ceiling',
      dx: tiles(across),
      speed: 400,
      ticks: 40,
      radius: tiles(0.3),
    }),
  );

export const owl = creature({
  name: 'snow owl',
  rank: 'specialist',
  description: 'Screeches, and ice falls all round you, and then on you and to each side.',
  answer: 'Stand quite still, then take one step into a gap, and it sinks within reach.',
  letter: '0',
  look: {
    colour: 0xf0e0c0,
    accents: { oOx: 0xffb830 },
    small: String.raw`│{oo}│/oo}│{OO}│\OO/│{xx}│`,
    large: String.raw`
      │ /{ovo}\ │__{ovo}__│\\{OvO}//│=={OVO}==│ ,{xvx}, │
      │/ (:::) \│  (:::)  │  (:::)  │  (:::)  │/ (:::) \│`,
  },
  hp: 120,
  damage: 20,
  gold: 2,
  halfWidth: tiles(0.5),
  speed: 45,
  moves: 'flies',
  altitude: tiles(4),
  immuneTo: ['chilled'],
  action: action({
    range: tiles(10),
    band: tiles(5),
    windup: 34,
    rest: 90,
    attack: icicles([-6, -4.5, -3, -1.5, 1.5, 3, 4.5, 6]),
    followUps: [{ windup: 44, attack: icicles([-6, -3, 0, 3, 6]) }],
  }),
});

const shard = (details: Partial<Strike>): Strike =>
  shot('arrow', { element: 'frost', ticks: 40, scale: 75, ...details });

const SHARDS = action({
  range: SIGHT.across,
  band: SIGHT.up,
  windup: 30,
  rest: 45,
  aim: 'free',
  attack: [
    ...[-12, 0, 12].map((angle) => shard({ angle, speed: 330 })),
    // This one drops over the lip of a ledge.
    shard({ fall: 14 }),
  ],
});

export const mirrorKnight = creature({
  name: 'mirror knight',
  sound: 'glass',
  rank: 'heavy',
  description:
    'Its mirror turns what comes from the front; it cuts twice, steps back, and thrusts late.',
  answer: 'Wait out the thrust, which leaves it open, or throw something at it.',
  letter: 'm',
  look: {
    colour: 0xb8c0ff,
    accents: { '<>': 0xe8ffff, '+*': 0xfff0a0 },
    armour: '>',
    small: String.raw`│<M>/│<M>,│\<M>│<M>-│<m>.│`,
    large: String.raw`
      │  /+\ /│  /+\ /│\_/*\  │  /+\__│  /x\ ,│
      │ <|M|> │ <|M/> │ <|M|> │_<|M|> │ <\M\> │`,
  },
  hp: 380,
  damage: 17,
  gold: 4,
  speed: 55,
  moves: 'chases',
  agility: { rise: 1, gap: 2, climbs: true },
  knockbackTaken: 40,
  immuneTo: ['chilled'],
  guard: { front: 0, back: 20 },
  action: action({
    range: tiles(3.4),
    band: tiles(2.5),
    windup: 30,
    rest: 75,
    attack: [swing('claw', { reach: tiles(3.4), angle: 100, turn: -115, scale: 70 })],
    followUps: [
      { windup: 18, step: 200 },
      { windup: 62, step: -260, attack: [stab('spear', { reach: tiles(6.5), scale: 140 })] },
    ],
  }),
  fallback: SHARDS,
});

export const summoner = creature({
  name: 'summoner',
  sound: 'bone',
  rank: 'specialist',
  description:
    'Hurls a skull, and raises a skeleton to hide behind; its servants fall when it does.',
  answer: 'Pogo across its servants, and go for it first.',
  letter: 'n',
  look: {
    colour: 0xd68cff,
    accents: { '*Y': 0x8affc8 },
    small: String.raw`│ NY│ NY│*N*│\N/│ n,│`,
    large: String.raw`
      │  /"\ Y│  /"\ Y│*\/"\/*│ _/"\_Y│ /x\  /│
      │ /___\|│ /__/ |│ /___\ │*/___\*│ /___\ │`,
  },
  hp: 140,
  damage: 16,
  gold: 3,
  speed: 65,
  moves: 'keepsAway',
  agility: { rise: 3, gap: 4, climbs: true },
  action: action({
    range: tiles(12),
    band: tiles(5),
    windup: 34,
    rest: 80,
    step: -200,
    aim: 'free',
    hurtsAll: false,
    attack: [shot('orb', { speed: 170, ticks: 80, radius: tiles(0.4) })],
  }),
  fallback: throws('orb', {}),
  on: { act: summon('skeleton', MOST_SERVANTS), die: dismissServants },
});
