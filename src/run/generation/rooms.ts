// Cuts a room out of the rock for each site of the plan.

import type { Random } from '../../core/random.ts';
import type { Cell } from '../../core/units.ts';
import { machineAt } from '../../engine/machines/machine.ts';
import { cellsBeside } from '../../engine/terrain/changes.ts';
import type { Area } from '../../engine/terrain/level.ts';
import { cellsOfArea } from '../../engine/terrain/level.ts';
import { tileOfMark } from '../../engine/terrain/tile.ts';
import { Mark, Marker } from '../../maps/legend.ts';
import { isMachinery, machinesIn } from '../../maps/machinery.ts';
import { FOOTING } from '../../physics/grid.ts';
import type { Draft } from './draft.ts';
import { keep, paint, solidRock } from './draft.ts';
import type { FloorPlan, Plot, RoomKind, Site } from './plan.ts';
import { boundsOf, boundsOfPlan } from './plan.ts';
import { isFixture, isLive } from './templates.ts';

/** The most that a room of one plot can measure, and the rock that is left between plots. */
export const PLOT = { width: 15, height: 8, rock: 2 } as const;

/** Their gates are an altar's doors. Any other room's is a lever's. */
const WITH_DOORS: readonly RoomKind[] = ['sanctum', 'keep'];
/** These work only as they are drawn, so nothing wears or fills them. */
const EXACT: readonly RoomKind[] = [...WITH_DOORS, 'nook', 'shortcut', 'stage'];

/** A prop or an enemy, as a template draws it. */
export interface Fixture extends Cell {
  letter: string;
}

export interface Room extends Site, Area {
  /** Where its start, exits, chest, altar or event stand. */
  prizes: Cell[];
  /** The cells that shut it, if it is an altar's. */
  doors: Cell[];
  coinSpots: Cell[];
  fixtures: Fixture[];
  /** The columns of its prizes, and of the ways in and out that have been dug so far. */
  landmarks: number[];
}

/** The tiles that some plots cover, with the rock between them. */
export const areaOf = ({ x, y, width, height }: Area): Area => ({
  x: PLOT.rock + x * (PLOT.width + PLOT.rock),
  y: PLOT.rock + y * (PLOT.height + PLOT.rock),
  width: width * (PLOT.width + PLOT.rock) - PLOT.rock,
  height: height * (PLOT.height + PLOT.rock) - PLOT.rock,
});

export const areaOfPlot = ({ x, y }: Plot): Area => areaOf({ x, y, width: 1, height: 1 });

export const grown = ({ x, y, width, height }: Area, by: number): Area => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

export function rockFor(plan: FloorPlan): Draft {
  const { width, height } = grown(areaOf(boundsOfPlan(plan)), PLOT.rock);
  return solidRock(width, height);
}

/** A room that is smaller than its plots lies anywhere in them, which hides the grid. */
export function cutRoom(draft: Draft, site: Site, rows: string[][], random: Random): Room {
  const space = areaOf(site.span);
  const width = (rows[0] as string[]).length;
  const height = rows.length;
  const x = space.x + random(space.width - width + 1);
  const y = space.y + random(space.height - height + 1);
  const contents = { prizes: [], doors: [], coinSpots: [], fixtures: [], landmarks: [] };
  const room: Room = { x, y, width, height, ...contents, ...site };
  for (const [up, row] of rows.entries()) {
    for (let across = 0; across < width; across++) {
      if (row[across] === Mark.empty || isMachinery(row[across] as string))
        paint(draft, x + across, y + up, Mark.empty);
      else if (row[across] !== Mark.wall)
        cutFeature(draft, room, row, { x: x + across, y: y + up });
    }
  }
  room.landmarks = room.prizes.map((prize) => prize.x);
  keep(
    draft,
    room.prizes.flatMap(({ x, y }) => cellsOfArea(grown({ x, y, width: 1, height: 1 }, 1))),
  );
  if (EXACT.includes(room.kind)) keep(draft, cellsOfArea(grown(room, 1)));
  for (const machine of machinesIn(rows, room)) {
    draft.solids.push(machineAt(machine, draft.solids.length + 1));
    const ends = [machine, { ...machine, ...machine.to }].flatMap(cellsOfArea);
    keep(draft, cellsOfArea(grown(boundsOf(ends), 1)));
  }
  return room;
}

/** A cell of a room's row that is neither rock nor air. */
function cutFeature(draft: Draft, room: Room, row: readonly string[], cell: Cell): void {
  const across = cell.x - room.x;
  const character = row[across] as string;
  let mark = Mark.empty;
  if (character === Marker.exit || character === Marker.chest) room.prizes.push(cell);
  else if (character === Marker.coins) room.coinSpots.push(cell);
  else if (character === Mark.gate && WITH_DOORS.includes(room.kind)) room.doors.push(cell);
  else if (!isFixture(character)) mark = character;
  else {
    room.fixtures.push({ x: cell.x, y: cell.y, letter: character });
    mark = [row[across - 1], row[across + 1]].find(isMedium) ?? mark;
  }
  paint(draft, cell.x, cell.y, mark);
  if (isFixture(character) || isLive(mark) || mark === Mark.gate)
    keep(draft, [cell, ...cellsBeside(cell)]);
}

/** Grass, gas or water. What is drawn beside it stands in it, so that a fire or a shock gets there. */
function isMedium(mark: string | undefined): boolean {
  const kind = tileOfMark(mark ?? '');
  return kind !== undefined && !(kind.flags & FOOTING) && Boolean(kind.on.fire ?? kind.on.shock);
}
