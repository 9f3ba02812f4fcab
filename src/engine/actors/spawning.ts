// How enemies come into the world.

import { LIMITS } from '../../core/limits.ts';
import type { Cell, Point } from '../../core/units.ts';
import { cellOf, centreOf, facingOf, nearestOffset, TILE, tiles, whole } from '../../core/units.ts';
import { bodyOf } from '../../physics/body.ts';
import type { Grid } from '../../physics/grid.ts';
import { isSolid, safeLanding, Tile, tilesUnder } from '../../physics/grid.ts';
import { sweepX } from '../../physics/sweep.ts';
import { newEncounter } from '../encounters/encounter.ts';
import type { EnemyId } from '../ids.ts';
import type { World } from '../world.ts';
import { emit, entityCount } from '../world.ts';
import type { Actor } from './actor.ts';
import { about, Team } from './actor.ts';
import type { Enemy } from './enemy.ts';
import { isEnemy, isProp } from './enemy.ts';
import { ENEMIES, POISE } from './enemy-definition.ts';
import { FIRST_HERO } from './hero.ts';
import { alarm } from './senses.ts';
import { chooseTarget, targetOf } from './targets.ts';

const FURTHEST_SHIFT = 6;
const SPACING = tiles(0.5);
const TEAM_OF_ROLE = { enemy: Team.foes, part: Team.foes, prop: Team.props, ally: Team.allies };

export const isCrowded = (world: World): boolean => entityCount(world) >= LIMITS.entities;

/** Adds an enemy or a prop that faces the player. Null where the world is full, or it fits nowhere near. */
export function addEnemy(world: World, type: EnemyId, cell: Cell): Enemy | null {
  const enemy = isCrowded(world) ? null : createEnemy(world.level, world.nextId, type, cell);
  if (!enemy) return null;
  world.nextId++;
  const { setUp, parts, encounter } = ENEMIES[type];
  enemy.facing = facingOf(chooseTarget(world, enemy).x - enemy.x, enemy.facing);
  (isProp(enemy) ? world.props : world.enemies).push(enemy);
  setUp?.(enemy);
  for (const { type: partType, dx, dy } of parts) {
    const part = addEnemy(world, partType, cellOf(enemy));
    if (part) part.partOf = { id: enemy.id, dx, dy };
  }
  if (encounter) world.encounters.push(newEncounter(type, [enemy.id]));
  return enemy;
}

/** Adds an enemy or a prop where another is, unless that has fallen out of the map. */
export function addInPlaceOf(world: World, parent: Actor, type: EnemyId): Enemy | null {
  const child = parent.y < 0 ? null : addEnemy(world, type, cellOf(parent));
  if (!child) return null;
  // The swing that killed the parent is still going, and would cut the child down unseen.
  for (const { struck } of world.hitboxes) if (struck.includes(parent.id)) struck.push(child.id);
  return child;
}

/** Adds an enemy to one side of another, already hunting. For triggers: no list may grow in a loop. */
export function spawnBeside(
  world: World,
  parent: Actor,
  type: EnemyId,
  side: number,
): Enemy | null {
  const child = addInPlaceOf(world, parent, type);
  if (!child) return null;
  // What comes of a summoned enemy is no more worth killing than that was.
  if (isEnemy(parent)) child.master = parent.master;
  const cell = cellOf({ x: child.x + side * 2 * SPACING, y: child.y });
  if (safeLanding(world.level, cell.x, cell.y, 1) !== null)
    child.x += sweepX(world.level, child, side * SPACING);
  alarm(child, targetOf(world, child));
  emit(world, { type: 'spawn', ...about(child) });
  return child;
}

/** An enemy on its feet in a cell, or in the nearest one where it fits. Null if none is near. */
function createEnemy(grid: Grid, id: number, type: EnemyId, cell: Cell): Enemy | null {
  const { halfWidth, halfHeight, moves } = ENEMIES[type];
  const box = bodyOf({ x: centreOf(cell.x), y: cell.y * TILE + halfHeight, halfWidth, halfHeight });
  const shift = nearestOffset(
    FURTHEST_SHIFT,
    (dx, dy) => cell.y + dy >= 0 && !(tilesUnder(grid, box, dx * TILE, dy * TILE) & Tile.solid),
  );
  if (!shift) return null;
  const made = newEnemy(id, type, {
    x: whole(box.x + shift.x * TILE),
    y: whole(box.y + shift.y * TILE),
  });
  made.hanging = moves === 'hangs' && isSolid(grid, cell.x + shift.x, cell.y + shift.y + 1);
  return made;
}

export function newEnemy(id: number, type: EnemyId, { x, y }: Point): Enemy {
  const { halfWidth, halfHeight, hp, rank, role, state } = ENEMIES[type];
  return {
    x,
    y,
    halfWidth,
    halfHeight,
    vx: 0,
    vy: 0,
    push: 0,
    grounded: false,
    riding: 0,
    id,
    team: TEAM_OF_ROLE[role],
    type,
    hp,
    maxHp: hp,
    armour: 0,
    facing: -1,
    safe: 0,
    effects: [],
    homeX: x,
    hanging: false,
    target: FIRST_HERO,
    sees: false,
    alert: 0,
    seenX: x,
    seenY: y,
    windup: 0,
    lunge: 0,
    rest: 0,
    blowsLeft: 0,
    poise: POISE[rank],
    jarredUntil: 0,
    turning: 0,
    pursuit: null,
    isStranded: false,
    usesFallback: false,
    master: 0,
    gold: 0,
    drop: null,
    partOf: null,
    handled: null,
    state: state === null ? null : structuredClone(state),
    fatalHit: null,
  };
}
