// Joins rooms: by a passage to the one beside, and by a shaft to the one below.
// Both can be taken in either direction. The chute at the end of a short cut cannot.

import type { Architecture } from '../../content/zones/zone.ts';
import { between, chance, type Random } from '../../core/random.ts';
import type { Cell } from '../../core/units.ts';
import { canStand } from '../../engine/navigation/resting.ts';
import { cellsOfArea } from '../../engine/terrain/level.ts';
import { Mark } from '../../maps/legend.ts';
import { bearsWeight, isSolid, safeLanding, Tile, tileAt } from '../../physics/grid.ts';
import type { Draft } from './draft.ts';
import { headroom, isBare, isKept, markAt, paint, paintColumn } from './draft.ts';
import type { Plot, PlotLink } from './plan.ts';
import { siteAt } from './plan.ts';
import type { Room } from './rooms.ts';
import { areaOfPlot, PLOT } from './rooms.ts';

const HIGHEST_STEP = 2;
const LOWEST_PASSAGE = 3;
const LEDGE_SPACING = 3;

interface End {
  room: Room;
  plot: Plot;
}

/** False if two rooms leave no place for their link. */
export function joinRooms(
  draft: Draft,
  rooms: readonly Room[],
  links: readonly PlotLink[],
  architecture: Architecture,
  random: Random,
): boolean {
  const endAt = (plot: Plot): End => ({ plot, room: siteAt(rooms, plot) as Room });
  // Shafts keep away from the passages, and so come near the short cut, which has to be seen.
  const turnOf = ({ from, to, isShortCut }: PlotLink): number =>
    isShortCut ? 2 : Number(from.y !== to.y);
  return links
    .toSorted((a, b) => turnOf(a) - turnOf(b))
    .every(({ from, to, isShortCut }) => {
      const [first, second] = from.x < to.x || from.y < to.y ? [from, to] : [to, from];
      const ends = [endAt(first), endAt(second)] as const;
      if (from.y === to.y)
        return digPassage(
          draft,
          ...ends,
          isShortCut || chance(random, architecture.openPassages),
          random,
        );
      return isShortCut
        ? digChute(draft, ends[0].room, ends[1].room)
        : digShaft(draft, ...ends, architecture, random);
    });
}

/** The lowest place to stand in a column of a plot. */
export function doorAt(draft: Draft, x: number, plot: Plot): Cell | null {
  const bottom = areaOfPlot(plot).y;
  for (let y = bottom; y < bottom + PLOT.height; y++) if (canStand(draft, x, y)) return { x, y };
  return null;
}

function digPassage(draft: Draft, left: End, right: End, isOpen: boolean, random: Random): boolean {
  const from = doorAt(draft, left.room.x + left.room.width - 1, left.plot);
  const to = doorAt(draft, right.room.x, right.plot);
  if (!from || !to) return false;
  left.room.landmarks.push(from.x);
  right.room.landmarks.push(to.x);

  const [low, high] = from.y < to.y ? [from, to] : [to, from];
  const ceilingOver = ({ x, y }: Cell): number => y + headroom(draft, x, y);
  const ceiling = Math.min(
    areaOfPlot(left.plot).y + PLOT.height,
    isOpen ? Math.max(ceilingOver(low), ceilingOver(high)) : high.y + LOWEST_PASSAGE,
  );
  // The floor changes height once, with at least one column of the passage on the low side.
  const towardHigh = Math.sign(high.x - low.x);
  const step = low.x + towardHigh * between(random, 1, to.x - from.x - 1);
  for (let x = from.x + 1; x < to.x; x++) {
    paintColumn(draft, x, (x - step) * towardHigh > 0 ? high.y : low.y, ceiling - 1, Mark.empty);
  }
  if (high.y - low.y > HIGHEST_STEP) paintColumn(draft, step, low.y, high.y - 1, Mark.ladder);
  return true;
}

