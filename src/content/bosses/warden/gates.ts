// The portcullises. They are found by their tiles, so a map that has none needs no care.

import type { Cell } from '../../../core/units.ts';
import { centreOf, facingOf, TILE, tileOf, whole } from '../../../core/units.ts';
import type { Enemy } from '../../../engine/actors/enemy.ts';
import { shake } from '../../../engine/actors/senses.ts';
import type { TileId } from '../../../engine/ids.ts';
import { setTile, tileKindAt } from '../../../engine/terrain/changes.ts';
import type { Level } from '../../../engine/terrain/level.ts';
import { TILES } from '../../../engine/terrain/tile.ts';
import type { World } from '../../../engine/world.ts';
import { actorsIn } from '../../../engine/world.ts';
import { boxOfCell, overlaps } from '../../../physics/box.ts';
import { cellAt } from '../../../physics/grid.ts';
import { sweepX } from '../../../physics/sweep.ts';

/** So many tiles of a raised one still show under the rock. */
const RAISED_LENGTH = 5;

const cellsOf = (level: Level, id: TileId): Cell[] =>
  level.marks.flatMap((mark, place) => (mark === TILES[id].mark ? [cellAt(level, place)] : []));

const isPortcullis = (level: Level, x: number, y: number): boolean =>
  tileKindAt(level, x, y)?.id === 'portcullis';

/** The middle of each way that a portcullis could shut. */
export const openGateways = (level: Level): number[] => [
  ...new Set(cellsOf(level, 'gateway').map(({ x }) => centreOf(x))),
];

/** Whoever stands in a gateway is shoved to the nearer side. */
export function dropGates(world: World): void {
  const { level } = world;
  const actors = actorsIn(world);
  for (const cell of cellsOf(level, 'gateway')) {
    const box = boxOfCell(cell);
    for (const actor of actors.filter((one) => overlaps(one, box))) {
      const side = facingOf(actor.x - box.x, actor.facing);
      actor.x += sweepX(level, actor, box.x + side * (box.halfWidth + actor.halfWidth) - actor.x);
    }
    if (!actors.some((actor) => overlaps(actor, box))) setTile(world, cell, 'portcullis');
  }
  shake(world, world.heroes[0], 0);
}

/** Lifts each by a tile. False once all are up. */
export function liftGates(world: World): boolean {
  const { level } = world;
  const feet = cellsOf(level, 'portcullis').filter(
    ({ x, y }) => !isPortcullis(level, x, y - 1) && isPortcullis(level, x, y + RAISED_LENGTH),
  );
  for (const cell of feet) setTile(world, cell, 'gateway');
  return feet.length > 0;
}

export const isAtGate = ({ level }: World, { x, y, halfWidth, facing }: Enemy): boolean =>
  isPortcullis(level, tileOf(x + whole(facing * (halfWidth + TILE / 2))), tileOf(y));
