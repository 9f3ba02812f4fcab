// Things that stand about, and take part. Each export's name is its id.

import type { Cell } from '../../core/units.ts';
import { cellOf, tiles } from '../../core/units.ts';
import type { Enemy } from '../../engine/actors/enemy.ts';
import type { EnemyAction } from '../../engine/actors/enemy-definition.ts';
import { action, ENEMIES, SHORTEST_WARNING } from '../../engine/actors/enemy-definition.ts';
import { beginAction } from '../../engine/actors/enemy-turn.ts';
import { shake } from '../../engine/actors/senses.ts';
import type { Attack } from '../../engine/combat/strike.ts';
import { burst, shot } from '../../engine/combat/strike.ts';
import type { Holding } from '../../engine/effects/effect.ts';
import { plus } from '../../engine/effects/modifiers.ts';
import { isSolid } from '../../physics/grid.ts';
import { spillFire } from '../tiles/behaviours.ts';
import { openGates } from '../tiles/gates.ts';
import { selfDestruct } from './behaviours.ts';
import { prop } from './prop.ts';

const SHAKE_RANGE = tiles(8);
const SPILL_TILES = 3;

/** It outlasts any damage, since its end is its own action. */
const GOES_OFF = [plus('lowestHp', 1)];

function setOff({ world, self }: Holding<Enemy>): void {
  if (self.hp > 0 && self.windup === 0)
    beginAction(world, self, ENEMIES[self.type].action as EnemyAction);
}

const goesOff = (windup: number, attack: Attack): EnemyAction =>
  action({ range: 0, windup, attack, hurtsAll: true, perform: selfDestruct });

export const barrel = prop({
  name: 'powder barrel',
  description: 'Blows push it; fire or a beating lights its fuse, and its blast sets off others.',
  letter: 'O',
  synonyms: 'tnt explosive keg',
  look: {
    colour: 0xe06848,
    accents: { '!*': 0xffe060 },
    small: String.raw`│[=]│[=]│[!]│`,
    large: String.raw`
      │.--.│.--.│.-*.│
      │|==|│|==|│|!!|│`,
  },
  hp: 20,
  damage: 40,
  knockbackTaken: 160,
  modifiers: GOES_OFF,
  immuneTo: ['chilled', 'shocked', 'poisoned', 'bleeding'],
  action: goesOff(50, [
    burst(tiles(3), { ticks: 10, heavy: true, element: 'fire', knockback: 180 }),
  ]),
  on: {
    hurt(holding) {
      if (holding.self.hp === 1) setOff(holding);
    },
    afflicted(holding) {
      if (holding.status === 'burning') setOff(holding);
    },
    die: ({ world, self }) => shake(world, self, SHAKE_RANGE),
  },
});

export const stalactite = prop({
  name: 'stalactite',
  sound: 'stone',
  description: 'Falls when it is hit or shaken, on whatever is below.',
  letter: 'S',
  look: {
    colour: 0xb8b0a8,
    small: String.raw`│\/│`,
    large: String.raw`
      │\##/│
      │ \/ │`,
  },
  hp: 10,
  damage: 45,
  moves: 'hangs',
  modifiers: GOES_OFF,
  action: goesOff(SHORTEST_WARNING, [
    shot('spear', {
      angle: -90,
      speed: 450,
      ticks: 50,
      radius: tiles(0.5),
      pierces: true,
      heavy: true,
    }),
  ]),
  on: { hurt: setOff, shaken: setOff },
});

export const brazier = prop({
  name: 'brazier',
  sound: 'iron',
  description: 'Tips over when it is hit, and spills its fire away from the blow.',
  letter: 'B',
  look: {
    colour: 0xb08860,
    accents: { '^()': 0xffc040 },
    light: { colour: 0xff9038, radius: 7, intensity: 2.6, flicker: 0.25 },
    small: String.raw`│\^/│`,
    large: String.raw`
      │ (^) │
      │\_T_/│`,
  },
  hp: 1,
  on: {
    die({ world, self, hit }) {
      const { x, y } = cellOf(self);
      const direction = hit?.direction || self.facing;
      for (let at = x; Math.abs(at - x) <= SPILL_TILES; at += direction) {
        if (isSolid(world.level, at, y)) break;
        spillFire(world, { x: at, y });
      }
    },
  },
});

export const urn = prop({
  name: 'urn',
  sound: 'stone',
  description: 'Breaks, and may hold something.',
  letter: 'U',
  synonyms: 'pot vase jar',
  look: {
    colour: 0xb88c60,
    small: String.raw`│(_)│`,
    large: String.raw`
      │ )( │
      │(__)│`,
  },
  hp: 1,
  gold: 3,
});

export const lever = prop({
  name: 'lever',
  sound: 'iron',
  description: 'Use it or strike it, and the nearest gate opens, even under an enemy.',
  letter: '\\',
  synonyms: 'switch button',
  look: {
    colour: 0xd8a8ff,
    small: String.raw`│o/│`,
    large: String.raw`
      │   O│
      │[_/]│`,
  },
  hp: 1,
  isPortable: false,
  isWorkable: true,
  on: {
    die: ({ world, self }) =>
      openGates(world, cellOf(self), (self.state as Cell[] | null) ?? undefined),
  },
});

export const frostCrystal = prop({
  name: 'frost crystal',
  sound: 'glass',
  description: 'Bursts a moment after it is hit, and freezes all round it.',
  letter: 'F',
  look: {
    colour: 0x88dcff,
    light: { colour: 0x40b8e8, radius: 6, intensity: 2 },
    small: String.raw`│/*\│`,
    large: String.raw`
      │  /\  │
      │/\**/\│`,
  },
  hp: 10,
  damage: 5,
  modifiers: GOES_OFF,
  // Three strikes are three stacks of chill. The player takes only the first, as of any attack.
  action: goesOff(36, Array(3).fill(burst(tiles(3), { element: 'frost', knockback: 0 }))),
  on: { hurt: setOff },
});

export const stormCrystal = prop({
  name: 'storm crystal',
  sound: 'glass',
  description:
    'Lets out lightning a moment after it is hit, which runs through any water that it reaches.',
  letter: 'Z',
  look: {
    colour: 0xf0e860,
    light: { colour: 0xc8c850, radius: 5, intensity: 1.6, flicker: 0.4 },
    small: String.raw`│/z\│`,
    large: String.raw`
      │  /\  │
      │/\zz/\│`,
  },
  hp: 10,
  damage: 15,
  modifiers: GOES_OFF,
  action: goesOff(36, [burst(tiles(2.5), { element: 'shock', knockback: 0 })]),
  on: { hurt: setOff },
});
