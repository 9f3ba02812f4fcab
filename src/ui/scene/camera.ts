// Which part of the world is in view, and how large.

import { clamp, type Point, TILE } from '../../core/units.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { SIGHT } from '../../engine/actors/senses.ts';
import type { Grid } from '../../physics/grid.ts';
import type { Settings } from '../../profile/settings.ts';

export type Zoom = 1 | 2;

/** Room for 40 by 20 tiles, which is about what an 80x24 screen shows, and for the HUD. */
const ROOM_FOR_ZOOM_2 = { width: 160, height: 43 };

export function zoomFor(choice: Settings['zoom'], screen: { width: number; height: number }): Zoom {
  if (choice !== 'auto') return choice === '2' ? 2 : 1;
  return screen.width >= ROOM_FOR_ZOOM_2.width && screen.height >= ROOM_FOR_ZOOM_2.height ? 2 : 1;
}

export interface Framing {
  zoom: Zoom;
  /** The middle of the view, and the point that must stay well inside it however small it is. */
  focus: Point;
  subject: Hero;
  /** In columns. */
  shake: number;
  /** The view may pass the map's edge, so that the player is never left in a corner of the screen. */
  passesEdges: boolean;
}

/** How far the view may lean from the player toward what they see. */
const LEAN = { across: 8 * TILE, up: 4 * TILE, down: 3 * TILE };
/** What it aims at may move this far before the view does, and then it closes this share of the gap a tick. */
const DEAD_ZONE = { across: 2 * TILE, up: TILE };
const EASE = 1 / 14;

/** Where the view would rest: on the middle of what is in sight, if that is near enough. */
export const aimOf = (hero: Point, inSight: Point): Point => ({
  x: clamp(inSight.x, hero.x - LEAN.across, hero.x + LEAN.across),
  y: clamp(inSight.y, hero.y - LEAN.down, hero.y + LEAN.up),
});

const eased = (from: number, to: number, slack: number): number =>
  from + Math.round(EASE * (clamp(from, to - slack, to + slack) - from));

/** The middle of the view, a tick later. It keeps its height during a jump. */
export function track(
  focus: Point,
  hero: Point & { grounded: boolean; climbing: boolean },
  inSight: Point,
): Point {
  const aim = aimOf(hero, inSight);
  const isSettled = hero.grounded || hero.climbing;
  return aimOf(hero, {
    x: eased(focus.x, aim.x, DEAD_ZONE.across),
    y: isSettled ? eased(focus.y, aim.y, DEAD_ZONE.up) : focus.y,
  });
}

/** The column at the view's left edge, and the row at its top. */
export function cornerOfView(
  { zoom, focus, subject, shake, passesEdges }: Framing,
  { width, height }: { width: number; height: number },
  grid: Grid,
): { left: number; top: number } {
  const firstAlong = (
    axis: 'x' | 'y',
    cell: number,
    span: number,
    tiles: number,
    range: number,
  ): number => {
    // Whatever is near enough to attack stays in view, as far as the window allows.
    const play = Math.max(TILE, (span * cell) / 2 - range - TILE);
    const middle = clamp(focus[axis], subject[axis] - play, subject[axis] + play);
    const beyond = passesEdges ? Math.floor(span / 4) : 0;
    return firstInView(Math.floor(middle / cell), span, (tiles * TILE) / cell, beyond);
  };
  return {
    left: firstAlong('x', TILE / (2 * zoom), width, grid.width, SIGHT.across) + shake,
    top: firstAlong('y', TILE / zoom, height, grid.height, SIGHT.up) + height - 1,
  };
}

/** A map smaller than the view is centred in it. Of a larger one, `beyond` past its edge may show. */
export const firstInView = (focus: number, span: number, size: number, beyond = 0): number =>
  size <= span
    ? Math.ceil((size - span) / 2)
    : clamp(focus - Math.floor(span / 2), 0 - beyond, size - span + beyond);
