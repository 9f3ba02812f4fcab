// Terrain is part of the world, and all change to it goes through `setTile`.

import type { Cell } from '../../core/units.ts';
import { centreOf, TILE } from '../../core/units.ts';
import type { Body } from '../../physics/body.ts';
import { MISS } from '../../physics/box.ts';
import { cellsUnder, feetRow, placeOf, SHAPES_MOVEMENT, tileBears } from '../../physics/grid.ts';
import { clipToWalls, reachAlong } from '../../physics/sweep.ts';
import type { Hitbox } from '../combat/hitbox.ts';
import { lineAt, tagsOf } from '../combat/hitbox.ts';
import type { TileId } from '../ids.ts';
import type { World } from '../world.ts';
import { emit } from '../world.ts';
import type { ActiveTile, Level } from './level.ts';
import type { Stimulus, TileKind } from './tile.ts';
import { stirsTerrain, TILES, tileOfMark } from './tile.ts';

/** Null off the map. */
export function tileKindAt(level: Level, x: number, y: number): TileKind | null {
  if (x < 0 || y < 0 || x >= level.width || y >= level.height) return null;
  return tileOfMark(level.marks[y * level.width + x] as string) as TileKind;
}

/** The cells that a body overlaps, and those of the footing that it stands on. */
export function cellsTouchedBy(level: Level, body: Body): Cell[] {
  const cells = cellsUnder(body);
  if (!body.grounded) return cells;
  const row = feetRow(body);
  // The cells come bottom row first.
  for (let index = 0; cells[index]?.y === row; index++) {
    const { x } = cells[index] as Cell;
    if (tileBears(level, x, row - 1)) cells.push({ x, y: row - 1 });
  }
  return cells;
}

/**
 * Collision follows at once. The hash follows `checksum`, the view `revision`, and navigation
 * `routeRevision`. `spread` is for a kind that spreads until it runs out.
 */
export function setTile(world: World, cell: Cell, id: TileId, spread = 0): void {
  const { level, activeTiles } = world;
  const { x, y } = cell;
  const from = tileKindAt(level, x, y);
  if (!from || from.id === id) return;
  const index = placeOf(level, cell);
  const { mark, flags, after, every, onAppear } = TILES[id];
  level.marks[index] = mark;
  level.tiles[index] = flags;
  delete level.hazardDamage[index];
  level.revision++;
  if ((from.flags ^ flags) & SHAPES_MOVEMENT) level.routeRevision++;
  level.checksum = (Math.imul(level.checksum, 1_000_003) + index * 256 + mark.charCodeAt(0)) | 0;

  const covered = from.isOpen ? from.id : (activeTiles[index]?.covered ?? null);
  if (after || every) startTimer(world, cell, covered, spread);
  else delete activeTiles[index];
  emit(world, { type: 'tile', from: from.id, to: id, x: centreOf(x), y: centreOf(y) });
  onAppear?.(world, cell);
}

export function startTimer(
  world: World,
  { x, y }: Cell,
  covered: TileId | null,
  spread: number,
): void {
  const self = { x, y, since: world.tick, due: 0, covered, spread };
  world.activeTiles[placeOf(world.level, self)] = self;
  bookNextTurn(world, self);
}

export function bookNextTurn({ level, tick, tilesDue }: World, self: ActiveTile): void {
  const { after, every } = tileKindAt(level, self.x, self.y) as TileKind;
  const never = Number.POSITIVE_INFINITY;
  self.due = Math.min(every ? tick + every.ticks : never, after ? self.since + after.ticks : never);
  tilesDue[self.due] ??= [];
  tilesDue[self.due]?.push(placeOf(level, self));
}

/** Lays gas or flames over a tile, if that is only air. */
export function coverTile(world: World, cell: Cell, id: TileId, spread = 0): void {
  if (tileKindAt(world.level, cell.x, cell.y)?.isOpen) setTile(world, cell, id, spread);
}

export const cellsBeside = ({ x, y }: Cell): Cell[] => [
  { x: x - 1, y },
  { x: x + 1, y },
  { x, y: y + 1 },
  { x, y: y - 1 },
];

/** Lets a tile react to the first of these that it has an answer to. */
export function touchTile(world: World, cell: Cell, stimuli: readonly Stimulus[]): void {
  const kind = tileKindAt(world.level, cell.x, cell.y);
  if (!kind?.reacts) return;
  const next = kind.on[stimuli.find((stimulus) => kind.on[stimulus]) as Stimulus];
  if (!next || next === kind.id) return;
  const joined = [cell];
  for (const at of joined) {
    if (tileKindAt(world.level, at.x, at.y) !== kind) continue;
    setTile(world, at, next);
    if (kind.conducts) joined.push(...cellsBeside(at));
  }
}

/** Touches the tiles that a hitbox covers this tick: those in the open, and the first rock in its way. */
export function strikeTiles(world: World, hitbox: Hitbox): void {
  const tags = tagsOf(hitbox).filter(stirsTerrain);
  if (tags.length === 0) return;
  const { level } = world;
  const touched = cellsUnder(hitbox).filter((cell) => {
    const kind = tileKindAt(level, cell.x, cell.y);
    return kind?.reacts && tags.some((tag) => kind.on[tag]) && isExposed(level, hitbox, cell);
  });
  // All are found before any changes, or a blow would pass through the wall that it breaks.
  for (const cell of touched) touchTile(world, cell, tags);
}

function isExposed(level: Level, hitbox: Hitbox, { x, y }: Cell): boolean {
  // A little larger than the tile, so that the way to its face is not blocked by the tile itself.
  const half = TILE / 2 + 3;
  const box = { x: centreOf(x), y: centreOf(y), halfWidth: half, halfHeight: half };
  const line = clipToWalls(level, lineAt(hitbox, hitbox.age));
  return reachAlong(level, line, hitbox.radius, box) !== MISS;
}
