// Cuts a room out of the rock for each site of the plan.
import { chance, pick, type Random } from '../../core/random.ts';
import type { Cell } from '../../core/units.ts';
import type { Area } from '../../engine/terrain/level.ts';
import { Mark, Marker } from '../../maps/legend.ts';
import type { Draft } from './draft.ts';
import { paint } from './draft.ts';
import { areLevel, COLUMNS, columnOf, type Plot, type Site, STOREYS, storeyOf } from './route.ts';
import { type Peril, realise, type Template } from './templates.ts';

/** The most that a room of one plot can measure, and the rock that is left between plots. */
export const PLOT = { width: 15, height: 8, rock: 2 } as const;

export const FLOOR_WIDTH = PLOT.rock + COLUMNS * (PLOT.width + PLOT.rock);
export const FLOOR_HEIGHT = PLOT.rock + STOREYS * (PLOT.height + PLOT.rock);

export interface Room extends Site, Area {
  /** The doorway of a gate, or the chest of a vault. */
  prize: Cell | null;
  coinSpots: Cell[];
  /** The columns of its prize, and of the ways in and out that have been dug so far. */
  landmarks: number[];
}

/** The tiles that some plots cover, with the rock between them. */
export function areaOf(plots: readonly Plot[]): Area {
  const corner = (plot: Plot): Cell => ({
    x: PLOT.rock + columnOf(plot) * (PLOT.width + PLOT.rock),
    y: PLOT.rock + storeyOf(plot) * (PLOT.height + PLOT.rock),
  });
  const low = corner(Math.min(...plots));
  const high = corner(Math.max(...plots));
  return { ...low, width: high.x - low.x + PLOT.width, height: high.y - low.y + PLOT.height };
}

/** No template is used twice on a floor while another of its kind is left. */
export function cutRooms(
  draft: Draft,
  sites: readonly Site[],
  templates: readonly Template[],
  peril: Peril,
  random: Random,
): Room[] {
  const used = new Set<Template>();
  return sites.map((site) => {
    const fitting = templates.filter(({ kind }) => kind === site.kind);
    const fresh = fitting.filter((template) => !used.has(template));
    const template = pick(random, fresh.length > 0 ? fresh : fitting);
    used.add(template);
    const rows = realise(template, isMirrored(site, random), peril, random);
    return cutRoom(draft, site, rows, random);
  });
}

/** Dead ends are drawn with their way in on the left. */
function isMirrored({ plots, entrance }: Site, random: Random): boolean {
  const plot = plots[0] as Plot;
  return entrance !== null && areLevel(plot, entrance) ? entrance > plot : chance(random, 50);
}

/** A room that is smaller than its plots lies anywhere in them, which hides the grid. */
export function cutRoom(draft: Draft, site: Site, rows: string[][], random: Random): Room {
  const space = areaOf(site.plots);
  const width = (rows[0] as string[]).length;
  const height = rows.length;
  const x = space.x + random(space.width - width + 1);
  const y = space.y + random(space.height - height + 1);
  const room: Room = { x, y, width, height, prize: null, coinSpots: [], landmarks: [], ...site };
  rows.forEach((row, up) => {
    row.forEach((character, across) => {
      if (character === Mark.wall) return;
      const cell = { x: x + across, y: y + up };
      const isPrize = character === Marker.exit || character === Marker.chest;
      const isCoins = character === Marker.coins;
      if (isPrize) room.prize = cell;
      if (isCoins) room.coinSpots.push(cell);
      paint(draft, cell.x, cell.y, isPrize || isCoins ? Mark.empty : character);
    });
  });
  if (room.prize) room.landmarks.push(room.prize.x);
  return room;
}
