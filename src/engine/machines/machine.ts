// One row of the table of machines, and one machine on a floor.

import type { Cell, Point } from '../../core/units.ts';
import { divide, TILE } from '../../core/units.ts';
import type { Solid } from '../../physics/solid.ts';
import { DefinitionError, requireAtLeast } from '../definitions.ts';
import type { MachineId, SoundId } from '../ids.ts';
import type { Texture } from '../looks.ts';

/** What a definition may leave out. */
interface Defaults {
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
}

export function machineAt({ type, x, y, width, height, to }: MachineSite, id: number): Machine {
  const { flags, speed, returnSpeed, pause } = MACHINES[type];
  const [halfWidth, halfHeight] = [(width * TILE) / 2, (height * TILE) / 2];
  const middleAt = (corner: Cell): Point => ({
    x: corner.x * TILE + halfWidth,
    y: corner.y * TILE + halfHeight,
  });
  const distance = (Math.abs(to.x - x) + Math.abs(to.y - y)) * TILE;
  const ticksAt = (pace: number): number => Math.max(1, Math.ceil(distance / pace));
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
    outTicks: ticksAt(speed),
    backTicks: ticksAt(returnSpeed),
    age: 0,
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
