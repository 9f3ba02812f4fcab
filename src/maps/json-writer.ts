import { cornerOf, type Machine, siteOf } from '../engine/machines/machine.ts';
import type { Level } from '../engine/terrain/level.ts';
import { tileOfMark } from '../engine/terrain/tile.ts';
import { cornersOf } from '../physics/solid.ts';
import type { Door } from './findings.ts';
import type { Notes } from './notes.ts';

/** A level as a JSON map, which `parseJsonMap` reads back. */
export function writeJsonMap(
  level: Level,
  doors: readonly Door[] = level.exits.map((area) => ({ area })),
  notes: Notes = {},
): string {
  const { name, width, height, marks } = level;
  const legend = [...new Set(marks)].map((mark) => [mark, { type: tileOfMark(mark)?.id }]);
  const rowAt = (y: number): string => marks.slice(y * width, (y + 1) * width).join('');
  const levers = level.enemies.flatMap(({ works, type, x, y }) =>
    works ? { type, x, y, opens: works } : [],
  );
  const machines = [...level.solids.map(entryOf), ...levers];
  return JSON.stringify({
    ...notes,
    name,
    legend: Object.fromEntries(legend),
    layers: { terrain: Array.from({ length: height }, (_, y) => rowAt(y)).reverse() },
    spawns: {
      player: level.spawn,
      enemies: level.enemies
        .filter(({ works }) => !works)
        .map(({ effects = [], ...enemy }) => ({
          ...enemy,
          elite: effects.find((effect) => effect !== 'asleep'),
          asleep: effects.includes('asleep') || undefined,
        })),
      loot: level.lootSpots,
      gold: level.coins,
      chests: level.chests,
      merchant: level.merchant,
    },
    machines: machines.length > 0 ? machines : undefined,
    transitions: doors.map(({ area, to, arrival, isWayBack }) => ({
      ...area,
      id: isWayBack ? 'back' : undefined,
      to,
      destinationSpawn: arrival,
    })),
  });
}

function entryOf(machine: Machine): object {
  const { to: _, ...site } = siteOf(machine);
  const { ways } = machine;
  // A way back that is only the way out in reverse goes without saying.
  const isToAndFro = JSON.stringify(ways?.back.toReversed()) === JSON.stringify(ways?.out);
  const corners = ways && isToAndFro ? ways.out : cornersOf(machine);
  return { ...site, path: corners.slice(1).map((corner) => cornerOf(machine, corner)) };
}
