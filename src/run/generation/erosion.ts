// Wears ceilings upward into the spare rock: ragged vaults in a cave, chimneys in a furnace.
// Floors are left alone, so every jump that a room was drawn with still works.
import { between, chance, type Random } from '../../core/random.ts';
import { clamp } from '../../core/units.ts';
import { Mark } from '../../maps/legend.ts';
import { Tile, tileAt } from '../../physics/grid.ts';
import { type Canvas, isRock, markAt, paint } from './canvas.ts';
import type { Style } from './recipes.ts';

/** Rock that must be left between a worn ceiling and whatever lies over or beside it. */
const SHELL = 2;

export function erode(canvas: Canvas, { erosion }: Style, random: Random): void {
  const { width, height } = canvas;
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
      if (!isRock(canvas, x, y) || tileAt(canvas, x, y - 1) !== Tile.empty) continue;
      const depth = (worn[(y - 1) * width + x] as number) + 1;
      if (depth > (wear[(x + shift) % wear.length] as number) || !isSpare(canvas, x, y)) continue;
      // Wear narrows as it rises, into a dome, or else at least never runs on as a mere crack.
      const shoulders = Number(isRock(canvas, x - 1, y - 1)) + Number(isRock(canvas, x + 1, y - 1));
      if (shoulders > (erosion.domed ? 0 : 1)) continue;
      worn[y * width + x] = depth;
      // A pillar or a chain grows with the ceiling that it meets.
      const below = markAt(canvas, x, y - 1);
      paint(canvas, x, y, below === Mark.pillar || below === Mark.hanging ? below : Mark.empty);
    }
  }
}

/** Whether no floor, and so no other room, is near a tile of rock. */
function isSpare(canvas: Canvas, x: number, y: number): boolean {
  for (let column = x - SHELL; column <= x + SHELL; column++) {
    for (let row = y; row <= y + SHELL; row++) {
      if (isRock(canvas, column, row - 1) && !isRock(canvas, column, row)) return false;
    }
  }
  // Nor may it be part of a wall between two spaces.
  const opensBeyond = (side: number): boolean =>
    isRock(canvas, x + side, y - 1) && !isRock(canvas, x + side * SHELL, y);
  return !opensBeyond(-1) && !opensBeyond(1);
}
