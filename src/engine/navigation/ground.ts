import type { Cell } from '../../core/units.ts';
import { boxOfCell, overlaps } from '../../physics/box.ts';
import { solidsAround } from '../../physics/broad-phase.ts';
import { FOOTING, type Grid, type Place, placeOf, Tile } from '../../physics/grid.ts';
import { trackOf } from '../../physics/solid.ts';

/** The tiles where loot can lie, bottom row first. With no spawn, every room counts. */
export function findGround(grid: Grid, spawn: Cell | null): Cell[] {
  const open = spawn && flood(grid, spawn, Tile.solid | Tile.hazard);
  const ground: Cell[] = [];
  for (let y = 1; y < grid.height; y++) {
    for (let x = 0, place = y * grid.width; x < grid.width; x++, place++)
      if ((!open || open[place]) && isGround(grid, place)) ground.push({ x, y });
  }
  return ground.filter((cell) => !isInMachinesWay(grid, cell));
}

/** Whether a crusher or a saw ever comes through a cell. */
export function isInMachinesWay({ solids }: Grid, cell: Cell): boolean {
  const box = boxOfCell(cell);
  return solidsAround(solids, box, 0).some(
    (solid) => solid.flags & (Tile.solid | Tile.hazard) && overlaps(trackOf(solid), box),
  );
}

const isGround = ({ tiles, width }: Grid, place: Place): boolean =>
  !((tiles[place] as number) & (FOOTING | Tile.hazard | Tile.harmful)) &&
  ((tiles[place - width] as number) & (Tile.solid | Tile.platform)) !== 0 &&
  (place + width >= tiles.length || !((tiles[place + width] as number) & Tile.solid));

/** Marks each tile that a four-way flood reaches when the kinds in `blockers` stop it. */
export function flood(grid: Grid, start: Cell, blockers: number): Uint8Array {
  const { width, tiles } = grid;
  const reached = new Uint8Array(tiles.length);
  const isNew = (place: Place): boolean =>
    reached[place] === 0 && !((tiles[place] as number) & blockers);
  const first = placeOf(grid, start);
  // It spreads from the start even if that is blocked.
  const seeds = [first, first - width, first + width];
  if (start.x > 0) seeds.push(first - 1);
  if (start.x < width - 1) seeds.push(first + 1);
  // A whole run of a row at a time, with one seed for each run that it meets above and below.
  for (let seed = seeds.pop(); seed !== undefined; seed = seeds.pop()) {
    if (seed < 0 || seed >= tiles.length || !isNew(seed)) continue;
    const rowStart = seed - (seed % width);
    let left = seed;
    while (left > rowStart && isNew(left - 1)) left--;
    let end = left;
    while (end < rowStart + width && isNew(end)) reached[end++] = 1;
    if (rowStart > 0) sow(left - width, end - width);
    if (rowStart + width < tiles.length) sow(left + width, end + width);
  }
  return reached;

  function sow(from: Place, to: Place): void {
    for (let place = from, isInRun = false; place < to; place++) {
      const isOpen = isNew(place);
      if (isOpen && !isInRun) seeds.push(place);
      isInRun = isOpen;
    }
  }
}
