// The Furnace asks for choices: which to kill first, and where to stand meanwhile.

import { tiles } from '../../core/units.ts';
import type { EnemyDefinition } from '../../engine/actors/enemy-definition.ts';
import { action } from '../../engine/actors/enemy-definition.ts';
import type { Strike } from '../../engine/combat/strike.ts';
import { burst, lunge, shot, stab, swing } from '../../engine/combat/strike.ts';
import { afflict } from '../../engine/effects/afflicting.ts';
import { hitIs, times } from '../../engine/effects/modifiers.ts';
import { isHeld } from '../../engine/effects/stats.ts';
import { inflicts } from '../statuses/behaviours.ts';
import { spillFire } from '../tiles/behaviours.ts';
import type { CreatureDetails } from './behaviours.ts';
import { bothWays, creature, groundAhead, healAllies, selfDestruct, throws } from './behaviours.ts';

const DART_TILES = 7;
const SAW = { tiles: 9, speed: 250, ticks: 36, hangs: 14 };

/** It has no blood to spill or poison, and a shock jams it. */
const machine = (details: CreatureDetails): EnemyDefinition =>
  creature({
    ...details,
    immuneTo: ['burning', 'poisoned', 'bleeding'],
    on: {
      ...details.on,
      afflicted({ world, self, status, isNew }) {
        if (status === 'shocked' && isNew && !isHeld(self)) afflict(world, self, 'stunned');
      },
    },
  });

