// The Rime asks for sure footing: some of its creatures slow you, and the others break what is slow.

import { cellOf, facingOf, tiles } from '../../core/units.ts';
import { action } from '../../engine/actors/enemy-definition.ts';
import { beginAction } from '../../engine/actors/enemy-turn.ts';
import { isHero } from '../../engine/actors/hero.ts';
import { SIGHT, shake } from '../../engine/actors/senses.ts';
import type { Strike } from '../../engine/combat/strike.ts';
import { lunge, shot, swing } from '../../engine/combat/strike.ts';
import { hitIs, times } from '../../engine/effects/modifiers.ts';
import { inflicts, otherHas } from '../statuses/behaviours.ts';
import { loosenIcicles } from '../zones/behaviours.ts';
import {
  bothWays,
  creature,
  dismissServants,
  groundAhead,
  isBusy,
  servantsOf,
  summon,
  throws,
  WEAK_TO_FIRE,
} from './behaviours.ts';

const BRITTLE_DAMAGE = 150;
const QUAKE_TILES = 7;
/** As knockback, `push` carries about `tiles`. */
const SPRING = { push: 300, rise: 180, tiles: 3 };
const MIRRORED_DAMAGE = 25;
const MOST_SERVANTS = 3;

export const wolf = creature({
  name: 'wolf',
  rank: 'specialist',
  description: 'Springs back from a blade, and pounces; hit it as it crouches, or corner it.',
  letter: 'f',
  synonyms: 'cerberus hound dog rat',
  look: {
    colour: 0xd8d0c0,
    accents: { 'oOx"': 0xffc840 },
    small: String.raw`│\m^>│-n^>│_m">│==">│,mx>│`,
    large: String.raw`
      │\____/o\_│~____/o\_│\__      │-.___/O\<│ ____/x\_│
      │ /|  |\  │ <\  />  │ <<\_/O\<│=/     \=│/ \\ //  │`,
  },
  hp: 90,
  damage: 24,
  gold: 2,
  halfWidth: tiles(0.5),
  speed: 120,
  moves: 'chases',
  agility: { rise: 3, gap: 4, climbs: false },
  on: {
    hurt({ world, self, hit }) {
      const isLightBlade = hit.tags.includes('melee') && !hit.tags.includes('heavy');
      if (!isLightBlade || !self.grounded || isBusy(self)) return;
      const away = { ...self, facing: facingOf(hit.direction, self.facing) };
      if (groundAhead(world, away, SPRING.tiles).length < SPRING.tiles) return;
      Object.assign(self, { push: away.facing * SPRING.push, vy: SPRING.rise, rest: 0 });
    },
  },
  action: action({
    range: tiles(4.5),
    band: tiles(1.5),
    windup: 30,
    rest: 45,
    aim: 'free',
    attack: [lunge({ speed: 340, ticks: 18, radius: tiles(0.5) })],
  }),
});

export const wisp = creature({
  name: 'frost wisp',
  rank: 'fodder',
  description: 'Sweeps a ray outward that freezes on its second touch; dash under it.',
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
  description: 'Pounds out a wave that shatters the chilled, and brings the roof down; jump it.',
  letter: 'K',
  synonyms: 'cyclops ogre troll giant golem',
  look: {
    colour: 0xf4f0ff,
    accents: { 'oOx"': 0xff8870 },
    small: String.raw`│/YY\│(YY)│\YY/│_YY_│/yy\│`,
    large: String.raw`
      │ ,(o"o), │ ,(o"o), │m\(O"O)/m│  (O"O)  │ ,(x"x), │
      │m/(WWW)\m│m|<WWW>|m│  (WWW)  │mm/WWW\mm│m\(WWW)/m│`,
  },
  hp: 190,
  damage: 30,
  gold: 3,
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
    windup: 40,
    rest: 55,
    attack: bothWays(
      shot('wave', { speed: 220, ticks: 30, radius: tiles(0.4), pierces: true, heavy: true }),
    ),
  }),
  fallback: throws('orb', { radius: tiles(0.7), heavy: true, scale: 75 }),
});

export const owl = creature({
  name: 'snow owl',
  rank: 'specialist',
  description: 'Screeches, and ice falls on you and to each side; take one step, into a gap.',
  letter: '0',
  look: {
    colour: 0xf0e0c0,
    accents: { oOx: 0xffb830 },
    small: String.raw`│{oo}│/oo}│{OO}│\OO/│{xx}│`,
    large: String.raw`
      │ /{ovo}\ │__{ovo}__│\\{OvO}//│=={OVO}==│ ,{xvx}, │
      │/ (:::) \│  (:::)  │  (:::)  │  (:::)  │/ (:::) \│`,
  },
  hp: 100,
  damage: 24,
  gold: 2,
  halfWidth: tiles(0.5),
  speed: 45,
  moves: 'flies',
  immuneTo: ['chilled'],
  action: action({
    range: tiles(10),
    band: tiles(5),
    windup: 36,
    rest: 70,
    attack: [-6, -3, 0, 3, 6].map((across) =>
      shot('spear', {
        element: 'frost',
        anchor: 'ceiling',
        dx: tiles(across),
        speed: 400,
        ticks: 40,
        radius: tiles(0.3),
      }),
    ),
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
  rank: 'heavy',
  description: 'Shots glance off its ice, and it answers each with shards; take a blade to it.',
  letter: 'm',
  look: {
    colour: 0xb8c0ff,
    accents: { '<>': 0xe8ffff, '+*': 0xfff0a0 },
    small: String.raw`│<M>/│<M>,│\<M>│<M>-│<m>.│`,
    large: String.raw`
      │  /+\ /│  /+\ /│\_/*\  │  /+\__│  /x\ ,│
      │ <|M|> │ <|M/> │ <|M|> │_<|M|> │ <\M\> │`,
  },
  hp: 140,
  damage: 28,
  gold: 3,
  speed: 55,
  moves: 'chases',
  agility: { rise: 1, gap: 2, climbs: true },
  knockbackTaken: 60,
  immuneTo: ['chilled'],
  modifiers: [times('damageTaken', MIRRORED_DAMAGE, hitIs('shot'))],
  on: {
    hurt({ world, self, hit, other }) {
      if (self.hp === 0 || !other || !isHero(other) || !hit.tags.includes('shot')) return;
      if (isBusy(self) || !self.sees) return;
      self.facing = facingOf(other.x - self.x, self.facing);
      beginAction(world, self, SHARDS);
    },
  },
  action: action({
    range: tiles(3),
    windup: 32,
    rest: 35,
    attack: [swing('claw', { reach: tiles(3.2), angle: 100, turn: -115, ticks: 12 })],
  }),
  fallback: SHARDS,
});

export const summoner = creature({
  name: 'summoner',
  rank: 'specialist',
  description: 'Raises skeletons, which fall when it does; go for it first.',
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
  gold: 3,
  speed: 65,
  moves: 'keepsAway',
  agility: { rise: 3, gap: 4, climbs: true },
  action: action({
    range: tiles(11),
    band: tiles(5),
    windup: 45,
    rest: 70,
    isUseful: (world, self) => servantsOf(world, self).length < MOST_SERVANTS,
  }),
  on: { act: summon('skeleton'), die: dismissServants },
});
