import { siteOf } from '../engine/machines/machine.ts';
import type { Level } from '../engine/terrain/level.ts';
import { tileOfMark } from '../engine/terrain/tile.ts';

/** A level as a JSON map, which `parseJsonMap` reads back. */
export function writeJsonMap(level: Level): string {
  const { name, width, height, marks } = level;
  const legend = [...new Set(marks)].map((mark) => [mark, { type: tileOfMark(mark)?.id }]);
  const rowAt = (y: number): string => marks.slice(y * width, (y + 1) * width).join('');
  const levers = level.enemies.flatMap(({ works, type, x, y }) =>
    works ? { type, x, y, opens: works } : [],
  );
  const machines = [...level.solids.map(siteOf), ...levers];
  return JSON.stringify({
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
    transitions: level.exits,
  });
}
