// The first zone teaches the basics: wait for the swing, jump the shot, look up.

import { tiles } from '../../core/units.ts';
import { action } from '../../engine/actors/enemy-definition.ts';
import { burst, lunge, shot, swing } from '../../engine/combat/strike.ts';
import { creature, splitInto, throws } from './behaviours.ts';

export const skeleton = creature({
  name: 'skeleton',
  rank: 'fodder',
  description: 'Walks up and raises its blade; step back from the swing, then strike.',
  letter: 's',
  synonyms: 'goblin orc bandit',
  look: {
    colour: 0xe6d29a,
    accents: { '+': 0xb98a52 },
    small: String.raw`│ S/│ S,│\S │ S-│ s.│`,
    large: String.raw`
      │  (") /│  (") /│\_(")  │  (")__│ (x) , │
      │  /#\+ │  <#|+ │  /#\  │ _/#>  │  \#\+ │`,
  },
  hp: 30,
  damage: 10,
  gold: 2,
  speed: 60,
  moves: 'chases',
  agility: { rise: 3, gap: 4, climbs: true },
  action: action({
    range: tiles(2.4),
    attack: [swing('claw', { reach: tiles(2.2), angle: 50, turn: -70, ticks: 10 })],
  }),
});

export const slime = creature({
  name: 'slime',
  rank: 'fodder',
  description: 'Hops onto you, and splits in two when it dies.',
  letter: 'j',
  synonyms: 'blob goomba worm',
  look: {
    colour: 0x62e05a,
    accents: { oOx: 0xe8ff9a },
    small: String.raw`│(oo)│(oo)│<oo>│(OO)│(xx)│`,
    large: String.raw`
      │ .---. │  .-.  │  ___  │ /O O\ │ .~-~. │
      │(_o_o_)│ (o_o) │<_o_o_>│ \___/ │(_x_x_)│`,
  },
  hp: 30,
  damage: 10,
  gold: 2,
  halfWidth: tiles(0.5),
  speed: 35,
  moves: 'chases',
  agility: { rise: 3, gap: 3, climbs: false },
  on: { die: splitInto('slimelet') },
  action: action({ range: tiles(3.5), windup: 36, attack: [lunge({ fall: 14, ticks: 26 })] }),
});

export const slimelet = creature({
  name: 'slimelet',
  rank: 'fodder',
  description: 'Half a slime: quicker, weaker, and too small to split again.',
  letter: 'o',
  look: {
    colour: 0x96f28a,
    small: String.raw`│oo│oo│><│OO│xx│`,
    large: String.raw`
      │  _  │ (") │     │ (") │  ~  │
      │ (") │  ~  │<_"_>│ ' ' │ (x) │`,
  },
  hp: 15,
  damage: 8,
  halfWidth: tiles(0.3),
  speed: 55,
  moves: 'chases',
  agility: { rise: 3, gap: 3, climbs: false },
  knockbackTaken: 130,
  action: action({
    range: tiles(2.5),
    rest: 50,
    attack: [lunge({ fall: 14, ticks: 20, radius: tiles(0.3) })],
  }),
});

export const urchin = creature({
  name: 'urchin',
  rank: 'heavy',
  description:
    'Paces its ledge, lobs quills and bristles all round; jump it, or shoot it from afar.',
  letter: 'u',
  synonyms: 'snail hedgehog beetle',
  look: {
    colour: 0xf0a878,
    accents: { oOx: 0xffe9a0 },
    small: String.raw`│*oo*│+oo+│>oo<│*OO*│*xx*│`,
    large: String.raw`
      │ \\|// │ \|||/ │ ,,,,, │\\\|///│ /\|/, │
      │-(o.o)-│=(o.o)=│ (>.<) │=(O.O)=│-(x.x)-│`,
  },
  hp: 40,
  damage: 14,
  gold: 2,
  halfWidth: tiles(0.5),
  speed: 45,
  moves: 'patrols',
  knockbackTaken: 40,
  fallback: { ...throws('arrow', {}), range: tiles(5), windup: 50 },
  action: action({
    range: tiles(2.8),
    band: tiles(2),
    windup: 30,
    rest: 25,
    hurtsAll: true,
    attack: [burst(tiles(1.9), { ticks: 16 })],
  }),
});

const ARROW = shot('arrow', { reach: tiles(0.5), speed: 270, ticks: 55 });

export const archer = creature({
  name: 'archer',
  rank: 'specialist',
  description: 'Keeps its distance and shoots level; jump the arrow and close in.',
  letter: 'a',
  synonyms: 'ranged shooter shooting bowman gunner sniper centaur',
  look: {
    colour: 0xffaa55,
    accents: { o: 0xffe9a0 },
    small: String.raw`│ A)│ A)│ A}│ A|│ a)│`,
    large: String.raw`
      │  (o> \│  (o> \│ <(o>-}│  (o> |│ (x>  \│
      │  /A\-/│  <A|-/│  /A\ /│ _/A\-|│  \A\ /│`,
  },
  hp: 30,
  damage: 12,
  gold: 3,
  speed: 55,
  moves: 'keepsAway',
  agility: { rise: 3, gap: 4, climbs: true },
  fallback: action({
    range: tiles(11),
    band: tiles(5),
    windup: 44,
    rest: 70,
    aim: 'free',
    // The second arrow drops over the lip of a ledge.
    attack: [ARROW, shot('arrow', { fall: 12, ticks: 44 })],
  }),
  action: action({
    range: tiles(11),
    windup: 36,
    rest: 55,
    attack: [ARROW],
  }),
});

export const bat = creature({
  name: 'bat',
  rank: 'fodder',
  description: 'Hovers out of reach, then dives in a straight line; hit it as it rests.',
  letter: 'b',
  synonyms: 'fly flying flyer flier harpy bird bee wasp crow eagle gargoyle',
  look: {
    colour: 0xc08cff,
    accents: { oOx: 0xff8ac8 },
    small: String.raw`│\v/│/v\│^V^│>V<│~v~│`,
    large: String.raw`
      │/\o.o/\│__o.o__│\\O.O//│ \\\_  │,_x.x_,│
      │  'v'  │\/'v'\/│  \V/  │  \OO> │ / v \ │`,
  },
  hp: 15,
  damage: 8,
  gold: 2,
  halfWidth: tiles(0.5),
  speed: 55,
  moves: 'flies',
  action: action({
    range: tiles(5),
    band: tiles(4),
    rest: 55,
    aim: 'free',
    attack: [lunge({ speed: 240, ticks: 26 })],
  }),
});
