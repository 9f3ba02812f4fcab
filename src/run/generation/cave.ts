// Draws the great cave: a rolling floor, and a tier of islands between ledges in its walls.

import type { Random } from '../../core/random.ts';
import { between, chance, pick } from '../../core/random.ts';
import type { Cell } from '../../core/units.ts';
import { clamp } from '../../core/units.ts';
import type { Area } from '../../engine/terrain/level.ts';
import { Mark } from '../../maps/legend.ts';
import { Part } from '../../maps/machinery.ts';
import type { Peril } from './templates.ts';

/** Rows of characters, bottom row first, as a template gives them. */
type Rows = string[][];

/** The row that is walked on. An island lies there, or a tile lower. */
const TIER = 11;
/** The row of an island's drawing that is walked on. */
const DECK = 4;
const LEDGE_WIDTH = 4;
const GAP = { jumped: 3, least: 5, most: 8 } as const;
const HIGHEST_FLOOR = 3;
const POOL = { width: 3, spacing: 14 } as const;
const SPARE_LADDER = 25;
const SPANS = [Mark.planks, Mark.platform, Mark.crumblingLedge, Part.track, Part.track, null];
const FERRY_WIDTH = 3;

export function drawCave(
  { width, height }: Area,
  island: (isFight: boolean) => Rows,
  peril: Peril,
  random: Random,
): Rows {
  const rows = Array.from({ length: height }, () => Array<string>(width).fill(Mark.empty));
  const floor = drawShell(rows, random);
  for (const top of drawTier(rows, island, random)) hangLadder(rows, top);
  for (let x = POOL.spacing; x < width - POOL.spacing; x++) {
    const y = floor[x] as number;
    const isClear = rows[y]?.slice(x - 2, x + POOL.width + 2).every((mark) => mark === Mark.empty);
    if (!isClear || floor.slice(x - 1, x + POOL.width + 1).some((other) => other !== y)) continue;
    const mark = chance(random, peril.share) ? peril.mark : Mark.water;
    rows[y - 1]?.fill(mark, x, x + POOL.width);
    x += POOL.spacing;
  }
  return rows;
}

/** The floor, the roof, and a ledge for a door at each end of the tier. Gives the floor's heights. */
function drawShell(rows: Rows, random: Random): number[] {
  const { length: width } = rows[0] as string[];
  const floor: number[] = [];
  for (let level = 1; floor.length < width; ) {
    floor.push(...Array<number>(between(random, 4, 9)).fill(level));
    level = clamp(level + pick(random, [-1, 1]), 1, HIGHEST_FLOOR);
  }
  for (let x = 0, roof = 1; x < width; x++) {
    const inward = Math.min(x, width - 1 - x);
    roof = clamp(roof + between(random, -1, 1), 0, 2);
    const isLedge = (y: number): boolean => y < TIER && inward < LEDGE_WIDTH - (TIER - 1 - y);
    rows.forEach((row, y) => {
      const isRoof = y >= rows.length - Math.max(roof, 3 - inward);
      if (y < (floor[x] as number) || isRoof || isLedge(y)) row[x] = Mark.wall;
    });
  }
  return floor;
}

/** Islands from wall to wall, every other one a fight. Gives the tops of the ladders that it needs. */
function drawTier(rows: Rows, island: (isFight: boolean) => Rows, random: Random): Cell[] {
  const end = (rows[0] as string[]).length - LEDGE_WIDTH;
  const ladders: Cell[] = [{ x: end - 1, y: TIER - 1 }];
  let shore = { x: LEDGE_WIDTH, y: TIER };
  for (let index = 0; ; index++) {
    const drawing = island(index % 2 === 0);
    const { length } = drawing[0] as string[];
    const gap = chance(random, 30) ? GAP.jumped : between(random, GAP.least, GAP.most);
    const next = { x: shore.x + gap, y: TIER - random(2) };
    if (next.x + length + GAP.jumped > end) break;
    drawing.forEach((row, up) => {
      row.forEach((mark, across) => {
        if (mark !== Mark.empty) (rows[next.y - DECK + up] as string[])[next.x + across] = mark;
      });
    });
    const span = gap > GAP.jumped ? pick(random, SPANS) : Mark.empty;
    const deck = rows[Math.min(shore.y, next.y) - 1] as string[];
    if (span) deck.fill(span, shore.x, next.x);
    if (span === Part.track) deck.fill(Part.ferry, shore.x, shore.x + FERRY_WIDTH);
    // Where a gap cannot be crossed, the way goes down and up again.
    if (!span) ladders.push({ x: shore.x, y: shore.y - 1 });
    if (!span || (span !== Part.track && chance(random, SPARE_LADDER)))
      ladders.push({ x: next.x - 1, y: next.y - 1 });
    shore = { x: next.x + length, y: next.y };
  }
  rows[shore.y - 1]?.fill(Mark.planks, shore.x, end);
  return ladders;
}

/** It reaches down to the first footing, or else stops short of whatever is in its way. */
function hangLadder(rows: Rows, { x, y }: Cell): void {
  for (let row = y; row === y || rows[row]?.[x] === Mark.empty; row--)
    (rows[row] as string[])[x] = Mark.ladder;
}
