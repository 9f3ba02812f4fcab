import { type Cell, cellOf, centreOf, TILE } from '../../core/units.ts';
import type { Enemy } from '../../engine/actors/enemy.ts';
import type { Player } from '../../engine/actors/player.ts';
import type { Item } from '../../engine/items.ts';
import { itemOf } from '../../engine/items.ts';
import { emit, type World } from '../../engine/world.ts';
import { feetRow, safeLanding } from '../../physics/grid.ts';
import { earn } from './gold.ts';
import { hasRoomFor, receive } from './inventory.ts';
import { bundleOf } from './items.ts';
import { lootOf } from './placement.ts';

const COIN_PILE = 3;
const LONGEST_ITEM_FALL = 12;

/** Whether the player overlaps a cell, or comes within `margin` of it sideways. */
export const isAt = (player: Player, { x, y }: Cell, margin = 0): boolean =>
  Math.abs(centreOf(x) - player.x) < TILE / 2 + player.halfWidth + margin &&
  Math.abs(centreOf(y) - player.y) < TILE / 2 + player.halfHeight;

export function collect(world: World, found: Item, count = bundleOf(found.item)): void {
  const { player } = world;
  receive(player, found, count);
  emit(world, { type: 'pickup', ...itemOf(found), count, x: player.x, y: player.y });
}

/** A dead enemy's gold and item. An item that would land in a hazard or a pit lands on safe ground. */
export function leaveSpoils(world: World, enemy: Enemy): void {
  if (enemy.gold > 0) earn(world, enemy.gold, enemy);
  if (!enemy.drop) return;
  const { x } = cellOf(enemy);
  const y = safeLanding(world.level, x, feetRow(enemy), LONGEST_ITEM_FALL);
  world.loot.push(lootOf(enemy.drop, y === null ? world.player.safeGround : { x, y }));
}

export function pickUp(world: World): void {
  const { player, loot, coins } = world;
  for (let index = loot.length - 1; index >= 0; index--) {
    const found = loot[index];
    if (!found || !isAt(player, found) || !hasRoomFor(player, found)) continue;
    loot.splice(index, 1);
    collect(world, found);
  }
  for (let index = coins.length - 1; index >= 0; index--) {
    if (!isAt(player, coins[index] as Cell)) continue;
    coins.splice(index, 1);
    earn(world, COIN_PILE, player);
  }
}
