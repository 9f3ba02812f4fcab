// Harm from the floor itself: hazardous tiles, and falling out of the map.

import { cellOf, countDown, tileOf } from '../../core/units.ts';
import type { Box } from '../../physics/box.ts';
import { cellsUnder, Tile, tilesUnder } from '../../physics/grid.ts';
import type { Actor } from '../actors/actor.ts';
import { canBeHit } from '../actors/player.ts';
import { placePlayer } from '../actors/player-turn.ts';
import { SAFE_TICKS } from '../combat/blows.ts';
import { dealDamage } from '../combat/damage.ts';
import type { Hit } from '../combat/hit.ts';
import { hitFrom } from '../combat/hit.ts';
import { canStand } from '../navigation/moves.ts';
import type { World } from '../world.ts';
import { tileKindAt } from './changes.ts';
import type { Level } from './level.ts';

export const FALL_DAMAGE = 20;

/** The hit of the worst hazard that a box overlaps. */
function hazardUnder(level: Level, box: Box): Hit | null {
  if (!(tilesUnder(level, box) & Tile.hazard)) return null;
  let worst: Hit | null = null;
  for (const { x, y } of cellsUnder(box)) {
    const kind = tileKindAt(level, x, y);
    if (!kind?.damage) continue;
    const damage = level.hazardDamage[y * level.width + x] ?? kind.damage;
    if (damage > (worst?.amount ?? 0)) worst = hitFrom(kind.id, damage, ['hazard']);
  }
  return worst;
}

const hasFallenOut = (box: Box): boolean => box.y + box.halfHeight < 0;

/** True if a hazard hurt it. */
function touchHazards(world: World, actor: Actor): boolean {
  const hazard = actor.safe === 0 && hazardUnder(world.level, actor);
  if (!hazard) return false;
  dealDamage(world, actor, hazard);
  actor.safe = SAFE_TICKS;
  return true;
}

export function sufferHazards(world: World): void {
  const { level, player } = world;
  if (hasFallenOut(player)) {
    dealDamage(world, player, hitFrom('fall', FALL_DAMAGE, ['hazard']));
    placePlayer(world, player.safeGround);
    player.safe = SAFE_TICKS;
  } else if (!(canBeHit(player) && touchHazards(world, player))) {
    if (player.grounded && canStand(level, tileOf(player.x), tileOf(player.y)))
      player.safeGround = cellOf(player);
  }
  for (const enemy of world.enemies) {
    // Enemies keep clear by themselves, so only one that was pushed, or is falling, needs a look.
    if (enemy.grounded && enemy.push === 0 && enemy.safe === 0 && enemy.alert === 0) continue;
    enemy.safe = countDown(enemy.safe);
    if (hasFallenOut(enemy)) enemy.hp = 0;
    touchHazards(world, enemy);
  }
}
