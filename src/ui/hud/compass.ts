import { cellOf, centreOf, seconds } from '../../core/units.ts';
import type { Area } from '../../engine/terrain/level.ts';
import type { World } from '../../engine/world.ts';
import { isExitSealed } from '../../run/use.ts';
import type { Explored } from '../scene/explored.ts';
import type { Viewport } from '../scene/viewport.ts';

/** A player who has not found the exit by now is shown the way. */
const LOST_TICKS = seconds(90);
/** In tiles. Nearer than this along one axis, the pointer leaves that axis out. */
const NEAR = 3;

/** Its corners stand for it, since a map's exit may be of any size. */
export const hasSeenExit = (explored: Explored, { x, y, width, height }: Area): boolean =>
  [x, x + width - 1].some((column) =>
    [y, y + height - 1].some((row) => explored.has({ x: column, y: row })),
  );

/** Arrows to the nearest exit that the player knows of, unless it is sealed or there on the screen. */
export function wayToExit(viewport: Viewport, world: World): string {
  if (isExitSealed(world)) return '';
  const { level } = world;
  const { explored } = viewport.sight;
  const here = cellOf(viewport.hero);
  const distance = ({ x, y }: Area): number => Math.abs(x - here.x) + Math.abs(y - here.y);
  const [exit] = level.exits
    .filter((area) => explored.ticks >= LOST_TICKS || hasSeenExit(explored, area))
    .sort((a, b) => distance(a) - distance(b));
  if (!exit) return '';
  const isOnScreen = viewport.showsPoint({ x: centreOf(exit.x), y: centreOf(exit.y) });
  if (isOnScreen && viewport.sight.seesTile(exit.x, exit.y)) return '';
  const arrow = (offset: number, less: string, more: string): string =>
    Math.abs(offset) < NEAR ? '' : offset < 0 ? less : more;
  return `Exit${arrow(exit.x - here.x, ' <-', ' ->')}${arrow(exit.y - here.y, ' v', ' ^')}`;
}
