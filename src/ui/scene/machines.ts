// Machines, and the tracks of those that keep a timetable.

import { ZONES } from '../../content/zones/zones.ts';
import { cellOf, type Point } from '../../core/units.ts';
import type { Texture } from '../../engine/looks.ts';
import type { Machine } from '../../engine/machines/machine.ts';
import { MACHINES } from '../../engine/machines/machine.ts';
import type { World } from '../../engine/world.ts';
import { cornersOf, isSteered } from '../../physics/solid.ts';
import { dimmed } from '../colour.ts';
import { Ink } from '../palette.ts';
import { Loudness } from './loudness.ts';
import { colourOf } from './sprites.ts';
import { shareAt } from './things.ts';
import type { Viewport } from './viewport.ts';

export function drawMachines(viewport: Viewport, { level, zone }: World, clock: number): void {
  const lookOf = ({ type }: Machine): Texture =>
    ZONES[zone].look.machines[type] ?? MACHINES[type].look;
  for (const machine of level.solids) {
    const corners = isSteered(machine) ? [] : cornersOf(machine);
    for (const [index, to] of corners.slice(1).entries())
      drawTrack(viewport, corners[index] as Point, to);
  }
  for (const machine of level.solids)
    if (viewport.isNear(machine, Math.max(machine.halfWidth, machine.halfHeight)))
      drawMachine(viewport, machine, lookOf(machine), clock);
}

function drawTrack(viewport: Viewport, from: Point, to: Point): void {
  const [start, end] = [viewport.spotOf(from), viewport.spotOf(to)];
  const [across, up] = [end.column - start.column, end.row - start.row];
  const steps = Math.max(1, Math.abs(across), Math.abs(up));
  for (let step = 0; step <= steps; step++) {
    const column = start.column + Math.round((across * step) / steps);
    const row = start.row + Math.round((up * step) / steps);
    if (viewport.tileUnder(column, row) === 0 && viewport.isInSight(column, row))
      viewport.put(Loudness.terrain, column, row, across === 0 ? ':' : '.', Ink.dim);
  }
}

function drawMachine(viewport: Viewport, machine: Machine, look: Texture, clock: number): void {
  const { cellWidth, cellHeight } = viewport;
  const texture = viewport.pick(look);
  const turn = look.ticks ? Math.floor(clock / look.ticks) : 0;
  const left = Math.round((machine.x - machine.halfWidth) / cellWidth);
  // It is rounded as the feet of whoever stands on it are.
  const top = Math.floor((machine.y + machine.halfHeight + cellHeight * 0.45) / cellHeight) - 1;
  for (let down = 0; down < Math.round((2 * machine.halfHeight) / cellHeight); down++) {
    const glyphs = texture[(down + turn) % texture.length] as string;
    for (let along = 0; along < Math.round((2 * machine.halfWidth) / cellWidth); along++) {
      const [column, row] = [left + along, top - down];
      const glyph = glyphs.charAt(along % glyphs.length);
      const share = shareAt(viewport, cellOf({ x: column * cellWidth, y: row * cellHeight }));
      if (share === 0 || (glyph === ' ' && look.fill === undefined)) continue;
      const fill = look.fill === undefined ? undefined : dimmed(look.fill, share);
      const ink = dimmed(colourOf(look, glyph), share);
      viewport.putInAir(Loudness.thing, column, row, glyph, ink, fill);
    }
  }
}
