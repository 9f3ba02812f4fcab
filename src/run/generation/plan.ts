// The plan of a floor: rooms on a grid of plots, and the links between them.

import type { Architecture } from '../../content/zones/zone.ts';
import type { Random } from '../../core/random.ts';
import { chance } from '../../core/random.ts';
import type { Cell } from '../../core/units.ts';
import type { Area } from '../../engine/terrain/level.ts';
import { contains } from '../../engine/terrain/level.ts';

export type RoomKind =
  | 'gate'
  | 'hall'
  | 'vault'
  | 'nook'
  | 'sanctum'
  | 'keep'
  | 'stage'
  | 'shortcut'
  | 'room'
  | 'wide'
  | 'tall'
  | 'great'
  | 'well'
  | 'cave';

export interface Site {
  kind: RoomKind;
  /** The plots that it covers. */
  span: Area;
  /** How far along the route it lies, from 0 to 100. */
  progress: number;
  /** The plot from which it is first entered. For the start, the one to which it leads. */
  entrance: Plot | null;
}

/** A square of the grid: its column, and its storey from the bottom. */
export type Plot = Cell;

/** Two plots of one storey or of one column, that must be joined. */
export interface PlotLink {
  from: Plot;
  to: Plot;
  /** It leads into the short cut or out of it, and so need not be climbed. */
  isShortCut: boolean;
}

export interface FloorPlan {
  sites: Site[];
  links: PlotLink[];
}

/** Rooms with no purpose of their own, which may hold a fight or be dug into. */
const ORDINARY: readonly RoomKind[] = ['room', 'wide', 'tall', 'great', 'well', 'cave'];
const MOST_OF_A_SIZE = 3;

export const isOrdinary = ({ kind }: Site): boolean => ORDINARY.includes(kind);

export const siteAt = <S extends Site>(sites: readonly S[], plot: Plot): S | undefined =>
  sites.find(({ span }) => contains(span, plot));

/** The least area that holds some cells. */
export function boundsOf(cells: readonly Cell[]): Area {
  const [columns, rows] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  const [x, y] = [Math.min(...columns), Math.min(...rows)];
  return { x, y, width: Math.max(...columns) - x + 1, height: Math.max(...rows) - y + 1 };
}

const cornersOf = ({ x, y, width, height }: Area): Cell[] => [
  { x, y },
  { x: x + width - 1, y: y + height - 1 },
];

export const boundsOfPlan = ({ sites }: FloorPlan): Area =>
  boundsOf(sites.flatMap(({ span }) => cornersOf(span)));

export function addSite(plan: FloorPlan, kind: RoomKind, at: Plot, width = 1, height = 1): Site {
  const span = { x: at.x, y: at.y, width, height };
  const site: Site = { kind, span, progress: 0, entrance: null };
  plan.sites.push(site);
  return site;
}

export function addLink({ links }: FloorPlan, from: Plot, to: Plot, isShortCut = false): void {
  links.push({ from, to, isShortCut });
}

export const isSameCell = (a: Cell, b: Cell): boolean => a.x === b.x && a.y === b.y;

/** Lays rooms along a way from the start to the exits. Rooms that it finds there are passed through. */
export function layRoute(
  plan: FloorPlan,
  steps: readonly Plot[],
  merges: Architecture['merges'],
  random: Random,
): void {
  const last = steps.length - 1;
  for (const [index, plot] of steps.entries()) {
    const end = index === 0 ? 'gate' : index === last && 'hall';
    const site =
      siteAt(plan.sites, plot) ??
      (end ? addSite(plan, end, plot) : addRoom(plan, steps.slice(index, last), merges, random));
    const before = steps[index - 1];
    if (before && !contains(site.span, before)) addLink(plan, before, plot);
    if (site.entrance) continue;
    site.entrance = before ?? (steps[1] as Plot);
    site.progress = Math.floor((100 * index) / last);
  }
}

/** The room that begins at the first of some steps. A large one takes in the next steps too. */
function addRoom(
  plan: FloorPlan,
  steps: readonly Plot[],
  merges: Architecture['merges'],
  random: Random,
): Site {
  const sizes = [
    ['great', 2, 2, 1],
    ['wide', 2, 1, MOST_OF_A_SIZE],
    ['tall', 1, 2, MOST_OF_A_SIZE],
  ] as const;
  for (const [kind, width, height, most] of sizes) {
    const plots = steps.slice(0, width * height);
    const span = boundsOf(plots);
    const fits = plots.length === width * height && span.width === width && span.height === height;
    if (!fits || plots.some((plot) => siteAt(plan.sites, plot))) continue;
    const count = plan.sites.filter((site) => site.kind === kind).length;
    if (count < most && chance(random, merges[kind]))
      return addSite(plan, kind, span, width, height);
  }
  return addSite(plan, 'room', steps[0] as Plot);
}

/** The same plan, perhaps mirrored, with its lowest column and storey at 0. */
export function squaredUp(plan: FloorPlan, isMirrored: boolean): FloorPlan {
  const bounds = boundsOfPlan(plan);
  const move = ({ x, y }: Plot, width = 1): Plot => ({
    x: isMirrored ? bounds.x + bounds.width - x - width : x - bounds.x,
    y: y - bounds.y,
  });
  const moveArea = (area: Area): Area => ({ ...area, ...move(area, area.width) });
  return {
    sites: plan.sites.map((site) => ({
      ...site,
      span: moveArea(site.span),
      entrance: site.entrance && move(site.entrance),
    })),
    links: plan.links.map((link) => ({ ...link, from: move(link.from), to: move(link.to) })),
  };
}