export const bomber = creature({
  name: 'bomber',
  rank: 'fodder',
  description: 'Runs up and lights its fuse.',
  answer: 'Get clear, or knock it away, and let the blast take its friends.',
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

export const turret = machine({
  name: 'turret',
  sound: 'iron',
  rank: 'specialist',
  description: 'Behind a plate, it tracks you with four slugs, and then opens to cool.',
  answer: 'Get behind it, since it turns slowly, or jam it with a shock.',
  letter: 'y',
  synonyms: 'cannon',
  look: {
    colour: 0xaab8c8,
    accents: { 'oO!': 0xff6a4a },
    armour: '=',
    small: String.raw`│[o=│[o=│[!=│[O-│[x=│`,
    large: String.raw`
      │ [(o)==│ [(o)==│ [(!)==│[(O)=- │ [(x)=,│
      │ /###\ │ /###\ │ /###\ │ /###\ │ /#%#\ │`,
  },
  hp: 120,
  damage: 16,
  gold: 3,
  halfWidth: tiles(0.5),
  knockbackTaken: 0,
  turnTicks: 50,
  guard: { front: 0, back: 100 },
  action: action({
    range: tiles(12),
    band: tiles(5),
    windup: 30,
    rest: 100,
    aim: 'free',
    attack: [shot('orb', { speed: 280, ticks: 50 })],
    followUps: [{ windup: 24 }, { windup: 24 }, { windup: 24 }],
  }),
  fallback: throws('orb', {}),
});

export const healer = creature({
  name: 'healer',
  rank: 'specialist',
  description: 'Hangs back, and each prayer mends its friends and sends a ring along the ground.',
  answer: 'Dash-jump the ring and its friends, and kill it first.',
  letter: 'h',
  look: {
    colour: 0x8ce8f0,
    accents: { '+': 0x9aff9a },
    small: String.raw`│ H+│ H+│+H+│\H/│ h,│`,
    large: String.raw`
      │  (") +│  (") +│+\(")/+│ _(")_+│ (x)  ,│
      │  /+\_|│  /+/_|│  /+\  │+ /+\  │  /+\_/│`,
  },
  hp: 130,
  damage: 14,
  gold: 3,
  speed: 80,
  moves: 'keepsAway',
  agility: { rise: 3, gap: 4, climbs: true },
  needsCompany: true,
  isNimble: true,
  on: { act: healAllies(40, tiles(9)) },
  action: action({
    range: tiles(12),
    band: tiles(5),
    windup: 30,
    rest: 70,
    step: -240,
    hurtsAll: false,
    attack: bothWays(shot('wave', { speed: 200, ticks: 50, radius: tiles(0.3), pierces: true })),
  }),
  fallback: throws('orb', {}),
});

export const wraith = creature({
  name: 'wraith',
  sound: 'spirit',
  rank: 'specialist',
  description: 'Drifts overhead, calls fire up where you are going, and then twice under you.',
  answer: 'Change course for each of the three fires, and it sinks within reach.',
  letter: 'w',
  synonyms: 'zeus ghost mage wizard witch dragon',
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
  damage: 15,
  gold: 2,
  halfWidth: tiles(0.5),
  speed: 40,
  moves: 'flies',
  altitude: tiles(4),
  immuneTo: ['burning'],
  action: action({
    range: tiles(9),
    band: tiles(5),
    windup: 36,
    rest: 90,
    aim: 'ahead',
    followUps: [
      { windup: 22, aim: 'level' },
      { windup: 20, aim: 'level' },
    ],
    hurtsAll: true,
    attack: [
      stab('flame', {
        element: 'fire',
        anchor: 'floor',
        reach: tiles(6),
        radius: tiles(1.2),
        ticks: 12,
      }),
    ],
  }),
});

export const salamander = creature({
  name: 'salamander',
  rank: 'heavy',
  description: 'Darts through you and back, leaving fire, and then lashes all round, late.',
  answer: 'Pogo along its back, and come down only after the lash.',
  letter: '3',
  look: {
    colour: 0xff7048,
    accents: { '^oOx"': 0xffe060 },
    light: { colour: 0xff7828, radius: 3, intensity: 1.4, flicker: 0.3 },
    small: String.raw`│~^^o│-^^o│^^^O│==^O│~..x│`,
    large: String.raw`
      │  ^^^ _  │  ^^^ _  │\^^^^^_  │ -=^^^_  │  ... _  │
      │~<,==,(o>│-<'=='(o>│ \,==,(O<│=-<===(O<│~<'--'(x>│`,
  },
  hp: 400,
  damage: 14,
  gold: 4,
  knockbackTaken: 50,
  halfWidth: tiles(0.5),
  speed: 85,
  moves: 'chases',
  agility: { rise: 3, gap: 4, climbs: true },
  immuneTo: ['burning'],
  modifiers: [times('damageTaken', 75, hitIs('fire')), times('damageTaken', 200, hitIs('frost'))],
  fallback: throws('orb', { scale: 70 }),
  action: action({
    range: tiles(6.5),
    windup: 36,
    rest: 70,
    attack: [lunge({ speed: 350, ticks: 20 })],
    perform(world, self) {
      for (const cell of groundAhead(world, self, DART_TILES)) spillFire(world, cell);
    },
    followUps: [
      { windup: 24 },
      { windup: 48, step: 300, attack: [burst(tiles(3), { scale: 130 })], perform: undefined },
    ],
  }),
});

const saw = (details: Partial<Strike>): Strike =>
  shot('saw', { speed: SAW.speed, ticks: SAW.ticks, pierces: true, ...details });

export const sawyer = machine({
  name: 'sawyer',
  sound: 'iron',
  rank: 'heavy',
  description: 'Its saw guards its front, cuts twice, and is then thrown out and back.',
  answer: 'Pogo off the saw, and strike while it is away.',
  letter: '4',
  look: {
    colour: 0xe0b868,
    accents: { '*': 0xf0f4ff, 'oO!x': 0xff6a4a },
    armour: '*+',
    small: String.raw`│[o]*│[o]+│*[!]│[O]-│[x],│`,
    large: String.raw`
      │ [o]-(*)│ [o]-(+)│(*)\[!] │ [O]--< │ [x]\   │
      │(o==o)  │(=oo=)  │ (o==o) │(o==o)  │(o=%o)* │`,
  },
  hp: 380,
  damage: 17,
  gold: 4,
  halfWidth: tiles(0.5),
  speed: 45,
  moves: 'chases',
  knockbackTaken: 30,
  guard: { front: 0, back: 20 },
  on: { hit: inflicts('bleeding') },
  action: action({
    range: tiles(5),
    windup: 46,
    rest: 70,
    step: 260,
    attack: [swing('saw', { reach: tiles(3.2), angle: 90, turn: -95, scale: 70 })],
    followUps: [
      { windup: 20, step: 200 },
      {
        windup: 40,
        step: -260,
        hurtsAll: true,
        attack: [saw({}), saw({ at: SAW.ticks + SAW.hangs, dx: tiles(SAW.tiles), angle: 180 })],
      },
    ],
  }),
  fallback: throws('orb', {}),
});
