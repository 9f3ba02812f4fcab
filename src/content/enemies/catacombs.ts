// The first zone teaches the basics: wait for the swing, jump the shot, look up.

import { tiles } from '../../core/units.ts';
import { action } from '../../engine/actors/enemy-definition.ts';
import { burst, lunge, shot, stab, swing } from '../../engine/combat/strike.ts';
import { creature, splitInto, throws } from './behaviours.ts';

export const skeleton = creature({
  name: 'skeleton',
  sound: 'bone',
  rank: 'fodder',
  description: 'Walks up and raises its blade.',
  answer: 'Step back from the swing, and then strike.',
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
  sound: 'ooze',
  rank: 'fodder',
  description: 'Gathers itself, hops onto you, and splits in two when it dies.',
  answer: 'Walk under the hop, or knock it into something before it splits.',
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
  action: action({ range: tiles(3.5), windup: 46, attack: [lunge({ fall: 14, ticks: 26 })] }),
});

export const slimelet = creature({
  name: 'slimelet',
  sound: 'ooze',
  rank: 'fodder',
  description: 'Half a slime: quicker, weaker, and too small to split again.',
  answer: 'One sweep of a sword catches both.',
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
  sound: 'shell',
  rank: 'heavy',
  description: 'Bristles twice, the second time further, and after a wait rolls at you.',
  answer: 'Stay out until it has bristled twice, and pogo off it as it rolls.',
  letter: 'u',
  synonyms: 'snail hedgehog beetle turtle koopa',
  look: {
    colour: 0xf0a878,
    accents: { oOx: 0xffe9a0 },
    small: String.raw`│*oo*│+oo+│>oo<│*OO*│*xx*│`,
    large: String.raw`
      │ \\|// │ \|||/ │ ,,,,, │\\\|///│ /\|/, │
      │-(o.o)-│=(o.o)=│ (>.<) │=(O.O)=│-(x.x)-│`,
  },
  hp: 90,
  damage: 12,
  gold: 4,
  halfWidth: tiles(0.5),
  speed: 45,
  moves: 'patrols',
  knockbackTaken: 40,
  fallback: throws('arrow', { scale: 70 }),
  action: action({
    range: tiles(4),
    band: tiles(2),
    windup: 34,
    rest: 80,
    hurtsAll: true,
    attack: [burst(tiles(1.7))],
    followUps: [
      { windup: 24, attack: [burst(tiles(2.8), { scale: 70 })] },
      { windup: 52, attack: [lunge({ speed: 220, ticks: 28 })] },
    ],
  }),
});

export const archer = creature({
  name: 'archer',
  sound: 'bone',
  rank: 'specialist',
  description: 'Backs away, jumps your shots, and looses two level arrows.',
  answer: 'Clear both arrows with one dash-jump, and land on it.',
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
  damage: 10,
  gold: 3,
  speed: 55,
  moves: 'keepsAway',
  agility: { rise: 3, gap: 4, climbs: true },
  isNimble: true,
  fallback: throws('arrow', {}),
  action: action({
    range: tiles(11),
    windup: 34,
    rest: 80,
    step: -200,
    attack: [shot('arrow', { reach: tiles(0.5), speed: 270, ticks: 55 })],
    followUps: [{ windup: 20 }],
  }),
});

export const bat = creature({
  name: 'bat',
  rank: 'fodder',
  description: 'Hovers out of reach, and then dives in a straight line.',
  answer: 'Step off the line, and hit it as it rests.',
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

export const guard = creature({
  name: 'guard',
  sound: 'iron',
  rank: 'heavy',
  description: 'Behind a shield, it thrusts, thrusts again, and brings the spear down late.',
  answer: 'It cannot turn in mid-string: dash through it, or pogo over the shield.',
  letter: 'g',
  synonyms: 'knight soldier robot',
  look: {
    colour: 0x8fb8f0,
    accents: { ']': 0xffd870 },
    armour: ']',
    small: String.raw`│|G]│|G]│-G]│ G]│,g]│`,
    large: String.raw`
      │ |(=)] │ |(=)] │--(=)] │  (=)] │\(x) ] │
      │ |/H\] │ |<H|] │  /H\] │ _/H>] │ \\H\] │`,
  },
  hp: 90,
  damage: 12,
  gold: 4,
  speed: 45,
  moves: 'chases',
  agility: { rise: 1, gap: 2, climbs: true },
  fallback: throws('spear', { scale: 70 }),
  knockbackTaken: 50,
  turnTicks: 45,
  guard: { front: 0, back: 35 },
  action: action({
    range: tiles(3.4),
    windup: 40,
    rest: 45,
    attack: [stab('spear', { reach: tiles(3.8), scale: 70 })],
    followUps: [
      { windup: 22, step: 200 },
      {
        windup: 54,
        step: 200,
        attack: [swing('spear', { reach: tiles(3.6), angle: 100, turn: -105, scale: 130 })],
      },
    ],
  }),
});
