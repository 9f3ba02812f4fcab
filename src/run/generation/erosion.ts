// Wears ceilings upward into the spare rock: ragged vaults in a cave, chimneys in a furnace.
// Floors are left alone, so every jump that a room was drawn with still works.

import type { Architecture } from '../../content/zones/zone.ts';
import { between, chance, type Random } from '../../core/random.ts';
import { clamp } from '../../core/units.ts';
import { Mark } from '../../maps/legend.ts';
import { Tile, tileAt } from '../../physics/grid.ts';
import type { Draft } from './draft.ts';
import { isKept, isRock, markAt, paint } from './draft.ts';

/** Rock that must be left between a worn ceiling and whatever lies over or beside it. */
const SHELL = 2;

export function erode(draft: Draft, { erosion }: Architecture, random: Random): void {
  const { width, height } = draft;
  const wear: number[] = [];
  for (let depth = 1; wear.length < width; ) {
    depth = clamp(depth + between(random, -1, 1), 1, erosion.depth);
    const strip = chance(random, erosion.share) ? depth : 0;
    for (let column = 0; column < erosion.strip; column++) wear.push(strip);
  }
  const worn = new Uint8Array(width * height);
  for (let y = 1; y < height - 1; y++) {
    // Each storey reads the profile from another place, so that they do not echo each other.
    const shift = (y >> 3) * 7 * erosion.strip;
    for (let x = 1; x < width - 1; x++) {
      if (tileAt(draft, x, y - 1) !== Tile.empty || !isRock(draft, x, y)) continue;
      const depth = (worn[(y - 1) * width + x] as number) + 1;
      if (depth > (wear[(x + shift) % wear.length] as number) || isKept(draft, x, y)) continue;
      if (!isSpare(draft, x, y)) continue;
      // Wear narrows as it rises, into a dome, or else at least never runs on as a mere crack.
      const shoulders = Number(isRock(draft, x - 1, y - 1)) + Number(isRock(draft, x + 1, y - 1));
      if (shoulders > (erosion.domed ? 0 : 1)) continue;
      worn[y * width + x] = depth;
      // A pillar or a chain grows with the ceiling that it meets.
      const below = markAt(draft, x, y - 1);
      paint(draft, x, y, below === Mark.pillar || below === Mark.hanging ? below : Mark.empty);
    }
  }
}

/** Whether no floor, and so no other room, is near a tile of rock. */
function isSpare(draft: Draft, x: number, y: number): boolean {
  for (let column = x - SHELL; column <= x + SHELL; column++) {
    for (let row = y; row <= y + SHELL; row++) {
      if (isRock(draft, column, row - 1) && !isRock(draft, column, row)) return false;
    }
  }
  // Nor may it be part of a wall between two spaces.
  const opensBeyond = (side: number): boolean =>
    isRock(draft, x + side, y - 1) && !isRock(draft, x + side * SHELL, y);
  return !opensBeyond(-1) && !opensBeyond(1);
}
