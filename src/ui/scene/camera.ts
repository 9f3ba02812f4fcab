// Which part of the world is in view, and how large.

import { clamp, type Point, TILE } from '../../core/units.ts';
import type { Settings } from '../../profile/settings.ts';

export type Zoom = 1 | 2;

/** Twice the 40 by 19 tiles of an 80x24 screen, and the HUD. */
const ROOM_FOR_ZOOM_2 = { width: 160, height: 43 };

export function zoomFor(choice: Settings['zoom'], screen: { width: number; height: number }): Zoom {
  if (choice !== 'auto') return choice === '2' ? 2 : 1;
  return screen.width >= ROOM_FOR_ZOOM_2.width && screen.height >= ROOM_FOR_ZOOM_2.height ? 2 : 1;
}

/** The player roams this far from the middle of the view before it moves. */
const DEAD_ZONE = { across: 3 * TILE, up: 3 * TILE };
const DRIFT = TILE / 7;

/** The middle of the view, after following the player for a tick. */
export function track(focus: Point, { x, y, grounded }: Point & { grounded: boolean }): Point {
  const height = clamp(focus.y, y - DEAD_ZONE.up, y + DEAD_ZONE.up);
  // On firm ground the view drifts level again, so that the next jump does not move it.
  const drifts = grounded && Math.abs(y - height) > TILE;
  return {
    x: clamp(focus.x, x - DEAD_ZONE.across, x + DEAD_ZONE.across),
    y: drifts ? Math.round(height + Math.sign(y - height) * DRIFT) : height,
  };
}

/** A map smaller than the view is centred in it. Of a larger one, `beyond` past its edge may show. */
export const firstInView = (focus: number, span: number, size: number, beyond = 0): number =>
  size <= span
    ? Math.ceil((size - span) / 2)
    : clamp(focus - Math.floor(span / 2), 0 - beyond, size - span + beyond);