/** Two tiles wide, from the far end of a short cut down through the roof of a room. */
function digChute(draft: Draft, lower: Room, upper: Room): boolean {
  const x = (upper.entrance as Plot).x < upper.span.x ? upper.x + upper.width - 2 : upper.x;
  const columns = [x, x + 1];
  const isRockAt = (y: number): boolean => columns.some((column) => isSolid(draft, column, y));
  let mouth = lower.y + lower.height;
  while (mouth > lower.y && isRockAt(mouth - 1)) mouth--;
  const roof = cellsOfArea({ x, y: mouth, width: 2, height: lower.y + lower.height - mouth });
  if (mouth === lower.y || roof.some((cell) => isKept(draft, cell.x, cell.y))) return false;
  for (const column of columns)
    paintColumn(draft, column, mouth, upper.y + floorDepth(draft, column, upper) - 1, Mark.empty);
  return columns.every((column) => safeLanding(draft, column, mouth - 1, draft.height) !== null);
}

/** Three tiles wide, about column `x`. */
interface Shaft {
  x: number;
  /** The row of the floor that it opens in, the lowest row of rock to dig, and the landing. */
  lid: number;
  mouth: number;
  foot: number;
}

function digShaft(
  draft: Draft,
  lower: End,
  upper: End,
  architecture: Architecture,
  random: Random,
): boolean {
  const shaft = siteShaft(draft, lower, upper, random);
  if (!shaft) return false;
  const { x, lid, mouth, foot } = shaft;
  lower.room.landmarks.push(x);
  upper.room.landmarks.push(x);

  const ledged = chance(random, architecture.ledgedShafts);
  for (let column = x - 1; column <= x + 1; column++) {
    paintColumn(draft, column, mouth, lid, Mark.empty);
    for (let y = lid; y >= (ledged ? foot : lid); y -= LEDGE_SPACING) {
      if (tileAt(draft, column, y) === Tile.empty) paint(draft, column, y, Mark.platform);
    }
  }
  if (!ledged) paintColumn(draft, x, foot, lid, Mark.ladder);
  return true;
}

/** Of the places where a shaft fits, one far from the other ways in and out of both rooms. */
function siteShaft(draft: Draft, lower: End, upper: End, random: Random): Shaft | null {
  const plot = areaOfPlot(upper.plot);
  const first = Math.max(plot.x, lower.room.x, upper.room.x) + 1;
  const end = Math.min(...[plot, lower.room, upper.room].map(({ x, width }) => x + width)) - 1;
  let best: Shaft | null = null;
  let bestScore = -1;
  for (let x = first; x < end; x++) {
    const clearance = ({ room }: End): number =>
      Math.min(PLOT.width, ...room.landmarks.map((column) => Math.abs(column - x)));
    const score = clearance(lower) + clearance(upper) + random(4);
    const shaft = score > bestScore && shaftAt(draft, x, lower.room, upper.room);
    if (shaft) [best, bestScore] = [shaft, score];
  }
  return best;
}

/** A shaft opens in flat, bare floor away from a pit, and none of its columns ends on a hazard. */
function shaftAt(draft: Draft, x: number, lower: Room, upper: Room): Shaft | null {
  const columns = [x - 1, x, x + 1];
  const top = upper.y + floorDepth(draft, x, upper);
  const isBareFloor = (column: number): boolean =>
    isBare(draft, column, top) &&
    markAt(draft, column, top) !== Mark.pillar &&
    floorDepth(draft, column, upper) === top - upper.y;
  const byHazard = (tileAt(draft, x - 2, top - 1) | tileAt(draft, x + 2, top - 1)) & Tile.hazard;
  if (byHazard || !columns.every(isBareFloor)) return null;

  let mouth = top - 1;
  while (mouth > lower.y && columns.some((column) => isSolid(draft, column, mouth - 1))) mouth--;
  let foot = mouth - 1;
  while (foot >= lower.y && !bearsWeight(draft, x, foot - 1)) foot--;
  const landsSafely = (column: number): boolean =>
    safeLanding(draft, column, mouth - 1, draft.height) !== null;
  if (foot < lower.y || !columns.every(landsSafely)) return null;
  const dug = cellsOfArea({ x: x - 1, y: mouth, width: 3, height: top - mouth });
  const climbed = cellsOfArea({ x, y: foot, width: 1, height: mouth - foot });
  if ([...dug, ...climbed].some((cell) => isKept(draft, cell.x, cell.y))) return null;
  return markAt(draft, x, foot) === Mark.pillar ? null : { x, lid: top - 1, mouth, foot };
}

/** How many tiles of rock lie at the bottom of a column of a room. */
function floorDepth(draft: Draft, x: number, room: Room): number {
  let rows = 0;
  while (rows < room.height && isSolid(draft, x, room.y + rows)) rows++;
  return rows;
}
