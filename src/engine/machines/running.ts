// The machines' part of a tick. One rule moves heroes, enemies, props, loot and strikes.

import type { Point } from '../../core/units.ts';
import { cellOf, centreOf, TILE, tiles } from '../../core/units.ts';
import type { Body } from '../../physics/body.ts';
import { bodyOf, fall, feelForFooting, moveBody } from '../../physics/body.ts';
import type { Box } from '../../physics/box.ts';
import { gapAcross, gapUp, overlaps } from '../../physics/box.ts';
import { solidsAround } from '../../physics/broad-phase.ts';
import type { Crush } from '../../physics/carrying.ts';
import { moveSolids } from '../../physics/carrying.ts';
import { FOOTING, Tile, tileAt } from '../../physics/grid.ts';
import { sweepY } from '../../physics/sweep.ts';
import type { Actor } from '../actors/actor.ts';
import { Team } from '../actors/actor.ts';
import { isEnemy } from '../actors/enemy.ts';
import { ENEMIES } from '../actors/enemy-definition.ts';
import { isHero } from '../actors/hero.ts';
import { nearestHero } from '../actors/targets.ts';
import { SAFE_TICKS } from '../combat/blows.ts';
import { dealDamage } from '../combat/damage.ts';
import type { Tag } from '../combat/hit.ts';
import { hitFrom } from '../combat/hit.ts';
import type { Hitbox } from '../combat/hitbox.ts';
import { pointAt, spend } from '../combat/hitbox.ts';
import type { Lying } from '../items.ts';
import type { World } from '../world.ts';
import { actorsIn, emit } from '../world.ts';
import type { Machine } from './machine.ts';
import { MACHINES } from './machine.ts';

const LYING_HALF_SIZE = tiles(0.3);

export function runMachines(world: World): void {
  const { level } = world;
  if (level.solids.length === 0) return;
  const loads: Load[] = [];
  const add = (load: Load | null): unknown => load && loads.push(load);
  for (const actor of actorsIn(world)) add(actorLoad(world, actor));
  for (const things of [world.loot, world.coins, world.chests])
    for (const thing of things) add(lyingLoad(world, thing));
  for (const hitbox of world.hitboxes) add(strikeLoad(world, hitbox));
  const crushes = moveSolids<Machine, Body>(
    level,
    loads.map(({ body }) => body),
  );
  for (const { body, follow } of loads) follow(crushes.findLast((crush) => crush.body === body));
}

const isBeyondMachines = (actor: Actor): boolean =>
  actor.team === Team.allies || (isEnemy(actor) && ENEMIES[actor.type].passesRock);

/** A body for the machines to move, and how the thing that it stands for then follows it. */
interface Load {
  body: Body;
  follow: (crush: Crush<Machine, Body> | undefined) => void;
}

function isNearAny({ level }: World, box: Box): boolean {
  for (const solid of solidsAround(level.solids, box, TILE))
    if (gapAcross(solid, box) <= TILE && gapUp(solid, box) <= TILE) return true;
  return false;
}

function actorLoad(world: World, actor: Actor): Load | null {
  if (!isNearAny(world, actor) || isBeyondMachines(actor)) return null;
  const body = (isEnemy(actor) && actor.pursuit?.walker) || actor;
  const follow: Load['follow'] = (crush) => {
    Object.assign(actor, { x: body.x, y: body.y, grounded: body.grounded, riding: body.riding });
    if (crush) {
      harm(world, actor, crush.solid);
      if (isEnemy(actor)) actor.pursuit = null;
      if (!crush.isFreed) dropOut(actor);
    } else if (!(isHero(actor) && actor.dashTicks > 0))
      for (const machine of solidsAround(world.level.solids, actor, 0))
        if (machine.flags & Tile.hazard && overlaps(machine, actor)) harm(world, actor, machine);
  };
  return { body, follow };
}

/** With no room left for it, it goes the way of what falls out of the map. */
function dropOut(actor: Actor): void {
  actor.y = -TILE - actor.halfHeight;
}

function harm(world: World, actor: Actor, { type, flags }: Machine): void {
  if (actor.safe > 0) return;
  const tags: Tag[] = flags & Tile.solid ? ['hazard', 'deadly'] : ['hazard'];
  dealDamage(world, actor, hitFrom(type, MACHINES[type].damage, tags));
  actor.safe = SAFE_TICKS;
}

const lyingAt = (x: number, y: number): Box => ({
  x,
  y,
  halfWidth: LYING_HALF_SIZE,
  halfHeight: LYING_HALF_SIZE,
});

/** From now on it falls, and machines move it. */
export function loosen(thing: Lying, { x, y }: Point): Body {
  thing.body = bodyOf(lyingAt(x, y));
  return thing.body;
}

/** It stays in its cell, even in the air, until a machine first moves it. */
function lyingLoad(world: World, thing: Lying): Load | null {
  const { level } = world;
  const place = lyingAt(centreOf(thing.x), thing.y * TILE + LYING_HALF_SIZE);
  if (!thing.body && !isNearAny(world, place)) return null;
  const body = thing.body ?? bodyOf(place);
  if (!thing.body) feelForFooting(level, body);
  const follow: Load['follow'] = (crush) => {
    if (!thing.body && body.x === place.x && body.y === place.y) return;
    thing.body = body;
    fall(body);
    moveBody(level, body, FOOTING);
    Object.assign(thing, cellOf(body));
    const isLost =
      body.y < 0 || tileAt(level, thing.x, thing.y) & Tile.hazard || crush?.isFreed === false;
    if (!isLost) return;
    Object.assign(thing, nearestHero(world, body).safeGround);
    delete thing.body;
  };
  return { body, follow };
}

/** A shot is pushed aside, or shatters. A strike that stands on a machine goes with it. */
function strikeLoad(world: World, hitbox: Hitbox): Load | null {
  if (hitbox.follows || hitbox.carries) return null;
  const isShot = hitbox.shape === 'shot';
  const at = isShot
    ? pointAt(hitbox, Math.max(0, hitbox.age))
    : { x: hitbox.originX, y: hitbox.originY };
  const body = bodyOf({ x: at.x, y: at.y, halfWidth: 1, halfHeight: 1 });
  if (!isNearAny(world, body)) return null;
  if (!isShot) {
    body.y += sweepY(world.level, body, -TILE / 2, FOOTING);
    feelForFooting(world.level, body);
  }
  const { x, y } = body;
  const follow: Load['follow'] = (crush) => {
    hitbox.originX += body.x - x;
    hitbox.originY += body.y - y;
    if (!crush || !isShot) return;
    spend(hitbox);
    emit(world, { type: 'shatter', ...at });
  };
  return { body, follow };
}
