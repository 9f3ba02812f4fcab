// One row of the table of machines, and one machine on a floor.

import type { Cell, Point } from '../../core/units.ts';
import { divide, TILE } from '../../core/units.ts';
import { lengthOfWay, type Solid } from '../../physics/solid.ts';
import { DefinitionError, requireAtLeast } from '../definitions.ts';
import type { MachineId, SoundId } from '../ids.ts';
import type { Texture } from '../looks.ts';

/** What a definition may leave out. */
interface Defaults {
  /** Its character in plain-text maps, if it has one. */
  mark: string;
  /** Words that mean it in a name in an editor's map, with spaces between. */
  synonyms: string;
  returnSpeed: number;
  /** Ticks for which it waits at each end. */
  pause: number;
  /** What it deals to whatever it crushes or, as a hazard, touches. */
  damage: number;
  /** Completes "Killed by ...". */
  cause: string;
}

export interface MachineDefinition extends Defaults {
  name: string;
  description: string;
  /** `Tile.platform` carries, `Tile.solid` also pushes and crushes, and `Tile.hazard` hurts to touch. */
  flags: number;
  speed: number;
  look: Texture;
  /** Made again and again as it moves, and once as it stops. */
  sounds?: { running?: SoundId; stopping?: SoundId };
}

export const MACHINES = {} as Record<MachineId, MachineDefinition>;

export function machine(
  details: Omit<MachineDefinition, keyof Defaults> & Partial<Defaults>,
): MachineDefinition {
  const made = {
    mark: '',
    synonyms: '',
    returnSpeed: details.speed,
    pause: 60,
    damage: 0,
    cause: `a ${details.name}`,
    ...details,
  };
  const { name, speed, returnSpeed, pause, damage } = made;
  requireAtLeast(1, name, { speed, returnSpeed });
  requireAtLeast(0, name, { pause, damage });
  if (Math.max(speed, returnSpeed) > TILE)
    throw new DefinitionError(`${name}: a machine moves at most a tile a tick`);
  return made;
}

export interface Machine extends Solid {
  type: MachineId;
}

/** Where a machine begins, in tiles, and the cell that its bottom-left corner goes to. */
export interface MachineSite extends Cell {
  type: MachineId;
  width: number;
  height: number;
  to: Cell;
  /** For a track that bends: each corner's cell, from where it begins to `to`, and from there home. */
  ways?: { out: Cell[]; back: Cell[] };
}

/** The track through some cells. It is gone over to and fro or, if it ends where it begins, round. */
export function trackThrough(cells: readonly Cell[]): Pick<MachineSite, 'to' | 'ways'> {
  const [first, last] = [cells[0], cells.at(-1)] as [Cell, Cell];
  if (cells.length <= 2) return { to: last };
  if (first.x !== last.x || first.y !== last.y)
    return { to: last, ways: { out: [...cells], back: cells.toReversed() } };
  const half = lengthOfWay(cells) / 2;
  const turn = cells.findIndex((_, index) => lengthOfWay(cells.slice(0, index + 1)) >= half);
  // The corner that is half way round is its other end, where it waits.
  const end = Math.min(turn, cells.length - 2);
  return { to: cells[end] as Cell, ways: { out: cells.slice(0, end + 1), back: cells.slice(end) } };
}

export function machineAt(site: MachineSite, id: number): Machine {
  const { type, x, y, width, height, to, ways } = site;
  const { flags, speed, returnSpeed, pause } = MACHINES[type];
  const [halfWidth, halfHeight] = [(width * TILE) / 2, (height * TILE) / 2];
  const middleAt = (corner: Cell): Point => ({
    x: corner.x * TILE + halfWidth,
    y: corner.y * TILE + halfHeight,
  });
  const ticksAt = (pace: number, way: Cell[] = [site, to]): number =>
    Math.max(1, Math.ceil((lengthOfWay(way) * TILE) / pace));
  const from = middleAt({ x, y });
  return {
    x: from.x,
    y: from.y,
    halfWidth,
    halfHeight,
    id,
    flags,
    type,
    from,
    to: middleAt(to),
    pause,
    outTicks: ticksAt(speed, ways?.out),
    backTicks: ticksAt(returnSpeed, ways?.back),
    age: 0,
    ...(ways && { ways: { out: ways.out.map(middleAt), back: ways.back.map(middleAt) } }),
  };
}

/** The cell of a machine's bottom-left corner, were its middle at a point. */
export const cornerOf = ({ halfWidth, halfHeight }: Solid, { x, y }: Point): Cell => ({
  x: divide(x - halfWidth, TILE),
  y: divide(y - halfHeight, TILE),
});

export const siteOf = (machine: Machine): MachineSite => ({
  type: machine.type,
  ...cornerOf(machine, machine.from),
  width: (2 * machine.halfWidth) / TILE,
  height: (2 * machine.halfHeight) / TILE,
  to: cornerOf(machine, machine.to),
});
