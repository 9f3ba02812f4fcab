// The Furnace asks for choices: which to kill first, and where to stand meanwhile.

import { tiles } from '../../core/units.ts';
import type { EnemyDefinition, EnemyDetails } from '../../engine/actors/enemy-definition.ts';
import { action } from '../../engine/actors/enemy-definition.ts';
import type { Strike } from '../../engine/combat/strike.ts';
import { burst, lunge, shot, stab } from '../../engine/combat/strike.ts';
import { afflict } from '../../engine/effects/afflicting.ts';
import { addEffect } from '../../engine/effects/holding.ts';
import { hitIs, times } from '../../engine/effects/modifiers.ts';
import { isHeld } from '../../engine/effects/stats.ts';
import { inflicts } from '../statuses/behaviours.ts';
import { spillFire } from '../tiles/behaviours.ts';
import {
  creature,
  groundAhead,
  healsAllies,
  isGuarding,
  selfDestruct,
  throws,
} from './behaviours.ts';

const DART_TILES = 7;
const SAW = { tiles: 9, speed: 250, ticks: 36, hangs: 14 };

/** It has no blood to spill or poison, and a shock jams it. */
const machine = (details: EnemyDetails): EnemyDefinition =>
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
  damage: 28,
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

export const guard = creature({
  name: 'guard',
  rank: 'heavy',
  description: 'Its shield stops all but a heavy strike or a blow from behind; dash through it.',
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
  hp: 80,
  damage: 14,
  gold: 2,
  speed: 45,
  moves: 'chases',
  agility: { rise: 1, gap: 2, climbs: true },
  fallback: throws('spear', { scale: 70 }),
  knockbackTaken: 50,
  turnTicks: 45,
  modifiers: [times('damageTaken', 0, isGuarding)],
  on: {
    hurt({ self, hit }) {
      if (hit.tags.includes('heavy')) addEffect(self, 'guardBroken');
    },
  },
  action: action({
    range: tiles(3.2),
    windup: 34,
    rest: 25,
    attack: [stab('spear', { reach: tiles(3.8), ticks: 18 })],
  }),
});

export const turret = machine({
  name: 'turret',
  rank: 'specialist',
  description: 'Fires three slugs at where you stood; get off the line, or jam it with a shock.',
  letter: 'y',
  synonyms: 'cannon',
  look: {
    colour: 0xaab8c8,
    accents: { 'oO!': 0xff6a4a },
    small: String.raw`│[o=│[o=│[!=│[O-│[x=│`,
    large: String.raw`
      │ [(o)==│ [(o)==│ [(!)==│[(O)=- │ [(x)=,│
      │ /###\ │ /###\ │ /###\ │ /###\ │ /#%#\ │`,
  },
  hp: 120,
  damage: 26,
  gold: 2,
  halfWidth: tiles(0.5),
  knockbackTaken: 0,
  action: action({
    range: tiles(12),
    band: tiles(5),
    rest: 45,
    aim: 'free',
    attack: [0, 8, 16].map((at) => shot('orb', { at, speed: 280, ticks: 50 })),
  }),
  fallback: throws('orb', {}),
});

export const healer = creature({
  name: 'healer',
  rank: 'specialist',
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
  rank: 'specialist',
  description: 'Drifts overhead and calls fire up from under you; never stand still.',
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
  damage: 20,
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

export const salamander = creature({
  name: 'salamander',
  rank: 'heavy',
  description: 'Darts through you, and its track catches fire; jump, and land clear of the embers.',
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
  hp: 110,
  damage: 22,
  gold: 2,
  halfWidth: tiles(0.5),
  speed: 85,
  moves: 'chases',
  agility: { rise: 3, gap: 4, climbs: true },
  immuneTo: ['burning'],
  modifiers: [times('damageTaken', 50, hitIs('fire')), times('damageTaken', 200, hitIs('frost'))],
  action: action({
    range: tiles(5),
    windup: 32,
    rest: 70,
    attack: [lunge({ speed: 350, ticks: 20 })],
    perform(world, self) {
      for (const cell of groundAhead(world, self, DART_TILES)) spillFire(world, cell);
    },
  }),
});

const saw = (details: Partial<Strike>): Strike =>
  shot('saw', { speed: SAW.speed, ticks: SAW.ticks, pierces: true, ...details });

export const sawyer = machine({
  name: 'sawyer',
  rank: 'heavy',
  description: 'A machine whose saw flies out and then comes back; jump it twice.',
  letter: '4',
  look: {
    colour: 0xe0b868,
    accents: { '*': 0xf0f4ff, 'oO!x': 0xff6a4a },
    small: String.raw`│[o]*│[o]+│*[!]│[O]-│[x],│`,
    large: String.raw`
      │ [o]-(*)│ [o]-(+)│(*)\[!] │ [O]--< │ [x]\   │
      │(o==o)  │(=oo=)  │ (o==o) │(o==o)  │(o=%o)* │`,
  },
  hp: 130,
  damage: 26,
  gold: 3,
  halfWidth: tiles(0.5),
  speed: 45,
  moves: 'chases',
  knockbackTaken: 30,
  on: { hit: inflicts('bleeding') },
  action: action({
    range: tiles(SAW.tiles - 2),
    windup: 34,
    rest: 35,
    attack: [saw({}), saw({ at: SAW.ticks + SAW.hangs, dx: tiles(SAW.tiles), angle: 180 })],
  }),
  fallback: throws('orb', {}),
});
