// Machines that an encounter moves as it likes, with no timetable.

import type { Point } from '../../core/units.ts';
import { clamp, whole } from '../../core/units.ts';
import type { Box } from '../../physics/box.ts';
import type { MachineId } from '../ids.ts';
import type { Level } from '../terrain/level.ts';
import type { Machine } from './machine.ts';
import { MACHINES } from './machine.ts';

/** Adds one at rest. Its middle never leaves the rectangle between `from` and `to`. */
export function addSteered(
  level: Level,
  type: MachineId,
  { x, y, halfWidth, halfHeight }: Box,
  from: Point,
  to: Point,
): Machine {
  const id = 1 + Math.max(0, ...level.solids.map((other) => other.id));
  const made: Machine = {
    ...{ x, y, halfWidth, halfHeight, id, flags: MACHINES[type].flags, type, from, to },
    ...{ pause: 0, outTicks: 1, backTicks: 1, age: 0, velocity: { x: 0, y: 0 } },
  };
  // The broad phase indexes each list once, so a change makes a new list.
  level.solids = [...level.solids, made];
  return made;
}

export const machineWithId = ({ solids }: Level, id: number): Machine | undefined =>
  solids.find((machine) => machine.id === id);

export function removeMachines(level: Level, ids: readonly number[]): void {
  level.solids = level.solids.filter(({ id }) => !ids.includes(id));
}

/** Heads it for a point, at no more than its speed. It holds that course until it is steered again. */
export function steer(machine: Machine, { x, y }: Point): void {
  const { speed } = MACHINES[machine.type];
  machine.velocity = {
    x: whole(clamp(x - machine.x, -speed, speed)),
    y: whole(clamp(y - machine.y, -speed, speed)),
  };
}
