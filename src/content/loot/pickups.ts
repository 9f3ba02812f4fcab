import { type Cell, centreOf, type Point, TILE } from '../../core/units.ts';
import type { Player } from '../../engine/actors/player.ts';
import { emit, type World } from '../../engine/world.ts';
import { hasRoomFor, receive } from './inventory.ts';
import { bundleOf, type Item } from './items.ts';

const COIN_PILE = 3;

/** Whether the player overlaps a cell, or comes within `margin` of it sideways. */
export const isAt = (player: Player, { x, y }: Cell, margin = 0): boolean =>
  Math.abs(centreOf(x) - player.x) < TILE / 2 + player.halfWidth + margin &&
  Math.abs(centreOf(y) - player.y) < TILE / 2 + player.halfHeight;

export function earn(world: World, amount: number, { x, y }: Point): void {
  world.player.gold += amount;
  emit(world, { type: 'gold', amount, x, y });
}

export function collect(world: World, { item, tier }: Item, count = bundleOf(item)): void {
  const { player } = world;
  receive(player, { item, tier }, count);
  emit(world, { type: 'pickup', item, tier, count, x: player.x, y: player.y });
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
