// From a cell of the screen to the world.
import { angleOf, normalise } from '../../core/angles.ts';
import { type Point, TILE } from '../../core/units.ts';
import type { Viewport } from '../scene/viewport.ts';
import type { Pointer } from './reports.ts';

/** In degrees. A cell or a thumb is too coarse to point exactly level, or straight down for a plunge. */
const SNAP = { level: 4, upright: 12 };

/** The middle of the cell. */
export const pointUnder = (viewport: Viewport, { column, row }: Pointer): Point => ({
  x: (viewport.left + column - viewport.rect.left + 0.5) * viewport.cellWidth,
  y: (viewport.top - (row - viewport.rect.top) + 0.5) * viewport.cellHeight,
});

/** In whole degrees. Null if the pointer is on the player. */
export function angleToward(viewport: Viewport, hero: Point, pointer: Pointer): number | null {
  const { x, y } = pointUnder(viewport, pointer);
  const dx = x - hero.x;
  const isLevel = Math.abs(y - hero.y) <= TILE / 2;
  if (isLevel && Math.abs(dx) <= TILE / 4) return null;
  return snapped(angleOf(dx, isLevel ? 0 : y - hero.y));
}

export function snapped(angle: number): number {
  const axis = Math.round(angle / 90) * 90;
  const snaps = Math.abs(angle - axis) <= (axis % 180 === 0 ? SNAP.level : SNAP.upright);
  return normalise(snaps ? axis : angle);
}
