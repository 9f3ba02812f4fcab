// Loot and coins lie on the way, so that no one goes back for them.

import type { Random } from '../../core/random.ts';
import { between, pick, sample } from '../../core/random.ts';
import type { Cell } from '../../core/units.ts';
import { ENEMIES } from '../../engine/actors/enemy-definition.ts';
import { isSameCell } from './plan.ts';
import type { Field } from './posts.ts';
import { groundIn, isNear, wayIn } from './posts.ts';
import type { Room } from './rooms.ts';

/** So many in all. Each heavy carries one, and the rest lie on the way. */
const ITEMS = { all: 8, fewestLying: 3 } as const;
const COIN_PILES = { fewest: 4, most: 6 } as const;
/** A spot that a template marks for coins is used if it is no further than this from the way. */
const A_HOP = { across: 3, up: 3 } as const;

/** One thing in each stretch of the way through some rooms. Null if that is too short. */
export function placeTreasure(
  field: Field,
  rooms: readonly Room[],
  random: Random,
): { items: Cell[]; coins: Cell[] } | null {
  const isFree = (cell: Cell): boolean =>
    ![...field.taken, ...field.spawns].some((other) => isSameCell(other, cell));
  const way = rooms.flatMap((room) => wayIn(field, room)).filter(isFree);
  const piles = between(random, COIN_PILES.fewest, COIN_PILES.most);
  const favoured = rooms.flatMap((room) =>
    groundIn(field, room).filter(
      (cell) =>
        room.coinSpots.some((spot) => isSameCell(spot, cell)) &&
        way.some((step) => isNear(A_HOP, step, cell)),
    ),
  );
  const marked = sample(random, favoured, piles);
  const free = way.filter((step) => !marked.some((spot) => isSameCell(spot, step)));
  const heavies = field.spawns.filter(({ type }) => ENEMIES[type].rank === 'heavy');
  const items = Math.max(ITEMS.fewestLying, ITEMS.all - heavies.length);
  const count = items + piles - marked.length;
  if (free.length < count) return null;
  const cut = (index: number): number => Math.floor((index * free.length) / count);
  const spots = sample(random, [...Array(count).keys()]).map((index) =>
    pick(random, free.slice(cut(index), cut(index + 1))),
  );
  return { items: spots.slice(0, items), coins: [...marked, ...spots.slice(items)] };
}
