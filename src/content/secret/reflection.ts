// The flaw itself: a hero on the other team, whose encounter presses its buttons.

import { angleOf } from '../../core/angles.ts';
import type { Buttons } from '../../core/buttons.ts';
import { Button, buttonToward, sideways } from '../../core/buttons.ts';
import { sample, stream } from '../../core/random.ts';
import { isWithin, seconds, tiles } from '../../core/units.ts';
import type { HeldEffect } from '../../engine/actors/actor.ts';
import { heldEffect, Team } from '../../engine/actors/actor.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { createHero } from '../../engine/actors/hero.ts';
import { aimHero, placeHero } from '../../engine/actors/hero-turn.ts';
import { nearestHero } from '../../engine/actors/targets.ts';
import type { Moment } from '../../engine/effects/effect.ts';
import { addEffect } from '../../engine/effects/holding.ts';
import { isHidden, statOf } from '../../engine/effects/stats.ts';
import { phaseAfter } from '../../engine/encounters/course.ts';
import type { Encounter } from '../../engine/encounters/encounter.ts';
import { newEncounter } from '../../engine/encounters/encounter.ts';
import type { EncounterDefinition } from '../../engine/encounters/encounter-definition.ts';
import type { WeaponId } from '../../engine/ids.ts';
import type { World } from '../../engine/world.ts';
import { emit, heroWithId } from '../../engine/world.ts';
import type { CharmId } from '../charms/charms.ts';
import { CHARMS, charmsOf } from '../charms/charms.ts';
import { WEAPONS } from '../weapons/armoury.ts';
import { equip } from '../weapons/attacking.ts';
import { FAR_END } from './depths.ts';

const HEALTH = 3600;
const CHARMS_COPIED = 3;
const MARKS = [65, 30];
const WAKES_WITHIN = { across: tiles(11), up: tiles(4) };
const RANGE = { blade: tiles(2), shot: tiles(7) };
/** So one who keeps out of a blade's reach is soon shot at. */
const CHANGES_WEAPON_EVERY = seconds(3);
const DASHES_FROM = tiles(5);
/** By phase, the pauses that may follow an attack. A short one makes a string. */
const RESTS = [
  [90, 90, 120],
  [20, 80, 100],
  [20, 20, 90],
] as const;
const LINES = [
  'You raise your hand, and it has raised its own.',
  'It has stopped waiting for you to move first.',
  'It is as tired as you are.',
];

/** A charm that acts at any other moment could hurt with no warning. */
const FAIR_MOMENTS: readonly Moment[] = ['hit', 'blocked', 'afflict', 'kill', 'drink'];
const isFair = (id: CharmId): boolean =>
  Object.keys(CHARMS[id].on).every((moment) => FAIR_MOMENTS.includes(moment as Moment));

export function addReflection(world: World): void {
  const [original] = world.heroes;
  const self = createHero(HEALTH, original.attack, original.slots);
  Object.assign(self, { id: world.nextId++, team: Team.foes, facing: -1 });
  self.upgrades = [...original.upgrades];
  const charms = charmsOf(original).filter(isFair);
  for (const id of sample(stream(world.seed, 'reflection'), charms, CHARMS_COPIED))
    addEffect(self, id);
  addEffect(self, 'reflection');
  placeHero(world, self, FAR_END);
  world.heroes.push(self);
  world.encounters.push(newEncounter('mirror', [self.id]));
}

const clockOf = (self: Hero): HeldEffect => heldEffect(self, 'reflection') as HeldEffect;

/** Scrambles the tick of its last attack. A random stream is too slow to make in every tick. */
const rollOf = ({ counter }: HeldEffect): number => Math.imul(counter, 0x9e3779b1) >>> 16;

/** The reflection, once it has woken. */
export const reflectionIn = ({ heroes }: World): Hero | undefined =>
  heroes.find((hero) => heldEffect(hero, 'reflection')?.counter);

const isStriking = ({ hitboxes }: World, self: Hero): boolean =>
  hitboxes.some(({ owner, follows, age }) => owner === self.id && (follows || age < 0));

const mirrored = ({ held }: Hero): Buttons =>
  buttonToward(-sideways(held)) | (held & (Button.jump | Button.dash | Button.creep));

const slipPast = (self: Hero, target: Hero): Buttons =>
  buttonToward(target.x - self.x) | (Button.dash & ~self.held);

/** It copies its original while it rests, then closes in, and stands still through each blow. */
function drive(world: World, { phase }: Encounter, self: Hero): Buttons {
  const clock = clockOf(self);
  const target = nearestHero(world, self);
  if (clock.counter === 0 || isStriking(world, self)) return 0;
  const die = rollOf(clock);
  const rest = RESTS[phase - 1]?.[die % 3] ?? 0;
  if (world.tick < clock.counter + statOf(self, 'windup') + rest || isHidden(target))
    return phase > 1 && isStriking(world, target) ? slipPast(self, target) : mirrored(target);
  const slot = Math.floor(world.tick / CHANGES_WEAPON_EVERY) % self.slots.length;
  equip(world, self, self.slots[slot]?.item as WeaponId);
  const [dx, dy] = [target.x - self.x, target.y - self.y];
  const range = WEAPONS[self.weapon].light[0]?.shape === 'shot' ? RANGE.shot : RANGE.blade;
  if (!self.grounded || !isWithin({ across: range, up: range }, dx, dy))
    return approach(self, dx, dy);
  if (self.timers.cooldown > 0 || self.dashTicks > 0) return 0;
  const isHeavy = phase > 1 && die % 2 === 0 && self.upgrades.includes(self.weapon);
  clock.counter = world.tick;
  aimHero(self, angleOf(dx, dy));
  return isHeavy ? Button.heavy : Button.light;
}

function approach({ held, grounded }: Hero, dx: number, dy: number): Buttons {
  const isNear = Math.abs(dx) < DASHES_FROM;
  const run = buttonToward(Math.abs(dx) > tiles(1) ? dx : 0);
  if (isNear && grounded && dy > tiles(1)) return run | (Button.jump & ~held);
  if (grounded && dy < tiles(-1)) return run | Button.down;
  return isNear ? run : run | (Button.dash & ~held);
}

function tick(world: World, encounter: Encounter): void {
  const self = heroWithId(world, encounter.members[0] as number) as Hero;
  const clock = clockOf(self);
  const { x, y } = nearestHero(world, self);
  const wakes =
    clock.counter === 0 && (self.hp < self.maxHp || isWithin(WAKES_WITHIN, x - self.x, y - self.y));
  if (wakes) clock.counter = world.tick;
  const phase = phaseAfter(MARKS, encounter.phase, self);
  if (wakes || phase > encounter.phase) {
    emit(world, { type: 'shake', x: self.x, y: self.y });
    emit(world, { type: 'news', text: LINES[phase - 1] as string });
  }
  encounter.phase = phase;
  // Every blow on it counts, and none pushes it off the cells that it has marked.
  self.safe = 0;
  if (isStriking(world, self)) self.push = 0;
  if (world.cause !== null) world.cause = 'reflection';
}

export const mirror: EncounterDefinition = {
  name: 'Reflection',
  marks: MARKS,
  music: 'mirror',
  drive,
  tick,
  onWon(world) {
    world.outcome = 'won';
  },
};
