import { zoneAt } from '../../content/zones/zones.ts';
import { type Cell, cellOf, countDown, tileOf } from '../../core/units.ts';
import { Mark } from '../../maps/legend.ts';
import type { Box } from '../../physics/box.ts';
import { Tile, tileAt } from '../../physics/grid.ts';
import { canBeHit, hurtEnemy, hurtPlayer, SAFE_TICKS } from '../combat/health.ts';
import { canStand, walkerResting } from '../navigation/moves.ts';
import type { World } from '../world.ts';

export const HAZARD_DAMAGE = 10;
export const FALL_DAMAGE = 20;

export const isHazard = (cause: string): boolean => ['spikes', 'lava', 'acid'].includes(cause);

interface Hazard {
  damage: number;
  name: string;
}

/** The worst hazard that a box overlaps. */
function hazardUnder({ level, depth }: World, box: Box): Hazard | null {
  let worst: Hazard | null = null;
  for (let y = tileOf(box.y - box.halfHeight); y <= tileOf(box.y + box.halfHeight - 1); y++) {
    for (let x = tileOf(box.x - box.halfWidth); x <= tileOf(box.x + box.halfWidth - 1); x++) {
      if (tileAt(level, x, y) !== Tile.hazard) continue;
      const index = y * level.width + x;
      const damage = level.hazardDamage[index] ?? HAZARD_DAMAGE;
      if (damage <= (worst?.damage ?? 0)) continue;
      worst = { damage, name: level.marks[index] === Mark.pool ? zoneAt(depth).pool : 'spikes' };
    }
  }
  return worst;
}

const hasFallenOut = (box: Box): boolean => box.y + box.halfHeight < 0;

export function sufferHazards(world: World): void {
  const { level, player } = world;
  const hazard = hazardUnder(world, player);
  if (hasFallenOut(player)) {
    hurtPlayer(world, FALL_DAMAGE, 'fall');
    placePlayer(world, player.safeGround);
    player.timers.safe = SAFE_TICKS;
  } else if (hazard && canBeHit(player)) {
    hurtPlayer(world, hazard.damage, hazard.name);
    player.timers.safe = SAFE_TICKS;
  } else if (player.grounded && canStand(level, tileOf(player.x), tileOf(player.y))) {
    player.safeGround = cellOf(player);
  }

  for (const enemy of world.enemies) {
    // Enemies keep clear by themselves, so only one that was pushed, or is falling, needs a look.
    if (enemy.grounded && enemy.push === 0 && enemy.hazardSafe === 0 && enemy.alert === 0) continue;
    enemy.hazardSafe = countDown(enemy.hazardSafe);
    if (hasFallenOut(enemy)) enemy.hp = 0;
    const burn = enemy.hazardSafe > 0 || enemy.hp === 0 ? null : hazardUnder(world, enemy);
    if (!burn) continue;
    hurtEnemy(world, enemy, burn.damage, burn.name);
    enemy.hazardSafe = SAFE_TICKS;
  }
}

/** Puts the player at rest in a cell. Their facing, held keys and cooldowns stay. */
export function placePlayer({ level, player }: World, cell: Cell): void {
  const { facing, held, dashCooldown } = player;
  Object.assign(player, walkerResting(level, cell), { facing, held, dashCooldown });
  player.safeGround = { x: cell.x, y: cell.y };
}
