// The water in the shaft: it chases the heroes up, and a broken sluice lets it out.

import type { Point } from '../../../core/units.ts';
import { cellOf, centreOf, nearestOffset, TILE, tileOf, tiles } from '../../../core/units.ts';
import type { Hero } from '../../../engine/actors/hero.ts';
import type { TileId } from '../../../engine/ids.ts';
import { canStand } from '../../../engine/navigation/resting.ts';
import { setTile, tileKindAt } from '../../../engine/terrain/changes.ts';
import type { World } from '../../../engine/world.ts';
import { withoutSolids } from '../../../physics/grid.ts';
import { tossOut } from '../tossing.ts';
import { TOP_GRATE, WALLS } from './arena.ts';

export interface Flood {
  /** The highest row that is under water, and the ticks since that changed. */
  row: number;
  age: number;
}

/** Full, it covers the top grate. */
export const FULL = TOP_GRATE + 1;
/** Rows below its grate, to which a sluice drains it. */
const DRAINED = 4;
/** Ticks a row. It hurries while everyone is more than `LEAD` rows above it, so it stays in view. */
const PACE = { rising: 45, hurrying: 10, draining: 6 };
const LEAD = 6;
const FURTHEST_SHORE = 16;

function changeRow(world: World, y: number, from: TileId, to: TileId): void {
  for (let x = tileOf(WALLS.left); x < tileOf(WALLS.right); x++)
    if (tileKindAt(world.level, x, y)?.id === from) setTile(world, { x, y }, to);
}

function fall(world: World, flood: Flood): void {
  changeRow(world, flood.row--, 'floodwater', 'empty');
  flood.age = 0;
}

function rise(world: World, flood: Flood): void {
  flood.row++;
  for (const dry of ['empty', 'torch'] as const) changeRow(world, flood.row, dry, 'floodwater');
  flood.age = 0;
}

/** Over the nearest ledge that will stay dry for a moment. */
function shoreOf({ level }: World, { row }: Flood, hero: Hero): Point {
  const rock = withoutSolids(level);
  const [x, y] = [cellOf(hero).x, row + 3];
  const shift = nearestOffset(
    FURTHEST_SHORE,
    (dx, dy) => dy >= 0 && canStand(rock, x + dx, y + dy),
  );
  return { x: centreOf(x + (shift?.x ?? 0)), y: (y + (shift?.y ?? 0)) * TILE + tiles(1.2) };
}

/** `drained` is the grate whose sluice is open, if one is. */
export function runFlood(world: World, flood: Flood, drained: number | null): void {
  const isBehind = world.heroes.every(({ y, hp }) => hp === 0 || tileOf(y) > flood.row + LEAD);
  flood.age++;
  if (drained !== null) {
    if (flood.row > drained - DRAINED && flood.age >= PACE.draining) fall(world, flood);
  } else if (flood.row < FULL && flood.age >= (isBehind ? PACE.hurrying : PACE.rising))
    rise(world, flood);
  if (flood.row > 0) tossOut(world, (flood.row + 1) * TILE, (hero) => shoreOf(world, flood, hero));
}

export function emptyShaft(world: World, flood: Flood): void {
  while (flood.row > 0) fall(world, flood);
}
