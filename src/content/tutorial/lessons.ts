// The tutorial, from left to right. A room can be left only by doing what it teaches.

import { tileOf } from '../../core/units.ts';
import { hasEffect, NOBODY } from '../../engine/actors/actor.ts';
import { isSliding } from '../../engine/actors/hero.ts';
import { addEnemy } from '../../engine/actors/spawning.ts';
import { linesAhead } from '../../engine/combat/hitbox.ts';
import { addEffect, removeEffect } from '../../engine/effects/holding.ts';
import type { KeptWeaponId } from '../../engine/ids.ts';
import { tileKindAt } from '../../engine/terrain/changes.ts';
import { entryAlong, MISS } from '../../physics/box.ts';
import { countOf } from '../loot/bag.ts';
import { putInSlot } from '../loot/finds.ts';
import { receive } from '../loot/inventory.ts';
import { STAPLE_POTION } from '../loot/potions.ts';
import { isRanged } from '../weapons/armoury.ts';
import type { Classroom, Lesson, TaughtMove } from './lesson.ts';

/** A pupil's health goes no lower, which is above that of a Last Stand. */
export const LEAST_HEALTH = 50;
const POTIONS_GIVEN = 2;

const isLeft = ({ hero, room }: Classroom): boolean => tileOf(hero.x) >= room.x + room.width - 1;
const isCleared = ({ foes }: Classroom): boolean => foes.length === 0;

const isAtGate = ({ hero, room }: Classroom): boolean => tileOf(hero.x) >= room.x + room.width - 3;
const makes =
  (wanted: TaughtMove) =>
  ({ move }: Classroom): boolean =>
    move === wanted;

function supplyUrn({ world, room }: Classroom): void {
  if (world.props.length === 0) addEnemy(world, 'urn', { x: room.x + 5, y: 2 });
}

const isDashingThroughMarks = ({ world: { hitboxes, level }, hero }: Classroom): boolean =>
  hero.dashTicks > 0 &&
  hero.safe === 0 &&
  hitboxes.some(
    (hitbox) =>
      hitbox.mask & hero.team &&
      linesAhead(level, hitbox).some((line) => entryAlong(line, hero, hitbox.radius) !== MISS),
  );

const healthOfFoes =
  (hp: number) =>
  ({ foes }: Classroom): void => {
    for (const foe of foes) Object.assign(foe, { hp, maxHp: hp });
  };

