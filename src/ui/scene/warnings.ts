// Marks the cells that hostile strikes and crushers are about to cover, in sight or not.
import { enemyWithId } from '../../engine/actors/enemy.ts';
import { SHORTEST_WARNING } from '../../engine/actors/enemy-definition.ts';
import type { World } from '../../engine/world.ts';
import { overlaps } from '../../physics/box.ts';
import { Tile } from '../../physics/grid.ts';
import type { Solid } from '../../physics/solid.ts';
import { isSteered, trackOf } from '../../physics/solid.ts';
import { bold } from '../canvas.ts';
import type { Forecasts } from './footprint.ts';
import { RED } from './loudness.ts';
import { isHostile, shownAge } from './strikes.ts';
import type { Viewport } from './viewport.ts';

const IMMINENT_TICKS = 16;
/** Pale on dark, so that a mark is told by its brightness and needs no sense of red. */
const EARLY = { glyph: ':', ink: 0xffa890, fill: RED.early };
/** Most of an arc stays quiet, so that the place where it comes down stands out. */
const FLIGHT = { glyph: "'", ink: EARLY.ink, fill: RED.flight };
const IMMINENT = { glyph: 'x', ink: bold(0xffe2a8), fill: RED.now };

export function drawWarnings(viewport: Viewport, world: World, forecasts: Forecasts): void {
  const lowRow = viewport.handSpotOf(viewport.hero).row;
  for (const solid of world.level.solids) warnOfSlam(viewport, solid);
  // The soonest go last, so that they show where two cross.
  for (const hitbox of world.hitboxes.toSorted((a, b) => a.age - b.age)) {
    // Where an arc will come down is hard to judge by eye, so it stays marked in flight.
    const isArc = hitbox.fall > 0;
    if (!isHostile(hitbox) || (shownAge(hitbox) >= 0 && !isArc)) continue;
    const owner = enemyWithId(world.enemies, hitbox.owner);
    // A pattern's later waves stay unmarked until its first has begun, or no gap would show.
    if (owner && owner.windup > 0 && -hitbox.age > owner.windup + IMMINENT_TICKS) continue;
    const mark = hitbox.age > -IMMINENT_TICKS ? IMMINENT : EARLY;
    for (const { column, row } of forecasts.of(viewport, hitbox)) {
      // Platforms, ladders and hazards matter to a dodge, so they show through.
      const under = viewport.tileUnder(column, row) ? viewport.glyphAt(column, row).trim() : '';
      const { glyph, ink, fill } = isArc && row > lowRow ? FLIGHT : mark;
      viewport.endanger(column, row, under || glyph, ink, fill);
    }
  }
}

/** The rest of a crusher's track, from a while before it sets off until it has come down. */
function warnOfSlam(viewport: Viewport, solid: Solid): void {
  const { age, pause, outTicks, flags } = solid;
  const isDue = age >= pause - SHORTEST_WARNING && age < pause + outTicks;
  if (!(flags & Tile.solid) || isSteered(solid) || !isDue) return;
  const { cellWidth, cellHeight } = viewport;
  const track = trackOf({ ...solid, from: solid });
  const { glyph, ink, fill } = pause - age < IMMINENT_TICKS ? IMMINENT : EARLY;
  for (let up = cellHeight / 2 - track.halfHeight; up < track.halfHeight; up += cellHeight) {
    for (let along = cellWidth / 2 - track.halfWidth; along < track.halfWidth; along += cellWidth) {
      const point = { x: track.x + along, y: track.y + up };
      if (overlaps(solid, { ...point, halfWidth: 1, halfHeight: 1 })) continue;
      const { column, row } = viewport.spotOf(point);
      if (viewport.isInSight(column, row)) viewport.endanger(column, row, glyph, ink, fill);
    }
  }
}
