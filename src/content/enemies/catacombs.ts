// The first zone teaches the basics: wait for the swing, jump the shot, look up.

import { tiles } from '../../core/units.ts';
import { action, enemy } from '../../engine/actors/enemy-definition.ts';
import { burst, lunge, shot, swing } from '../../engine/combat/strike.ts';
import { splitInto } from './behaviours.ts';

export const skeleton = enemy({
  name: 'skeleton',
  description: 'Walks up and raises its blade; step back from the swing, then strike.',
  letter: 's',
  sprite: 'S,',
  poised: 'S/',
  colour: 230,
  hp: 30,
  damage: 10,
  gold: 2,
  speed: 60,
  moves: 'chases',
  action: action({
    range: tiles(2.4),
    attack: [swing('claw', { reach: tiles(2.2), angle: 50, turn: -70, ticks: 10 })],
  }),
});

export const slime = enemy({
  name: 'slime',
  description: 'Hops onto you, and splits in two when it dies.',
  letter: 'j',
  sprite: '(o)',
  poised: '<o>',
  colour: 77,
  hp: 30,
  damage: 10,
  gold: 2,
  halfWidth: tiles(0.5),
  speed: 35,
  moves: 'chases',
  on: { die: splitInto('slimelet') },
  action: action({ range: tiles(3.5), windup: 36, attack: [lunge({ fall: 14, ticks: 26 })] }),
});

export const slimelet = enemy({
  name: 'slimelet',
  description: 'Half a slime: quicker, weaker, and too small to split again.',
  letter: 'o',
  sprite: 'o',
  poised: 'O',
  colour: 120,
  hp: 15,
  damage: 8,
  halfWidth: tiles(0.3),
  speed: 55,
  moves: 'chases',
  knockbackTaken: 130,
  action: action({
    range: tiles(2.5),
    rest: 50,
    attack: [lunge({ fall: 14, ticks: 20, radius: tiles(0.3) })],
  }),
});

export const urchin = enemy({
  name: 'urchin',
  description: 'Paces its ledge and bristles all round; jump it, or shoot it from afar.',
  letter: 'u',
  sprite: '{:}',
  poised: '{*}',
  colour: 180,
  hp: 40,
  damage: 14,
  gold: 2,
  halfWidth: tiles(0.5),
  speed: 45,
  moves: 'patrols',
  knockbackTaken: 40,
  action: action({
    range: tiles(2.8),
    band: tiles(2),
    windup: 30,
    rest: 25,
    attack: [burst(tiles(1.9), { ticks: 16 })],
  }),
});

export const archer = enemy({
  name: 'archer',
  description: 'Keeps its distance and shoots level; jump the arrow and close in.',
  letter: 'a',
  sprite: 'A)',
  poised: 'A}>',
  colour: 215,
  hp: 30,
  damage: 12,
  gold: 3,
  speed: 55,
  moves: 'keepsAway',
  action: action({
    range: tiles(11),
    windup: 36,
    rest: 55,
    attack: [shot('arrow', { reach: tiles(0.5), speed: 270, ticks: 55 })],
  }),
});

export const bat = enemy({
  name: 'bat',
  description: 'Hovers out of reach, then dives in a straight line; hit it as it rests.',
  letter: 'b',
  sprite: '\\v/',
  poised: '/V\\',
  colour: 141,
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
