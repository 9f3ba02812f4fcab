// Tiles that change or act by themselves. Each is visited only on the ticks when it is due.

import { cellAt } from '../../physics/grid.ts';
import type { World } from '../world.ts';
import { bookNextTurn, setTile, startTimer, tileKindAt } from './changes.ts';
import type { TileKind } from './tile.ts';
import { tileOfMark } from './tile.ts';

/** Starts those that a floor begins with, such as vents. */
export function startActiveTiles(world: World): void {
  const { level } = world;
  world.activeTiles = {};
  world.tilesDue = {};
  for (let place = 0; place < level.marks.length; place++) {
    const { after, every } = tileOfMark(level.marks[place] as string) as TileKind;
    if (after || every) startTimer(world, cellAt(level, place), null, 0);
  }
}

export function runActiveTiles(world: World): void {
  const { tick, activeTiles, tilesDue } = world;
  const due = tilesDue[tick];
  if (!due) return;
  delete tilesDue[tick];
  for (const place of due) {
    const self = activeTiles[place];
    // It may have become something else since it was booked.
    if (self?.due !== tick) continue;
    const { after, every } = tileKindAt(world.level, self.x, self.y) as TileKind;
    const age = tick - self.since;
    if (every && age % every.ticks === 0) every.run(world, self);
    if (activeTiles[place] !== self) continue;
    if (after && age >= after.ticks) setTile(world, self, after.becomes ?? self.covered ?? 'empty');
    else bookNextTurn(world, self);
  }
}
