// What a lever does.

import type { Cell } from '../../core/units.ts';
import { centreOf } from '../../core/units.ts';
import { cellsBeside, setTile, tileKindAt } from '../../engine/terrain/changes.ts';
import { TILES } from '../../engine/terrain/tile.ts';
import type { World } from '../../engine/world.ts';
import { emit } from '../../engine/world.ts';
import { cellAt } from '../../physics/grid.ts';

/** The whole of it, for good. A gate that an encounter holds answers to no lever. */
export function openNearestGate(world: World, from: Cell): void {
  const { level } = world;
  const held = world.encounters.flatMap(({ doors }) => doors);
  const isFree = ({ x, y }: Cell): boolean =>
    tileKindAt(level, x, y)?.id === 'gate' && !held.some((door) => door.x === x && door.y === y);
  const distanceOf = ({ x, y }: Cell): number => Math.abs(x - from.x) + Math.abs(y - from.y);
  const gate = level.marks
    .flatMap((mark, place) => (mark === TILES.gate.mark ? cellAt(level, place) : []))
    .filter(isFree)
    .sort((a, b) => distanceOf(a) - distanceOf(b))
    .slice(0, 1);
  if (gate.length > 0) emit(world, { type: 'unseal', x: centreOf(from.x), y: centreOf(from.y) });
  for (const cell of gate) {
    if (!isFree(cell)) continue;
    setTile(world, cell, 'empty');
    gate.push(...cellsBeside(cell));
  }
}
