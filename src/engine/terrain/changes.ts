// Terrain is part of the world, and all change to it goes through `setTile`.

import type { Cell } from '../../core/units.ts';
import { centreOf, TILE } from '../../core/units.ts';
import type { Segment } from '../../physics/box.ts';
import { MISS } from '../../physics/box.ts';
import { cellsUnder } from '../../physics/grid.ts';
import { clipToWalls, reachAlong } from '../../physics/sweep.ts';
import type { Tag } from '../combat/hit.ts';
import type { Hitbox } from '../combat/hitbox.ts';
import { lineAt, tagsOf } from '../combat/hitbox.ts';
import type { TileId } from '../ids.ts';
import type { World } from '../world.ts';
import { emit } from '../world.ts';
import type { Level } from './level.ts';
import type { TileKind } from './tile.ts';
import { stirsTerrain, TILES, tileOfMark } from './tile.ts';

/** Null off the map. */
export function tileKindAt(level: Level, x: number, y: number): TileKind | null {
  if (x < 0 || y < 0 || x >= level.width || y >= level.height) return null;
  return tileOfMark(level.marks[y * level.width + x] as string) as TileKind;
}

/** Collision follows at once. The hash follows `checksum`, and the view and the bot `revision`. */
export function setTile(world: World, { x, y }: Cell, id: TileId): void {
  const { level } = world;
  const index = y * level.width + x;
  const { mark, flags } = TILES[id];
  const from = tileKindAt(level, x, y)?.id;
  if (!from || from === id) return;
  level.marks[index] = mark;
  level.tiles[index] = flags;
  delete level.hazardDamage[index];
  level.revision++;
  level.checksum = (Math.imul(level.checksum, 1_000_003) + index * 256 + mark.charCodeAt(0)) | 0;
  emit(world, { type: 'tile', from, to: id, x: centreOf(x), y: centreOf(y) });
}

/** Lets a tile react to the first of these tags that it has an answer to. */
export function touchTile(world: World, cell: Cell, tags: readonly Tag[]): void {
  const on = tileKindAt(world.level, cell.x, cell.y)?.on ?? {};
  const next = tags.map((tag) => on[tag]).find((id) => id !== undefined);
  if (next) setTile(world, cell, next);
}

/** Touches the tiles that a hitbox covers this tick: those in the open, and the first rock in its way. */
export function strikeTiles(world: World, hitbox: Hitbox): void {
  const tags = tagsOf(hitbox).filter(stirsTerrain);
  if (tags.length === 0) return;
  const { level } = world;
  const line = clipToWalls(level, lineAt(hitbox, hitbox.age));
  const touched = cellsUnder(hitbox).filter((cell) => {
    const on = tileKindAt(level, cell.x, cell.y)?.on ?? {};
    return tags.some((tag) => on[tag]) && isExposed(level, line, hitbox.radius, cell);
  });
  // All are found before any changes, or a blow would pass through the wall that it breaks.
  for (const cell of touched) touchTile(world, cell, tags);
}

function isExposed(level: Level, line: Segment, radius: number, { x, y }: Cell): boolean {
  // A little larger than the tile, so that the way to its face is not blocked by the tile itself.
  const half = TILE / 2 + 3;
  const box = { x: centreOf(x), y: centreOf(y), halfWidth: half, halfHeight: half };
  return reachAlong(level, line, radius, box) !== MISS;
}
