// Moves the hitboxes on by a tick, and finds what they touch.

import { perkOf } from '../../content/charms/charms.ts';
import { clamp } from '../../core/units.ts';
import { type Box, entryAlong, MISS, overlaps } from '../../physics/box.ts';
import { findContacts, Layer } from '../../physics/contacts.ts';
import type { Grid } from '../../physics/grid.ts';
import { clipToWalls, isClear, wallAlong } from '../../physics/sweep.ts';
import { enemyWithId } from '../actors/enemy.ts';
import { PLAYER_ID } from '../actors/player.ts';
import { carry } from '../actors/wind-up.ts';
import { emit, type World } from '../world.ts';
import { landBlow } from './blows.ts';
import type { Creature } from './health.ts';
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

export function runHitboxes(world: World): void {
  const { level, player, hitboxes } = world;
  if (hitboxes.length === 0) return;
  for (const hitbox of hitboxes) place(world, hitbox);

  const active = hitboxes.filter(isActive);
  if (perkOf(player.charms, 'parry') > 0) parry(world, active);
  const contacts =
    active.length === 0 ? [] : findContacts<Hitbox, Creature>(active, [player, ...world.enemies]);
  const touches = contacts
    .map(({ sensor, collider }) => ({
      hitbox: sensor,
      target: collider,
      along: reaches(level, sensor, collider),
    }))
    .filter(({ along }) => along !== MISS)
    .sort((a, b) => a.along - b.along);
  // Nearest first, so that a shot stops at the first thing in its way.
  for (const { hitbox, target } of touches) {
    if (isActive(hitbox) && target.hp > 0 && !hitbox.struck.includes(target.id))
      landBlow(world, hitbox, target);
  }

  for (const hitbox of active)
    if (hitbox.shape === 'shot' && !isSpent(hitbox)) stopAtWall(world, hitbox);
  for (const hitbox of hitboxes) hitbox.age++;
}

function place(world: World, hitbox: Hitbox): void {
  const owner =
    hitbox.owner === PLAYER_ID ? world.player : enemyWithId(world.enemies, hitbox.owner);
  if (owner && hitbox.follows) follow(hitbox, owner);
  if (!isActive(hitbox)) return;
  if (owner && hitbox.carries) carry(world.level, owner, hitbox, hitbox.age);
  bound(hitbox, lineAt(hitbox, hitbox.age));
}

/** How far along a hitbox's line it meets a target, or MISS. A wall between them shields the target. */
function reaches(grid: Grid, hitbox: Hitbox, target: Box): number {
  const line = clipToWalls(grid, lineAt(hitbox, hitbox.age));
  const along = entryAlong(line, target, hitbox.radius);
  if (along === MISS) return MISS;
  const nearestX = target.x + clamp(line.x0 - target.x, 1 - target.halfWidth, target.halfWidth - 1);
  const nearestY =
    target.y + clamp(line.y0 - target.y, 1 - target.halfHeight, target.halfHeight - 1);
  return isClear(grid, line.x0, line.y0, nearestX, nearestY) ? along : MISS;
}

function stopAtWall(world: World, hitbox: Hitbox): void {
  const line = lineAt(hitbox, hitbox.age);
  if (wallAlong(world.level, line) === MISS) return;
  spend(hitbox);
  if (!hitbox.carries) emit(world, { type: 'shatter', x: line.x0, y: line.y0 });
}

/** A shot that meets the player's blade flies back, and is theirs. */
function parry(world: World, active: readonly Hitbox[]): void {
  const blades = active.filter((hitbox) => hitbox.owner === PLAYER_ID && isBlade(hitbox));
  for (const shot of active) {
    if (shot.owner === PLAYER_ID || shot.shape !== 'shot' || shot.pierces) continue;
    if (!blades.some((blade) => overlaps(blade, shot))) continue;
    const { x, y } = pointAt(shot, shot.age);
    const next = pointAt(shot, shot.age + 1);
    Object.assign(shot, {
      owner: PLAYER_ID,
      source: 'mirror',
      mask: Layer.enemy,
      struck: [],
      age: 0,
      originX: x,
      originY: y,
      angle: shot.angle + 180,
      reach: 0,
      vx: x - next.x,
      vy: y - next.y,
      damage: 2 * shot.damage,
    } satisfies Partial<Hitbox>);
    emit(world, { type: 'parry', x, y });
  }
}
