// The few ways in which enemies get about. Each only sets a velocity and a facing.

import {
  centreOf,
  clamp,
  divide,
  type Facing,
  facingOf,
  opposite,
  percent,
  tiles,
} from '../../core/units.ts';
import {
  columnToward,
  feetRow,
  type Grid,
  isSolid,
  paceIn,
  safeLanding,
  Tile,
  tilesUnder,
} from '../../physics/grid.ts';
import { statOf } from '../effects/stats.ts';
import type { World } from '../world.ts';
import type { Enemy } from './enemy.ts';
import type { EnemyDefinition } from './enemy-definition.ts';
import { ENEMIES } from './enemy-definition.ts';
import { planPursuit, takeOff } from './pursuit.ts';

type Locomotion = (world: World, enemy: Enemy, kind: EnemyDefinition) => void;

const STROLL = tiles(1);
export const LONGEST_DROP = 3;
const HOP_SPEED = 240;
const COMFORT = tiles(5);
/** A heavy breaks into a run, after a target that is so far beyond its range. */
const RUN = { beyond: tiles(1), speed: 130 };
const HOVER = { across: tiles(3), lowest: tiles(1.2) };

export function speedOf({ level }: World, enemy: Enemy, speed = ENEMIES[enemy.type].speed): number {
  const { moves } = ENEMIES[enemy.type];
  const live = enemy.effects.length > 0 ? percent(speed, statOf(enemy, 'runSpeed')) : speed;
  // What hangs from ceilings is at home in a web.
  return moves === 'hangs' ? live : paceIn(level, enemy, live);
}

/** Walks, or hops up a single step, unless that leads to a hazard or too long a drop. */
export function stepToward(
  grid: Grid,
  enemy: Enemy,
  direction: Facing,
  speed: number,
  drop: number,
): boolean {
  const column = columnToward(enemy.x + direction * (enemy.halfWidth + speed), direction);
  const row = feetRow(enemy);
  const wall = isSolid(grid, column, row);
  if (safeLanding(grid, column, wall ? row + 1 : row, drop) === null || (wall && drop === 0))
    return false;
  if (wall && enemy.grounded) enemy.vy = HOP_SPEED;
  enemy.vx = direction * speed;
  return true;
}

function pace(grid: Grid, enemy: Enemy, speed: number): void {
  if (!enemy.grounded || stepToward(grid, enemy, enemy.facing, speed, 0)) return;
  const back = opposite(enemy.facing);
  if (stepToward(grid, enemy, back, speed, 0)) enemy.facing = back;
}

function stroll(world: World, enemy: Enemy): void {
  enemy.pursuit = null;
  if (Math.abs(enemy.homeX - enemy.x) > STROLL)
    enemy.facing = facingOf(enemy.homeX - enemy.x, enemy.facing);
  pace(world.level, enemy, divide(speedOf(world, enemy), 3));
}

/** Turns to where the player was seen, or to another point. True once it faces there. */
export function face(enemy: Enemy, kind: EnemyDefinition, x = enemy.seenX): boolean {
  const toward = facingOf(x - enemy.x, enemy.facing);
  if (toward !== enemy.facing && ++enemy.turning < kind.turnTicks) return false;
  enemy.turning = 0;
  enemy.facing = toward;
  return true;
}

/** Heads for the player, by way of any jump, drop or climb, and stops `standOff` short. */
function closeIn(world: World, enemy: Enemy, kind: EnemyDefinition, standOff: number): void {
  const isOutranged = Math.abs(enemy.seenX - enemy.x) > (kind.action?.range ?? 0) + RUN.beyond;
  const speed = speedOf(
    world,
    enemy,
    isOutranged && kind.rank === 'heavy' ? RUN.speed : kind.speed,
  );
  planPursuit(world, enemy);
  const { pursuit } = enemy;
  const x = pursuit ? centreOf(pursuit.from.x) : enemy.seenX;
  const distance = Math.abs(x - enemy.x);
  if (pursuit && distance <= speed) {
    if (enemy.grounded) takeOff(world, enemy, pursuit);
  } else if (face(enemy, kind, x) && (pursuit || distance > standOff))
    stepToward(world.level, enemy, enemy.facing, speed, LONGEST_DROP);
}

const chases: Locomotion = (world, enemy, kind) => {
  // Each stops at a slightly different distance, so that a crowd does not stand in one cell.
  const standOff = Math.min(tiles(2.2), percent(kind.action?.range ?? 0, 90 - 20 * (enemy.id % 3)));
  if (enemy.alert === 0) stroll(world, enemy);
  else closeIn(world, enemy, kind, standOff);
};

const keepsAway: Locomotion = (world, enemy, kind) => {
  const distance = Math.abs(enemy.seenX - enemy.x);
  const range = percent(kind.action?.range ?? 0, 90);
  if (enemy.alert === 0) stroll(world, enemy);
  else if (distance > range) closeIn(world, enemy, kind, range);
  else {
    // It will not go to another level, so that is where its fallback is wanted.
    enemy.isStranded = true;
    if (face(enemy, kind) && distance < COMFORT)
      stepToward(world.level, enemy, opposite(enemy.facing), speedOf(world, enemy), 0);
  }
};

function flyToward(world: World, enemy: Enemy, x: number, y: number): void {
  const grid = world.level;
  const speed = speedOf(world, enemy);
  const vx = clamp(x - enemy.x, -speed, speed);
  const vy = clamp(y - enemy.y, -speed, speed);
  const ahead =
    tilesUnder(grid, enemy, vx, vy) | tilesUnder(grid, enemy, vx) | tilesUnder(grid, enemy, 0, vy);
  if (ahead & Tile.hazard) return;
  enemy.vx = vx;
  enemy.vy = vy;
}

const flies: Locomotion = (world, enemy, kind) => {
  if (enemy.alert === 0) return;
  face(enemy, kind);
  flyToward(world, enemy, enemy.seenX - enemy.facing * HOVER.across, enemy.seenY + kind.altitude);
};

/** One that flies comes within reach of a blade. */
export const sink = (world: World, enemy: Enemy): void =>
  flyToward(world, enemy, enemy.x, Math.min(enemy.y, enemy.seenY + HOVER.lowest));

const stays: Locomotion = (_world, enemy, kind) => void face(enemy, kind);

export const LOCOMOTION: Record<EnemyDefinition['moves'], Locomotion> = {
  never: stays,
  attached: stays,
  patrols: (world, enemy) => pace(world.level, enemy, speedOf(world, enemy)),
  chases,
  keepsAway,
  flies,
  hangs: (world, enemy, kind) =>
    enemy.hanging ? void face(enemy, kind) : chases(world, enemy, kind),
};
