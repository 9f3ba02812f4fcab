// Tiles that change or act by themselves.

import { cellAt } from '../navigation/navigation.ts';
import type { World } from '../world.ts';
import { setTile, tileKindAt } from './changes.ts';
import type { Level } from './level.ts';
import type { TileKind } from './tile.ts';
import { tileOfMark } from './tile.ts';

/** Those that a floor begins with, such as vents. */
export function findActiveTiles(level: Level): World['activeTiles'] {
  const active: World['activeTiles'] = {};
  for (const [index, mark] of level.marks.entries()) {
    const { after, every } = tileOfMark(mark) as TileKind;
    if (!after && !every) continue;
    const { x, y } = cellAt(level, index);
    active[`${x},${y}`] = { x, y, age: 0, covered: null, spread: 0 };
  }
  return active;
}

export function runActiveTiles(world: World): void {
  for (const [key, self] of Object.entries(world.activeTiles)) {
    // One before it in this tick may have changed it.
    if (world.activeTiles[key] !== self) continue;
    const { after, every } = tileKindAt(world.level, self.x, self.y) as TileKind;
    self.age++;
    if (every && self.age % every.ticks === 0) every.run(world, self);
    if (after && self.age >= after.ticks)
      setTile(world, self, after.becomes ?? self.covered ?? 'empty');
  }
}
