// What the Sexton does to the ground, and how he gets over it. Only `earth` gives way to him.

import type { Cell, Facing } from '../../../core/units.ts';
import { tiles } from '../../../core/units.ts';
import type { Enemy } from '../../../engine/actors/enemy.ts';
import { setTile, tileKindAt } from '../../../engine/terrain/changes.ts';
import type { Level } from '../../../engine/terrain/level.ts';
import type { World } from '../../../engine/world.ts';
import type { Body } from '../../../physics/body.ts';
import { bodyOf } from '../../../physics/body.ts';
import { FOOTING, isSolid, safeLanding, Tile, tilesUnder } from '../../../physics/grid.ts';
import { sweepX, sweepY } from '../../../physics/sweep.ts';

export const HALF_HEIGHT = { standing: tiles(1.5), mound: tiles(0.45) };
const STEP = { up: tiles(2), down: tiles(3) };
const DEEPEST_PIT = 4;

const isEarth = (level: Level, x: number, y: number): boolean =>
  tileKindAt(level, x, y)?.id === 'earth';

/** Takes a spit off three columns. It leaves no step higher than a tile, and never goes right through. */
export function digPit(world: World, middle: Cell): void {
  const { level } = world;
  const spit = [middle.x - 1, middle.x, middle.x + 1].flatMap((x) => {
    const row = safeLanding(level, x, middle.y + 1, DEEPEST_PIT);
    if (row === null || !isEarth(level, x, row - 1) || !isSolid(level, x, row - 2)) return [];
    return isSolid(level, x - 1, row) || isSolid(level, x + 1, row) ? [] : [{ x, y: row - 1 }];
  });
  for (const cell of spit) setTile(world, cell, 'empty');
}

/** Brings down the floors that hang in a column, all but the lowest `kept`. True if there were any. */
export function caveIn(world: World, x: number, kept: number): boolean {
  const { level } = world;
  const undersides = Array.from({ length: level.height }, (_, y) => y).filter(
    (y) => y > 0 && isEarth(level, x, y) && !isSolid(level, x, y - 1),
  );
  for (const y of undersides.slice(kept)) setTile(world, { x, y }, 'sinkingEarth');
  return undersides.length > kept;
}

/** A body of another height, with its feet where they were. */
const resized = (body: Body, halfHeight: number): Body => ({
  ...bodyOf(body),
  y: body.y - body.halfHeight + halfHeight,
  halfHeight,
});

/** He stays as he is where there is no room to stand up. */
export function resize({ level, hitboxes }: World, self: Enemy, halfHeight: number): void {
  const body = resized(self, halfHeight);
  if (tilesUnder(level, body) & Tile.solid) return;
  // What he has marked stays where it was marked.
  for (const hitbox of hitboxes) if (hitbox.owner === self.id) hitbox.follows = false;
  self.y = body.y;
  self.halfHeight = halfHeight;
}

/** Follows the ground, in and out of pits. A mound goes only where he could stand. */
export function clamber({ level }: World, self: Enemy, direction: Facing, speed: number): void {
  const body = resized(self, HALF_HEIGHT.standing);
  const { y } = body;
  if (!self.grounded || tilesUnder(level, body) & Tile.solid) return;
  if (sweepX(level, body, direction) === 0) body.y += sweepY(level, body, STEP.up, Tile.solid);
  body.x += sweepX(level, body, direction * speed);
  const furthest = y - STEP.down - body.y;
  const drop = sweepY(level, body, furthest, FOOTING);
  body.y += drop;
  if (drop === furthest || tilesUnder(level, body) & Tile.hazard) return;
  self.x = body.x;
  self.y += body.y - y;
}
