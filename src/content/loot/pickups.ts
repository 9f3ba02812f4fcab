import { type Cell, cellOf, centreOf, TILE, tiles } from '../../core/units.ts';
import type { Enemy } from '../../engine/actors/enemy.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import type { WeaponId } from '../../engine/ids.ts';
import type { Item, Loot } from '../../engine/items.ts';
import { itemOf } from '../../engine/items.ts';
import { tileKindAt } from '../../engine/terrain/changes.ts';
import { emit, type World } from '../../engine/world.ts';
import { feetRow, safeLanding, Tile } from '../../physics/grid.ts';
import { equip } from '../weapons/attacking.ts';
import { judgeFind, putInSlot } from './finds.ts';
import { earn } from './gold.ts';
import { hasRoomFor, receive } from './inventory.ts';
import { bundleOf } from './items.ts';
import { lootOf } from './placement.ts';

const COIN_PILE = 3;
const LONGEST_ITEM_FALL = 12;

export const distanceAcross = (player: Hero, { x }: Cell): number =>
  Math.abs(centreOf(x) - player.x);

/** Whether the player overlaps a cell, or comes within `margin` of it sideways. */
export const isAt = (player: Hero, cell: Cell, margin = 0): boolean =>
  distanceAcross(player, cell) < TILE / 2 + player.halfWidth + margin &&
  Math.abs(centreOf(cell.y) - player.y) < TILE / 2 + player.halfHeight;

/** A weapon that is a choice is laid at the player's feet. All else is taken. */
export function collect(world: World, found: Item): void {
  const { loot } = world;
  const [player] = world.heroes;
  if (judgeFind(player, found) === 'choice') loot.push(lootOf(found, player.safeGround));
  else take(world, found);
}

export function take(world: World, found: Item, count = bundleOf(found.item)): void {
  const [player] = world.heroes;
  receive(player, found, count);
  emit(world, { type: 'pickup', ...itemOf(found), count, x: player.x, y: player.y });
}

/** Wide enough that a player with no key-up need not stop on the very tile. */
const SWAP_REACH = tiles(1);

/** The nearest weapon at the player's feet that waits to be chosen. */
export function choiceInReach({ heroes: [player], loot }: World): Loot | undefined {
  return loot
    .filter((found) => isAt(player, found, SWAP_REACH) && judgeFind(player, found) === 'choice')
    .sort((a, b) => distanceAcross(player, a) - distanceAcross(player, b))[0];
}

/** The old weapon is left in its place, so that the swap can be undone. */
export function swap(world: World, found: Loot): void {
  const { loot } = world;
  const [player] = world.heroes;
  loot[loot.indexOf(found)] = lootOf(putInSlot(player, found), found);
  emit(world, { type: 'pickup', ...itemOf(found), count: 1, x: player.x, y: player.y });
  equip(world, found.item as WeaponId);
}

/** A dead enemy's gold and item. An item that would land in a pit, or in harm that will not pass, lands on safe ground. */
export function leaveSpoils(world: World, enemy: Enemy): void {
  if (enemy.gold > 0) earn(world, enemy.gold, enemy);
  if (!enemy.drop) return;
  const { x } = cellOf(enemy);
  const y = safeLanding(world.level, x, feetRow(enemy), LONGEST_ITEM_FALL);
  const tile = y === null ? null : tileKindAt(world.level, x, y);
  const isSafe = y !== null && tile && !(tile.flags & Tile.harmful && !tile.after);
  world.loot.push(lootOf(enemy.drop, isSafe ? { x, y } : world.heroes[0].safeGround));
}

export function pickUp(world: World): void {
  const { loot, coins } = world;
  const [player] = world.heroes;
  for (let index = loot.length - 1; index >= 0; index--) {
    const found = loot[index];
    if (!found || !isAt(player, found) || !hasRoomFor(player, found)) continue;
    if (judgeFind(player, found) === 'choice') continue;
    loot.splice(index, 1);
    collect(world, found);
  }
  for (let index = coins.length - 1; index >= 0; index--) {
    if (!isAt(player, coins[index] as Cell)) continue;
    coins.splice(index, 1);
    earn(world, COIN_PILE, player);
  }
}
