// What cracked rock hides: a short cut, or a cache.

import type { Random } from '../../core/random.ts';
import { chance, sample } from '../../core/random.ts';
import type { Cell } from '../../core/units.ts';
import { cellsBeside } from '../../engine/terrain/changes.ts';
import type { Area, EnemySpawn } from '../../engine/terrain/level.ts';
import { Mark } from '../../maps/legend.ts';
import { isLadder } from '../../physics/grid.ts';
import type { Draft } from './draft.ts';
import { headroom, isBare, isKept, isRock, keep, paint, paintColumn } from './draft.ts';
import type { SecretDoor } from './passages.ts';
import { boundsOf, cellsOfArea } from './plan.ts';

/** In tiles, behind the rock that shuts it. */
const CACHE = { width: 4, height: 2 } as const;
const CHEST_IN_CACHE = 35;
/** From this depth the player may well have a heavy attack, and only some secrets have a barrel. */
const ARMED_FROM = 7;
const BARREL_ONCE_ARMED = 50;

export interface Secrets {
  barrels: EnemySpawn[];
  coins: Cell[];
  chests: Cell[];
}

/** Shuts the secret doors, and digs a cache behind one of `ground` if the rock has room for it. */
export function hideSecrets(
  draft: Draft,
  doors: readonly SecretDoor[],
  ground: readonly Cell[],
  depth: number,
  random: Random,
): Secrets {
  const secrets: Secrets = { barrels: [], coins: [], chests: [] };
  const shut = (door: SecretDoor, plug: Cell[], barrel: Cell): void => {
    for (const { x, y } of plug) paint(draft, x, y, Mark.crackedRock);
    keep(draft, [door, barrel, ...plug.flatMap(cellsBeside)]);
    if (depth < ARMED_FROM || chance(random, BARREL_ONCE_ARMED))
      secrets.barrels.push({ type: 'barrel', ...barrel });
  };
  for (const door of doors) {
    const plug = mouthOf(draft, door);
    const barrel = barrelSpot(draft, door);
    // With a ladder in its mouth, or no place for a barrel, it stays open, as one more loop.
    if (barrel && plug.every(({ x, y }) => !isLadder(draft, x, y))) shut(door, plug, barrel);
  }

  const walls = ground.flatMap(({ x, y }) =>
    ([-1, 1] as const).filter((side) => isRock(draft, x + side, y)).map((side) => ({ x, y, side })),
  );
  for (const door of sample(random, walls)) {
    const barrel = hasRoomForCache(draft, door) && barrelSpot(draft, door);
    if (!barrel) continue;
    const { x, y, side } = door;
    const spots = Array.from({ length: CACHE.width }, (_, out) => ({ x: x + side * (out + 2), y }));
    for (const spot of spots) paintColumn(draft, spot.x, y, y + CACHE.height - 1, Mark.backWall);
    keep(draft, cellsOfArea(shellOf(door)));
    shut(door, cellsOfArea({ x: x + side, y, width: 1, height: CACHE.height }), barrel);
    if (chance(random, CHEST_IN_CACHE)) secrets.chests.push(spots[2] as Cell);
    else secrets.coins.push(...spots);
    break;
  }
  return secrets;
}

/** The open cells of the first column of a passage. */
function mouthOf(draft: Draft, { x, y, side }: SecretDoor): Cell[] {
  const column = x + side;
  let low = y;
  while (isRock(draft, column, low)) low++;
  while (!isRock(draft, column, low - 1)) low--;
  return cellsOfArea({ x: column, y: low, width: 1, height: headroom(draft, column, low) });
}

/** Near enough for its blast to break the rock. */
function barrelSpot(draft: Draft, { x, y, side }: SecretDoor): Cell | undefined {
  const isFree = (column: number): boolean =>
    isBare(draft, column, y) && isRock(draft, column, y - 1);
  return isFree(x)
    ? [x - side, x].filter(isFree).map((column) => ({ x: column, y }))[0]
    : undefined;
}

/** The cache, its plug, and a tile of rock all round. */
const shellOf = ({ x, y, side }: SecretDoor): Area =>
  boundsOf([
    { x: x + side, y: y - 1 },
    { x: x + side * (CACHE.width + 2), y: y + CACHE.height },
  ]);

const hasRoomForCache = (draft: Draft, door: SecretDoor): boolean =>
  !isRock(draft, door.x, door.y + 1) &&
  cellsOfArea(shellOf(door)).every(({ x, y }) => isRock(draft, x, y) && !isKept(draft, x, y));
