// What a lever does.

import type { Cell } from '../../core/units.ts';
import { centreOf } from '../../core/units.ts';
import { cellsBeside, setTile, tileKindAt } from '../../engine/terrain/changes.ts';
import type { Level } from '../../engine/terrain/level.ts';
import { TILES } from '../../engine/terrain/tile.ts';
import type { World } from '../../engine/world.ts';
import { emit } from '../../engine/world.ts';
import { cellAt, placeOf } from '../../physics/grid.ts';

type IsGate = (cell: Cell) => boolean;

/** An exit that lies in a gate is shut until the gate opens. */
export const isBehindGate = (level: Level, { x, y }: Cell): boolean =>
  tileKindAt(level, x, y)?.id === 'gate';

/** For good. A gate that an encounter holds answers to no lever. */
export function openGates(world: World, lever: Cell, places?: Cell[]): void {
  const held = world.encounters.flatMap(({ doors }) => doors);
  const gates = gatesOf(world.level, lever, places, held);
  if (gates.length > 0) emit(world, { type: 'unseal', x: centreOf(lever.x), y: centreOf(lever.y) });
  for (const cell of gates) setTile(world, cell, 'empty');
}

/** The whole of each gate that touches one of the places or, with none given, of the nearest. */
export function gatesOf(level: Level, lever: Cell, places?: Cell[], held: Cell[] = []): Cell[] {
  const isGate: IsGate = ({ x, y }) =>
    tileKindAt(level, x, y)?.id === 'gate' && !held.some((door) => door.x === x && door.y === y);
  const waiting =
    places?.flatMap((place) => (isGate(place) ? place : cellsBeside(place))) ??
    nearest(level, lever, isGate);
  const found = new Map<number, Cell>();
  for (const cell of waiting) {
    if (!isGate(cell) || found.has(placeOf(level, cell))) continue;
    found.set(placeOf(level, cell), cell);
    waiting.push(...cellsBeside(cell));
  }
  return [...found.values()];
}

function nearest(level: Level, from: Cell, isGate: IsGate): Cell[] {
  const distanceOf = ({ x, y }: Cell): number => Math.abs(x - from.x) + Math.abs(y - from.y);
  const { marks } = level;
  let best: Cell | undefined;
  for (
    let at = marks.indexOf(TILES.gate.mark);
    at >= 0;
    at = marks.indexOf(TILES.gate.mark, at + 1)
  ) {
    const cell = cellAt(level, at);
    if ((!best || distanceOf(cell) < distanceOf(best)) && isGate(cell)) best = cell;
  }
  return best ? [best] : [];
}
