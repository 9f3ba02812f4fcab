// The last zone asks for choices: which to kill first, and where to stand meanwhile.
import { tiles } from '../../core/units.ts';
import { define, trick } from '../../engine/actors/enemy-definition.ts';
import { burst, shot, stab } from '../../engine/combat/strike.ts';

export const bomber = define({
  name: 'bomber',
  description: 'Runs up and lights its fuse; get clear, and let the blast take its friends.',
  letter: 'k',
  sprite: "Q'",
  poised: '*Q*',
  colour: 208,
  hp: 110,
  damage: 30,
  gold: 2,
  speed: 115,
  moves: 'chases',
  lightness: 140,
  trick: trick({
    range: tiles(2.4),
    band: tiles(1.5),
    windup: 36,
    explodes: true,
    attack: [burst(tiles(3), { ticks: 14 })],
  }),
});

export const summoner = define({
  name: 'summoner',
  description: 'Raises skeletons, which fall when it does; go for it first.',
  letter: 'n',
  sprite: 'N|',
  poised: '\\N/',
  colour: 177,
  hp: 140,
  gold: 3,
  speed: 65,
  moves: 'keepsAway',
  trick: trick({
    range: tiles(11),
    band: tiles(5),
    windup: 45,
    rest: 70,
    summons: { type: 'skeleton', most: 3 },
  }),
});

export const turret = define({
  name: 'turret',
  description: 'Fires three bolts at where you stood; get behind a wall, or off the line.',
  letter: 'y',
  sprite: '[T]',
  poised: '[!]',
  colour: 250,
  hp: 120,
  damage: 20,
  gold: 2,
  halfWidth: tiles(0.5),
  lightness: 0,
  trick: trick({
    range: tiles(12),
    band: tiles(5),
    rest: 45,
    aim: 'free',
    attack: [0, 8, 16].map((at) => shot('orb', { at, speed: 280, ticks: 50 })),
  }),
});

export const healer = define({
  name: 'healer',
  description: 'Hangs back and mends the others; chase it down, or outpace its prayers.',
  letter: 'h',
  sprite: 'h+',
  poised: '+h+',
  colour: 159,
  hp: 120,
  gold: 2,
  speed: 80,
  moves: 'keepsAway',
  trick: trick({ range: tiles(12), band: tiles(5), windup: 30, rest: 30, heals: 25 }),
});

export const wraith = define({
  name: 'wraith',
  description: 'Drifts overhead and calls fire up from under you; never stand still.',
  letter: 'w',
  sprite: '~W~',
  poised: '^W^',
  colour: 219,
  hp: 130,
  damage: 28,
  gold: 2,
  halfWidth: tiles(0.5),
  speed: 40,
  moves: 'flies',
  trick: trick({
    range: tiles(9),
    band: tiles(5),
    windup: 36,
    rest: 35,
    attack: [stab('flame', { anchor: 'floor', reach: tiles(6), radius: tiles(1.2), ticks: 24 })],
  }),
});
