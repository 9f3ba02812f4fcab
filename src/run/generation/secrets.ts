// A store of coins behind cracked rock.

import type { Random } from '../../core/random.ts';
import { sample } from '../../core/random.ts';
import type { Cell, Facing } from '../../core/units.ts';
import type { Area, EnemySpawn } from '../../engine/terrain/level.ts';
import { cellsOfArea } from '../../engine/terrain/level.ts';
import { Mark } from '../../maps/legend.ts';
import type { Draft } from './draft.ts';
import { isBare, isKept, isRock, keep, paintColumn } from './draft.ts';
import { boundsOf } from './plan.ts';

/** In tiles, behind the rock that shuts it. */
const STORE = { width: 4, height: 2 } as const;

export interface Secret {
  /** It stands near enough for its blast to break the rock, since a hero may have no heavy blow. */
  barrels: EnemySpawn[];
  coins: Cell[];
}

/** The foot of a wall, and the side on which that is. */
interface Corner extends Cell {
  side: Facing;
}

/** Digs one behind a wall by `ground`, if the rock has room for it. */
export function hideSecret(draft: Draft, ground: readonly Cell[], random: Random): Secret {
  const corners = ground.flatMap(({ x, y }) =>
    ([-1, 1] as const).filter((side) => isRock(draft, x + side, y)).map((side) => ({ x, y, side })),
  );
  const corner = sample(random, corners).find((other) => hasRoom(draft, other));
  if (!corner) return { barrels: [], coins: [] };
  const { x, y, side } = corner;
  const coins = Array.from({ length: STORE.width }, (_, out) => ({ x: x + side * (out + 2), y }));
  for (const spot of coins) paintColumn(draft, spot.x, y, y + STORE.height - 1, Mark.backWall);
  paintColumn(draft, x + side, y, y + STORE.height - 1, Mark.crackedRock);
  const barrel = { x: x - side, y };
  keep(draft, [corner, barrel, ...cellsOfArea(shellOf(corner))]);
  return { barrels: [{ type: 'barrel', ...barrel }], coins };
}

/** The store, its plug, and a tile of rock all round. */
const shellOf = ({ x, y, side }: Corner): Area =>
  boundsOf([
    { x: x + side, y: y - 1 },
    { x: x + side * (STORE.width + 2), y: y + STORE.height },
  ]);

function hasRoom(draft: Draft, corner: Corner): boolean {
  const { x, y, side } = corner;
  return (
    !isRock(draft, x, y + 1) &&
    [x, x - side].every((column) => isBare(draft, column, y) && isRock(draft, column, y - 1)) &&
    cellsOfArea(shellOf(corner)).every(
      (cell) => isRock(draft, cell.x, cell.y) && !isKept(draft, cell.x, cell.y),
    )
  );
}
