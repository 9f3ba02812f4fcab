// Moves the hitboxes on by a tick, and finds what they touch.

import { percent } from '../../core/units.ts';
import type { Box } from '../../physics/box.ts';
import { boundsOfBoxes, MISS, overlaps } from '../../physics/box.ts';
import { findContacts } from '../../physics/contacts.ts';
import { clipToWalls, reachAlong, wallAlong } from '../../physics/sweep.ts';
import type { Actor } from '../actors/actor.ts';
import { opponentsOf, Team } from '../actors/actor.ts';
import type { Hero } from '../actors/hero.ts';
import { carry } from '../actors/wind-up.ts';
import { sourceOfStat, statOf } from '../effects/stats.ts';
import { strikeTiles } from '../terrain/changes.ts';
import { actorWithId, emit, type World } from '../world.ts';
import { landBlow } from './blows.ts';
import { bounce, home, turnBack, watchForEnd } from './flight.ts';
import {
  bound,
  follow,
  type Hitbox,
  isActive,
  isBlade,
  isSpent,
  lineAt,
  pointAt,
  spend,
} from './hitbox.ts';
import { pogoOffFriend, pogoOffShots } from './pogo.ts';

export function runHitboxes(world: World): void {
  const { hitboxes } = world;
  if (hitboxes.length === 0) return;
  for (const hitbox of hitboxes) place(world, hitbox);

  const active = hitboxes.filter(isActive);
  const endings = active.length > 0 ? strikeWith(world, active) : [];
  for (const hitbox of hitboxes) hitbox.age++;
  for (const check of endings) check();
}

/** Gives what must be checked once the tick is over, for the hitboxes that have a sequel. */
function strikeWith(world: World, active: readonly Hitbox[]): (() => void)[] {
  const { level } = world;
  for (const hero of world.heroes) if (statOf(hero, 'parry') > 0) parry(world, hero, active);
  for (const hero of world.heroes) if (hero.pogoTicks > 0) pogoOffShots(world, hero, active);
  for (const hero of world.heroes) if (hero.pogoTicks > 0) pogoOffFriend(world, hero, active);
  const endings = active
    .filter(({ sequel }) => sequel.length > 0)
    .map((hitbox) => watchForEnd(world, hitbox));
  for (const { hitbox, target } of touchesOf(world, active)) {
    if (
      isActive(hitbox) &&
      target.hp > 0 &&
      !hitbox.struck.includes(target.id) &&
      !isSpared(hitbox, target)
    )
      landBlow(world, hitbox, target);
  }

  for (const hitbox of active) {
    if (isSpent(hitbox)) continue;
    // A shot ends at a wall, even at one that it breaks.
    const stops = hitbox.shape === 'shot' && wallAlong(level, lineAt(hitbox, hitbox.age)) !== MISS;
    strikeTiles(world, hitbox);
    if (hitbox.flight === 'returns' && (stops || hitbox.age === hitbox.ticks - 1)) turnBack(hitbox);
    else if (stops && hitbox.flight === 'bounces') bounce(level, hitbox);
    else if (stops) stopAtWall(world, hitbox);
  }
  return endings;
}

interface Touch {
  hitbox: Hitbox;
  target: Actor;
  along: number;
}

/** Nearest first, so that a shot stops at the first thing in its way. */
function touchesOf(world: World, hitboxes: readonly Hitbox[]): Touch[] {
  const { level } = world;
  const touches: Touch[] = [];
  // Each mask is a search of its own, so that a crowd's attacks are never tried against the crowd.
  const masks: number[] = [];
  for (const { mask } of hitboxes) if (!masks.includes(mask)) masks.push(mask);
  for (const mask of masks) {
    const sensors = hitboxes.filter((hitbox) => hitbox.mask === mask);
    const near = actorsWithin(world, boundsOfBoxes(sensors), mask);
    if (near.length === 0) continue;
    for (const { sensor, collider } of findContacts(sensors, near)) {
      const line = clipToWalls(level, lineAt(sensor, sensor.age));
      const along = reachAlong(level, line, sensor.radius, collider);
      if (along !== MISS) touches.push({ hitbox: sensor, target: collider, along });
    }
  }
  return touches.length > 1 ? touches.sort((a, b) => a.along - b.along) : touches;
}

/** Leaving out the rest of the floor spares the broad phase most of its work. */
function actorsWithin({ heroes, enemies, props }: World, area: Box, mask: number): Actor[] {
  const near: Actor[] = heroes.filter((hero) => mask & hero.team && overlaps(area, hero));
  if (mask & Team.foes) for (const enemy of enemies) if (overlaps(area, enemy)) near.push(enemy);
  for (const prop of props) if (overlaps(area, prop)) near.push(prop);
  return near;
}

function isSpared({ sparesOrigin, originX, originY, radius }: Hitbox, target: Actor): boolean {
  const half = radius + 1;
  return (
    sparesOrigin && overlaps({ x: originX, y: originY, halfWidth: half, halfHeight: half }, target)
  );
}

function place(world: World, hitbox: Hitbox): void {
  const owner = actorWithId(world, hitbox.owner);
  if (owner && hitbox.follows) follow(hitbox, owner);
  if (owner && hitbox.flight === 'homes') home(hitbox, owner);
  if (!isActive(hitbox)) return;
  if (owner && hitbox.carries) carry(world.level, owner, hitbox, hitbox.age);
  bound(hitbox, lineAt(hitbox, hitbox.age));
}

function stopAtWall(world: World, hitbox: Hitbox): void {
  const line = lineAt(hitbox, hitbox.age);
  spend(hitbox);
  if (!hitbox.carries) emit(world, { type: 'shatter', x: line.x0, y: line.y0 });
}

/** A shot that meets a hero's blade flies back, and is theirs. */
function parry(world: World, hero: Hero, active: readonly Hitbox[]): void {
  const blades = active.filter((hitbox) => hitbox.owner === hero.id && isBlade(hitbox));
  for (const shot of active) {
    if (!(shot.mask & hero.team) || shot.shape !== 'shot' || shot.pierces) continue;
    if (!blades.some((blade) => overlaps(blade, shot))) continue;
    const { x, y } = pointAt(shot, shot.age);
    const next = pointAt(shot, shot.age + 1);
    Object.assign(shot, {
      owner: hero.id,
      source: sourceOfStat(hero, 'parry')?.id,
      mask: opponentsOf(hero) | Team.props,
      struck: [],
      age: 0,
      originX: x,
      originY: y,
      angle: shot.angle + 180,
      reach: 0,
      vx: x - next.x,
      vy: y - next.y,
      damage: percent(shot.damage, statOf(hero, 'parry')),
    } satisfies Partial<Hitbox>);
    emit(world, { type: 'parry', id: hero.id, x, y });
  }
}
