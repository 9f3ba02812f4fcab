// Spreads water, grass, webs and wood over a floor. It comes before the proof, since some of it slows.

import type { Style } from '../../content/zones/style.ts';
import type { Random } from '../../core/random.ts';
import { between } from '../../core/random.ts';
import type { Cell } from '../../core/units.ts';
import { canStand } from '../../engine/navigation/resting.ts';
import { Mark } from '../../maps/legend.ts';
import { FOOTING, Tile, tileAt } from '../../physics/grid.ts';
import type { Draft } from './draft.ts';
import { headroom, isBare, isKept, isRock, markAt, paint } from './draft.ts';
import { perMille } from './styles.ts';

const GRASS_PATCH = { least: 3, most: 7 } as const;
const HIGHEST_JUMP = 3;
const LOW_PASSAGE = 3;

/** `isCalm` says where nothing may lie in wait. */
export function scatterTerrain(
  draft: Draft,
  style: Style,
  isCalm: (cell: Cell) => boolean,
  random: Random,
): void {
  const isFloor = (x: number, y: number): boolean => isRock(draft, x, y - 1) && isBare(draft, x, y);
  if (style.pools > 0)
    for (const run of runsOf(draft, isFloor)) if (perMille(random, style.pools)) pour(draft, run);
  if (style.planks > 0) {
    const isPlatform = (x: number, y: number): boolean =>
      markAt(draft, x, y) === Mark.platform && !isKept(draft, x, y);
    for (const run of runsOf(draft, isPlatform))
      if (perMille(random, style.planks))
        for (const { x, y } of run) paint(draft, x, y, Mark.planks);
  }
  for (const run of runsOf(draft, isFloor)) {
    let grass = 0;
    for (const [index, cell] of run.entries()) {
      const { x, y } = cell;
      if (grass <= 0 && perMille(random, style.grass))
        grass = between(random, GRASS_PATCH.least, GRASS_PATCH.most);
      const isMidway = index > 1 && index < run.length - 2;
      if (grass-- > 0) paint(draft, x, y, Mark.grass);
      else if (isMidway && headroom(draft, x, y) === LOW_PASSAGE && !isCalm(cell))
        if (perMille(random, style.plates)) paint(draft, x, y, Mark.plate);
    }
  }
  if (style.webs > 0) spinWebs(draft, style.webs, random);
}

/** Each unbroken row of cells that pass a test, which no rock does. */
function runsOf(
  { width, height, tiles }: Draft,
  passes: (x: number, y: number) => boolean,
): Cell[][] {
  const runs: Cell[][] = [];
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      if ((tiles[y * width + x] as number) & Tile.solid || !passes(x, y)) continue;
      const run: Cell[] = [];
      while (passes(x, y)) run.push({ x: x++, y });
      runs.push(run);
    }
  }
  return runs;
}

/** Fills a stretch of floor that has a wall at each end, and sinks a bed in any other. */
function pour(draft: Draft, run: readonly Cell[]): void {
  const { x: first, y } = run[0] as Cell;
  const last = first + run.length - 1;
  if (isRock(draft, first - 1, y) && isRock(draft, last + 1, y)) {
    for (const { x } of run) paint(draft, x, y, Mark.water);
    return;
  }
  const hasBank = (x: number): boolean => (x >= first && x <= last) || isRock(draft, x, y - 1);
  // A ledge that only a full jump reaches would be out of reach from the bed.
  const canSink = (x: number): boolean =>
    !isKept(draft, x, y - 1) &&
    [x - 1, x, x + 1].every(
      (column) =>
        hasBank(column) &&
        isRock(draft, column, y - 2) &&
        !canStand(draft, column, y + HIGHEST_JUMP),
    );
  const bed = new Set(run.map(({ x }) => x).filter(canSink));
  for (const x of bed) if (bed.has(x - 1) || bed.has(x + 1)) paint(draft, x, y - 1, Mark.water);
}

/** In the corners under ceilings, clear of the floor. */
function spinWebs(draft: Draft, share: number, random: Random): void {
  const isAloft = (x: number, y: number): boolean =>
    markAt(draft, x, y) === Mark.empty &&
    !isKept(draft, x, y) &&
    !((tileAt(draft, x, y - 1) | tileAt(draft, x, y - 2)) & FOOTING);
  for (const run of runsOf(draft, (x, y) => isRock(draft, x, y + 1) && isAloft(x, y))) {
    for (const side of [-1, 1]) {
      const { x, y } = run.at(side === 1 ? -1 : 0) as Cell;
      if (!isRock(draft, x + side, y) || !perMille(random, share)) continue;
      for (const cell of [
        { x, y },
        { x: x - side, y },
        { x, y: y - 1 },
      ])
        if (isAloft(cell.x, cell.y)) paint(draft, cell.x, cell.y, Mark.web);
    }
  }
}
