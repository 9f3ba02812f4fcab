// A map as `vitium check` draws it: in the marks of a plain-text map, with what is hard to reach.

import type { Cell } from '../core/units.ts';
import { ENEMIES } from '../engine/actors/enemy-definition.ts';
import { cornerOf, type Machine, siteOf } from '../engine/machines/machine.ts';
import { cellsOfArea, type Level } from '../engine/terrain/level.ts';
import { TILES } from '../engine/terrain/tile.ts';
import { Marker } from '../maps/legend.ts';
import { Part } from '../maps/machinery.ts';
import { placeOf } from '../physics/grid.ts';
import { cycleOf, placeAt } from '../physics/solid.ts';
import type { MapReach } from './check-reach.ts';

export const MARK_OF_NEED = { skill: '?', impossible: 'X' } as const;

/** No machine may look like ground that is out of reach. */
const markOf = ({ type }: Machine): string => Part[type].replace(MARK_OF_NEED.impossible, '×');

export function pictureOf(level: Level, { ground, start, toStandOn }: MapReach): string {
  const cells = [...level.marks];
  const mark = (spots: readonly Cell[], glyph: string): void => {
    for (const spot of spots) cells[placeOf(level, spot)] = glyph;
  };
  const isAir = (cell: Cell): boolean => cells[placeOf(level, cell)] === TILES.empty.mark;
  for (const machine of level.solids) mark(cellsAlong(machine).filter(isAir), Part.track);
  for (const cell of ground) {
    const need = toStandOn(cell);
    if (need !== 'plain') mark([cell], MARK_OF_NEED[need]);
  }
  for (const machine of level.solids) mark(cellsOfArea(siteOf(machine)), markOf(machine));
  for (const enemy of level.enemies) mark([enemy], ENEMIES[enemy.type].letter);
  mark(level.coins, Marker.coins);
  mark(level.lootSpots, Marker.loot);
  mark(level.chests, Marker.chest);
  mark(level.merchant ? [level.merchant] : [], Marker.merchant);
  mark(level.exits, Marker.exit);
  mark([start], Marker.player);
  const rowAt = (y: number): string =>
    cells
      .slice(y * level.width, (y + 1) * level.width)
      .join('')
      .trimEnd();
  const rows = Array.from({ length: level.height }, (_, y) => rowAt(y));
  return rows.reverse().join('\n');
}

const MOST_STEPS = 4096;

/** One line through all that it passes, as far as its leading edge comes. */
function cellsAlong(machine: Machine): Cell[] {
  const { x, y, width, height, to } = siteOf(machine);
  const lead = {
    x: to.x === x ? (width - 1) >> 1 : to.x > x ? width - 1 : 0,
    y: to.y > y ? height - 1 : 0,
  };
  const stride = Math.ceil(cycleOf(machine) / MOST_STEPS);
  return Array.from({ length: cycleOf(machine) / stride }, (_, step) => {
    const corner = cornerOf(machine, placeAt(machine, step * stride));
    return { x: corner.x + lead.x, y: corner.y + lead.y };
  });
}
