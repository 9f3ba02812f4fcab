import { type Cell, cellOf, countDown, tileOf } from '../core/units.ts';
import type { Level } from '../level/level.ts';
import { canStand, walkerResting } from '../level/moves.ts';
import type { Box } from '../physics/box.ts';
import { Tile, tileAt } from '../physics/grid.ts';
import { canBeHit, hurtEnemy, hurtPlayer, SAFE_TICKS } from './health.ts';
import type { World } from './world.ts';

export const HAZARD_DAMAGE = 10;
export const FALL_DAMAGE = 20;

/** The damage of the worst hazard that a box overlaps, or 0. */
function hazardUnder(level: Level, box: Box): number {
  let worst = 0;
  for (let y = tileOf(box.y - box.halfHeight); y <= tileOf(box.y + box.halfHeight - 1); y++) {
    for (let x = tileOf(box.x - box.halfWidth); x <= tileOf(box.x + box.halfWidth - 1); x++) {
      if (tileAt(level, x, y) !== Tile.hazard) continue;
      worst = Math.max(worst, level.hazardDamage[y * level.width + x] ?? HAZARD_DAMAGE);
    }
  }
  return worst;
}

const hasFallenOut = (box: Box): boolean => box.y + box.halfHeight < 0;

export function sufferHazards(world: World): void {
  const { level, player } = world;
  const damage = hazardUnder(level, player);
  if (hasFallenOut(player)) {
    hurtPlayer(world, FALL_DAMAGE, 'fall');
    placePlayer(world, player.safeGround);
    player.timers.safe = SAFE_TICKS;
  } else if (damage > 0 && canBeHit(player)) {
    hurtPlayer(world, damage, 'hazard');
    player.timers.safe = SAFE_TICKS;
  } else if (player.grounded && canStand(level, tileOf(player.x), tileOf(player.y))) {
    player.safeGround = cellOf(player);
  }

  for (const enemy of world.enemies) {
    // Enemies keep clear by themselves, so only one that was pushed, or is falling, needs a look.
    if (enemy.grounded && enemy.push === 0 && enemy.hazardSafe === 0 && enemy.alert === 0) continue;
    enemy.hazardSafe = countDown(enemy.hazardSafe);
    if (hasFallenOut(enemy)) enemy.hp = 0;
    const burn = enemy.hazardSafe > 0 || enemy.hp === 0 ? 0 : hazardUnder(level, enemy);
    if (burn === 0) continue;
    hurtEnemy(world, enemy, burn, 'hazard');
    enemy.hazardSafe = SAFE_TICKS;
  }
}

/** Puts the player at rest in a cell. Their facing, held keys and cooldowns stay. */
export function placePlayer({ level, player }: World, cell: Cell): void {
  const { facing, held, dashCooldown } = player;
  Object.assign(player, walkerResting(level, cell), { facing, held, dashCooldown });
  player.safeGround = { x: cell.x, y: cell.y };
}