export const LESSONS: readonly Lesson[] = [
  {
    drawing: `
##############
##......:.....
##...*......*.
##............
##...@....,...
##############
##############`,
    tasks: [
      {
        words: 'You are the @. Hold {right} to run right, and {left} to run left.',
        isDone: isLeft,
      },
    ],
  },
  {
    drawing: `
##################
#......:.........#
#................#
.....*.......*....
..................
....###...........
....###...........
###########^^#####
##################`,
    tasks: [
      {
        words: '{jump} jumps. Jump as you run, to get over the wall and the spikes.',
        isDone: isLeft,
      },
    ],
  },
  {
    drawing: `
#############
###..*...*.##
###........##
###H####===##
###H####...##
###H####...##
...H####.....
.*.H####...*.
...H####.....
#############
#############`,
    tasks: [
      {
        words: 'Stand at the ladder, and hold {up} to climb it.',
        isDone: ({ hero, room }) => hero.grounded && tileOf(hero.y) >= room.height - 3,
      },
      {
        words: 'Go right, onto the platform ==. Hold {down} to drop through it.',
        isDone: ({ hero, room }) => tileOf(hero.x) > room.x + 3 && tileOf(hero.y) < 5,
      },
    ],
  },
  {
    drawing: `
############
...:......##
....*...*..I
...........I
.........d.I
############
############`,
    tasks: [
      {
        words: '{light} attacks. Walk up to the dummy, and cut it down.',
        begin: healthOfFoes(25),
        isDone: isCleared,
      },
    ],
  },
  {
    drawing: `
#################
#....:.....:...##
...*....*....*..I
................I
.....,.....s....I
#################
#################`,
    tasks: [
      {
        words: 'Go to the skeleton. Red marks show its blow: dash through with {dash}.',
        begin({ foes }) {
          for (const foe of foes) addEffect(foe, 'sparring');
        },
        isDone: isDashingThroughMarks,
      },
      {
        words: 'Nothing hits you while you dash. Now strike back with {light}.',
        begin({ foes }) {
          for (const foe of foes) removeEffect(foe, 'sparring');
        },
        isDone: isCleared,
      },
    ],
  },
  {
    drawing: `
##########
..:...####
...*..&..*
......&...
....,.&...
##########
##########`,
    tasks: [
      {
        words: '{heavy} is a heavy attack, which shops sell. Use it on the cracked wall %&.',
        begin({ hero }) {
          hero.upgrades = hero.slots.map(({ item }) => item as KeptWeaponId);
        },
        isDone: isLeft,
      },
    ],
  },
  {
    drawing: `
#########
#####..d#
#####*..#
#####...#
#####...#
#.......#
...*....I
........I
........I
#########
#########`,
    tasks: [
      {
        words: '{next} takes your next weapon. Press it until you hold the bow.',
        begin: healthOfFoes(1),
        isDone: ({ hero }) => isRanged(hero.weapon),
      },
      {
        words: 'At the gate, under the dummy, hold {up} to aim up and shoot with {light}.',
        isDone: isCleared,
      },
    ],
  },
  {
    drawing: `
########
..:...##
...*...I
.......I
.,.....I
########
########`,
    tasks: [
      {
        words: '{item} uses the item on the bottom line: a potion, for those wounds.',
        begin({ hero }) {
          hero.hp = LEAST_HEALTH;
          receive(hero, { item: STAPLE_POTION, tier: 1 }, POTIONS_GIVEN);
        },
        isDone: ({ hero }) => countOf(hero.bag, STAPLE_POTION) < POTIONS_GIVEN,
      },
      {
        words: '{nextItem} chooses the next item. Choose Vanish, and use it with {item}.',
        begin({ hero }) {
          removeEffect(hero, 'vanish');
          removeEffect(hero, 'vanishCooldown');
        },
        isDone: ({ hero }) => hasEffect(hero, 'vanish'),
      },
    ],
  },
  {
    drawing: `
##############
##...........#
##.*.....*...#
##...........#
##...#####...#
##...#####...#
##...#####...#
##.*.#####...#
##...#####...#
.....#####...I
.....#####.*.I
.....#####...I
##############
##############`,
    tasks: [
      {
        words: 'Jump at the wall. {jump} kicks off each wall: kick your way up, and over.',
        isDone: ({ hero, room }) => tileOf(hero.x) > room.x + 5,
      },
      {
        words: 'Now hold {right} against the wall as you fall, to slide down it slowly.',
        isDone: ({ world, hero }) => isSliding(world.level, hero),
      },
    ],
  },
  {
    drawing: `
####################
#.....:......:.....#
#..................#
#..................#
...*.....*......*..I
...................I
...................I
#######^^^^^^^^#####
####################`,
    tasks: [
      {
        words: 'Dash with {dash}, and at once press {jump}: a dash-jump goes twice as far.',
        isDone: makes('dashJump'),
      },
      { words: 'Cross the spikes with a dash-jump: {dash}, then {jump}.', isDone: isAtGate },
    ],
  },
  {
    drawing: `
######################
#.....:.......:......#
#....................#
#....................#
...*......*.......*..I
.....................I
....................dI
#####^^^^^^^^^^^######
######################`,
    tasks: [
      {
        words:
          'Jump, press {right} to go over the spikes, then {down} and {light} to bounce off them.',
        begin({ hero }) {
          hero.weapon = hero.slots[0]?.item as KeptWeaponId;
        },
        isDone: makes('pogo'),
      },
      {
        words: 'That is a pogo, and it works on enemies too. Bounce on to the dummy.',
        isDone: isAtGate,
      },
    ],
  },
  {
    drawing: `
############
#..........#
#.*..°..*..#
#..........#
...........I
...........I
....,......I
############
############`,
    tasks: [
      {
        words:
          'Here is a whip. Under the ring (), hold {up} and lash with {light}: it pulls you up.',
        begin({ hero }) {
          putInSlot(hero, { item: 'whip', tier: 1 });
          hero.weapon = 'whip';
        },
        isDone: ({ world, hero }) =>
          tileKindAt(world.level, tileOf(hero.x), tileOf(hero.y))?.id === 'whipRing',
      },
    ],
  },
  {
    drawing: `
###############
....:.....:..##
..*.....*.....I
..............I
...........d..I
###############
###############`,
    tasks: [
      {
        words: 'Stand at the urn, and lift it with {use}. Barrels lift too.',
        begin: healthOfFoes(1),
        supply: supplyUrn,
        isDone: ({ hero }) => hero.load !== NOBODY,
      },
      {
        words: 'Face the dummy, and throw the urn with {use} or {light}.',
        supply: supplyUrn,
        isDone: makes('hurl'),
      },
    ],
  },
  {
    drawing: `
##############
....:.......##
..*.....*...##
............##
....,.....>.##
##############
##############`,
    tasks: [
      {
        words: '{use} uses what you stand at: a chest, an altar, a shop. Use the exit >>.',
        isDone: ({ world }) => world.outcome === 'won',
      },
    ],
  },
];
