// The last zone asks for choices: which to kill first, and where to stand meanwhile.

import { tiles } from '../../core/units.ts';
import { action } from '../../engine/actors/enemy-definition.ts';
import { burst, shot, stab } from '../../engine/combat/strike.ts';
import {
  creature,
  dismissServants,
  healsAllies,
  selfDestruct,
  servantsOf,
  summon,
} from './behaviours.ts';

const MOST_SERVANTS = 3;

export const bomber = creature({
  name: 'bomber',
  description: 'Runs up and lights its fuse; get clear, and let the blast take its friends.',
  letter: 'k',
  look: {
    colour: 0xff8c3a,
    accents: { '*': 0xfff060 },
    light: { colour: 0xff9a40, radius: 3, intensity: 1.2 },
    small: String.raw`│*(")│+(")│*(!)│*(O)│.(x)│`,
    large: String.raw`
      │*~(oo) │*-(oo) │**(OO)*│*\(OO)/│.~(xx) │
      │  /  \ │   ><  │  <  > │  /**\ │  \  \ │`,
  },
  hp: 110,
  damage: 20,
  gold: 2,
  speed: 115,
  moves: 'chases',
  agility: { rise: 3, gap: 4, climbs: true },
  knockbackTaken: 140,
  action: action({
    range: tiles(2.4),
    band: tiles(1.5),
    windup: 36,
    hurtsAll: true,
    perform: selfDestruct,
    attack: [burst(tiles(3), { ticks: 14, heavy: true, element: 'fire' })],
  }),
});

export const summoner = creature({
  name: 'summoner',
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

export const turret = creature({
  name: 'turret',
  description: 'Fires three bolts at where you stood; get behind a wall, or off the line.',
  letter: 'y',
  look: {
    colour: 0xaab8c8,
    accents: { 'oO!': 0xff6a4a },
    small: String.raw`│[o=│[o=│[!=│[O-│[x=│`,
    large: String.raw`
      │ [(o)==│ [(o)==│ [(!)==│[(O)=- │ [(x)=,│
      │ /###\ │ /###\ │ /###\ │ /###\ │ /#%#\ │`,
  },
  hp: 120,
  damage: 20,
  gold: 2,
  halfWidth: tiles(0.5),
  knockbackTaken: 0,
  action: action({
    range: tiles(12),
    band: tiles(5),
    rest: 45,
    aim: 'free',
    attack: [0, 8, 16].map((at) => shot('orb', { at, element: 'shock', speed: 280, ticks: 50 })),
  }),
});

export const healer = creature({
  name: 'healer',
  description: 'Hangs back and mends the others; chase it down, or outpace its prayers.',
  letter: 'h',
  look: {
    colour: 0x8ce8f0,
    accents: { '+': 0x9aff9a },
    small: String.raw`│ H+│ H+│+H+│\H/│ h,│`,
    large: String.raw`
      │  (") +│  (") +│+\(")/+│ _(")_+│ (x)  ,│
      │  /+\_|│  /+/_|│  /+\  │+ /+\  │  /+\_/│`,
  },
  hp: 120,
  gold: 2,
  speed: 80,
  moves: 'keepsAway',
  agility: { rise: 3, gap: 4, climbs: true },
  needsCompany: true,
  action: action({
    range: tiles(12),
    band: tiles(5),
    windup: 30,
    rest: 30,
    ...healsAllies(25, tiles(9)),
  }),
});

export const wraith = creature({
  name: 'wraith',
  description: 'Drifts overhead and calls fire up from under you; never stand still.',
  letter: 'w',
  look: {
    colour: 0xff9ce0,
    accents: { oOx: 0xfff060 },
    light: { colour: 0xff70c8, radius: 4, intensity: 1.2 },
    small: String.raw`│/"\│("(│\"/│^"^│/x\│`,
    large: String.raw`
      │ /o o\ │ /o o\ │\/O O\/│^/O O\^│ /x x\ │
      │ )vVv( │ (VvV) │ )vVv( │ /VVV\ │ ;'v'; │`,
  },
  hp: 130,
  damage: 14,
  gold: 2,
  halfWidth: tiles(0.5),
  speed: 40,
  moves: 'flies',
  immuneTo: ['burning'],
  action: action({
    range: tiles(9),
    band: tiles(5),
    windup: 36,
    rest: 35,
    hurtsAll: true,
    attack: [
      stab('flame', {
        element: 'fire',
        anchor: 'floor',
        reach: tiles(6),
        radius: tiles(1.2),
        ticks: 24,
      }),
    ],
  }),
});
