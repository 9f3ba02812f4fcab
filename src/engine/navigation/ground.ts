import type { Cell } from '../../core/units.ts';
import { FOOTING, type Grid, isSolid, Tile, tileAt } from '../../physics/grid.ts';

/** The tiles where loot can lie, bottom row first. With no spawn, every room counts. */
export function findGround(grid: Grid, spawn: Cell | null): Cell[] {
  const open = spawn && flood(grid, spawn, Tile.solid | Tile.hazard);
  const ground: Cell[] = [];
  for (let y = 1; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) {
      if (isGround(grid, x, y) && (!open || open[y * grid.width + x])) ground.push({ x, y });
    }
  }
  return ground;
}

const isGround = (grid: Grid, x: number, y: number): boolean =>
  !(tileAt(grid, x, y) & (FOOTING | Tile.hazard)) &&
  (tileAt(grid, x, y - 1) & (Tile.solid | Tile.platform)) !== 0 &&
  (y === grid.height - 1 || !isSolid(grid, x, y + 1));

/** Marks each tile that a four-way flood reaches when the kinds in `blockers` stop it. */
export function flood(grid: Grid, start: Cell, blockers: number): Uint8Array {
  const { width, tiles } = grid;
  const reached = new Uint8Array(tiles.length);
  const frontier: number[] = [];
  const enter = (index: number): void => {
    if (index < 0 || index >= tiles.length || reached[index]) return;
    if ((tiles[index] as number) & blockers) return;
    reached[index] = 1;
    frontier.push(index);
  };
  frontier.push(start.y * width + start.x);
  enter(start.y * width + start.x);
  for (let index = frontier.pop(); index !== undefined; index = frontier.pop()) {
    if (index % width > 0) enter(index - 1);
    if (index % width < width - 1) enter(index + 1);
    enter(index - width);
    enter(index + width);
  }
  return reached;
}
