import { type Random, sample } from '../../core/random.ts';
import type { Cell } from '../../core/units.ts';
import type { Item, Loot } from '../../engine/items.ts';
import { itemOf } from '../../engine/items.ts';
import { type Grid, isSolid } from '../../physics/grid.ts';
import { LOOT_TABLE, rollItem } from './table.ts';

const SCATTERED = 8;

export const lootOf = (item: Item, { x, y }: Cell): Loot => Object.assign(itemOf(item), { x, y });

/** The shield takes the first spot, so that no floor is without one. */
export const lootAt = (random: Random, spots: readonly Cell[]): Loot[] =>
  spots.map((spot, index) =>
    lootOf(index === 0 ? { item: 'shield', tier: 1 } : rollItem(random), spot),
  );

/** Loot on different tiles of the ground; with no ground, one of everything by the start. */
export function scatterLoot(
  random: Random,
  grid: Grid,
  ground: readonly Cell[],
  start: Cell,
): Loot[] {
  if (ground.length === 0) return starterRow(grid, start);
  const elsewhere = ground.filter(({ x, y }) => x !== start.x || y !== start.y);
  return lootAt(
    random,
    sample(random, elsewhere.length >= SCATTERED ? elsewhere : ground, SCATTERED),
  );
}

function starterRow(grid: Grid, start: Cell): Loot[] {
  const row: Cell[] = [];
  for (const side of [1, -1]) {
    for (let x = start.x + side; !isSolid(grid, x, start.y); x += side) {
      row.push({ x, y: start.y });
    }
  }
  return LOOT_TABLE.filter((entry) => entry.tier === 1).map((entry, index) =>
    lootOf(entry, row[index % row.length] ?? start),
  );
}
