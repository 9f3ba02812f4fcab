// On a user's map, a gate that no lever opens is guarded by the enemies in the room before it.

import { gatesOf } from '../content/tiles/gates.ts';
import { type Cell, cellOf } from '../core/units.ts';
import { ENEMIES } from '../engine/actors/enemy-definition.ts';
import { newEncounter } from '../engine/encounters/encounter.ts';
import { cellsBeside, tileKindAt } from '../engine/terrain/changes.ts';
import { copyOfLevel, isOnMap, type Level } from '../engine/terrain/level.ts';
import { TILES } from '../engine/terrain/tile.ts';
import type { World } from '../engine/world.ts';
import { isSolid, placeOf } from '../physics/grid.ts';

export interface Ward<Guard> {
  gates: Cell[];
  guards: Guard[];
}

export function guardGates(world: World, start: Cell): void {
  const enemies = world.enemies.map((enemy) => ({ id: enemy.id, ...cellOf(enemy) }));
  for (const { gates, guards } of wardsOf(world.level, start, enemies)) {
    const members = guards.map(({ id }) => id);
    const doors = gates.map((cell) => ({ ...cell, tile: 'empty' as const }));
    world.encounters.push({ ...newEncounter('gateGuards', members), doors });
  }
}

/** The rooms that have such gates. A room ends at rock and at gates, and the first holds `start`. */
export function wardsOf<Guard extends Cell>(
  level: Level,
  start: Cell,
  enemies: readonly Guard[],
): Ward<Guard>[] {
  if (!level.marks.includes(TILES.gate.mark)) return [];
  const { marks } = withLeversPulled(level);
  const wardAt = new Array<Ward<Guard> | undefined>(marks.length);
  const wards: Ward<Guard>[] = [];
  const entrances = [start];
  for (const entrance of entrances) {
    const ward: Ward<Guard> = { gates: [], guards: [] };
    const waiting = [entrance];
    for (const cell of waiting) {
      if (!isOnMap(level, cell) || wardAt[placeOf(level, cell)]) continue;
      const kind = tileKindAt(level, cell.x, cell.y);
      const isOpen = !isSolid(level, cell.x, cell.y);
      // Rock that can be broken parts two rooms, as a gate does.
      const parts = kind?.id === 'gate' ? gatesOf(level, cell, [cell]) : [cell];
      for (const part of isOpen || kind?.id === 'gate' || kind?.reacts ? parts : []) {
        wardAt[placeOf(level, part)] = ward;
        (isOpen ? waiting : entrances).push(...cellsBeside(part));
        if (marks[placeOf(level, part)] === TILES.gate.mark) ward.gates.push(part);
      }
    }
    if (ward.gates.length > 0) wards.push(ward);
  }
  for (const enemy of enemies) wardAt[placeOf(level, enemy)]?.guards.push(enemy);
  return wards;
}

function withLeversPulled(level: Level): Level {
  const opened = copyOfLevel(level);
  for (const lever of level.enemies.filter(({ type }) => ENEMIES[type].isWorkable))
    removeGates(opened, gatesOf(opened, lever, lever.works));
  return opened;
}

/** For a level that is being studied, and not played. */
export function removeGates(level: Level, gates: readonly Cell[]): void {
  for (const cell of gates) {
    level.marks[placeOf(level, cell)] = TILES.empty.mark;
    level.tiles[placeOf(level, cell)] = TILES.empty.flags;
  }
}
