import { type Cell, cellOf, centreOf, TILE, tiles } from '../../core/units.ts';
import type { Enemy } from '../../engine/actors/enemy.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { killerOf } from '../../engine/actors/targets.ts';
import type { WeaponId } from '../../engine/ids.ts';
import type { Item, Loot } from '../../engine/items.ts';
import { itemOf } from '../../engine/items.ts';
import { loosen } from '../../engine/machines/running.ts';
import { tileKindAt } from '../../engine/terrain/changes.ts';
import { emitBy, type World } from '../../engine/world.ts';
import { feetRow, safeLanding, Tile, tileBears } from '../../physics/grid.ts';
import { equip } from '../weapons/attacking.ts';
import { judgeFind, putInSlot } from './finds.ts';
import { earn } from './gold.ts';
import { hasRoomFor, receive } from './inventory.ts';
import { bundleOf } from './items.ts';
import { lootOf } from './placement.ts';

const COIN_PILE = 3;
const LONGEST_ITEM_FALL = 12;

export const distanceAcross = (hero: Hero, { x }: Cell): number => Math.abs(centreOf(x) - hero.x);

/** Whether the player overlaps a cell, or comes within `margin` of it sideways. */
export const isAt = (hero: Hero, cell: Cell, margin = 0): boolean =>
  distanceAcross(hero, cell) < TILE / 2 + hero.halfWidth + margin &&
  Math.abs(centreOf(cell.y) - hero.y) < TILE / 2 + hero.halfHeight;

/** A weapon that is a choice is laid at the player's feet. All else is taken. */
export function collect(world: World, hero: Hero, found: Item): void {
  const { loot } = world;
  if (judgeFind(hero, found) === 'choice') loot.push(lootOf(found, hero.safeGround));
  else take(world, hero, found);
}

export function take(world: World, hero: Hero, found: Item, count = bundleOf(found.item)): void {
  receive(hero, found, count);
  emitBy(world, hero, { type: 'pickup', ...itemOf(found), count });
}

/** Wide enough that a player with no key-up need not stop on the very tile. */
const SWAP_REACH = tiles(1);

/** The nearest weapon at the player's feet that waits to be chosen. */
export function choiceInReach({ loot }: World, hero: Hero): Loot | undefined {
  return loot
    .filter((found) => isAt(hero, found, SWAP_REACH) && judgeFind(hero, found) === 'choice')
    .sort((a, b) => distanceAcross(hero, a) - distanceAcross(hero, b))[0];
}

/** The old weapon is left in its place, so that the swap can be undone. */
export function swap(world: World, hero: Hero, found: Loot): void {
  const { loot } = world;
  loot[loot.indexOf(found)] = {
    ...lootOf(putInSlot(hero, found), found),
    ...(found.body && { body: found.body }),
  };
  emitBy(world, hero, { type: 'pickup', ...itemOf(found), count: 1 });
  equip(world, hero, found.item as WeaponId);
}

/** A dead enemy's gold and item. An item that would land in a pit, or in harm that will not pass, lands on safe ground. */
export function leaveSpoils(world: World, enemy: Enemy): void {
  const hero = killerOf(world, enemy);
  if (enemy.gold > 0) earn(world, hero, enemy.gold, enemy);
  if (!enemy.drop) return;
  const { x } = cellOf(enemy);
  const y = safeLanding(world.level, x, feetRow(enemy), LONGEST_ITEM_FALL);
  const tile = y === null ? null : tileKindAt(world.level, x, y);
  const isSafe = y !== null && tile && !(tile.flags & Tile.harmful && !tile.after);
  const drop = lootOf(enemy.drop, isSafe ? { x, y } : hero.safeGround);
  if (isSafe && !tileBears(world.level, x, y - 1)) loosen(drop, enemy);
  world.loot.push(drop);
}

export function pickUp(world: World, hero: Hero): void {
  const { loot, coins } = world;
  for (let index = loot.length - 1; index >= 0; index--) {
    const found = loot[index];
    if (!found || !isAt(hero, found) || !hasRoomFor(hero, found)) continue;
    if (judgeFind(hero, found) === 'choice') continue;
    loot.splice(index, 1);
    collect(world, hero, found);
  }
  for (let index = coins.length - 1; index >= 0; index--) {
    if (!isAt(hero, coins[index] as Cell)) continue;
    coins.splice(index, 1);
    earn(world, hero, COIN_PILE, hero);
  }
}
