// The few ways in which enemies get about. Each only sets a velocity and a facing.

import {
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
  safeLanding,
  Tile,
  tilesUnder,
} from '../../physics/grid.ts';
import type { Enemy } from './enemy.ts';
import type { EnemyDefinition } from './enemy-definition.ts';

type Locomotion = (grid: Grid, enemy: Enemy, kind: EnemyDefinition) => void;

const STROLL = tiles(1);
export const LONGEST_DROP = 3;
const HOP_SPEED = 240;
const COMFORT = tiles(5);
const HOVER = { across: tiles(3), up: tiles(2) };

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

function stroll(grid: Grid, enemy: Enemy, kind: EnemyDefinition): void {
  if (Math.abs(enemy.homeX - enemy.x) > STROLL)
    enemy.facing = facingOf(enemy.homeX - enemy.x, enemy.facing);
  pace(grid, enemy, divide(kind.speed, 3));
}

/** Turns to where the player was seen. True once it faces there. */
export function face(enemy: Enemy, kind: EnemyDefinition): boolean {
  const toward = facingOf(enemy.seenX - enemy.x, enemy.facing);
  if (toward !== enemy.facing && ++enemy.turning < kind.turnTicks) return false;
  enemy.turning = 0;
  enemy.facing = toward;
  return true;
}

const chases: Locomotion = (grid, enemy, kind) => {
  if (enemy.alert === 0) stroll(grid, enemy, kind);
  else if (face(enemy, kind)) {
    // Each stops at a slightly different distance, so that a crowd does not stand in one cell.
    const standOff = Math.min(
      tiles(2.2),
      percent(kind.action?.range ?? 0, 90 - 20 * (enemy.id % 3)),
    );
    if (Math.abs(enemy.seenX - enemy.x) > standOff)
      stepToward(grid, enemy, enemy.facing, kind.speed, LONGEST_DROP);
  }
};

const keepsAway: Locomotion = (grid, enemy, kind) => {
  if (enemy.alert === 0) stroll(grid, enemy, kind);
  else if (face(enemy, kind) && Math.abs(enemy.seenX - enemy.x) < COMFORT) {
    stepToward(grid, enemy, opposite(enemy.facing), kind.speed, 0);
  }
};

const flies: Locomotion = (grid, enemy, kind) => {
  if (enemy.alert === 0) return;
  face(enemy, kind);
  const vx = clamp(enemy.seenX - enemy.facing * HOVER.across - enemy.x, -kind.speed, kind.speed);
  const vy = clamp(enemy.seenY + HOVER.up - enemy.y, -kind.speed, kind.speed);
  const ahead =
    tilesUnder(grid, enemy, vx, vy) | tilesUnder(grid, enemy, vx) | tilesUnder(grid, enemy, 0, vy);
  if (ahead & Tile.hazard) return;
  enemy.vx = vx;
  enemy.vy = vy;
};

export const LOCOMOTION: Record<EnemyDefinition['moves'], Locomotion> = {
  never: (_grid, enemy, kind) => void face(enemy, kind),
  patrols: (grid, enemy, kind) => pace(grid, enemy, kind.speed),
  chases,
  keepsAway,
  flies,
  hangs: (grid, enemy, kind) =>
    enemy.hanging ? void face(enemy, kind) : chases(grid, enemy, kind),
};
