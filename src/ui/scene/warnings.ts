// Marks the cells that hostile strikes are about to cover, in sight or not.

import { enemyWithId } from '../../engine/actors/enemy.ts';
import { isBoss } from '../../engine/actors/enemy-definition.ts';
import { FIRST_HERO } from '../../engine/actors/hero.ts';
import type { World } from '../../engine/world.ts';
import { bold } from '../canvas.ts';
import type { Forecasts } from './footprint.ts';
import { shownAge } from './strikes.ts';
import type { Viewport } from './viewport.ts';

const IMMINENT_TICKS = 16;
/** Pale on dark, so that a mark is told by its brightness and needs no sense of red. */
const EARLY = { ink: 0xffa890, fill: 0x440c12 };
const IMMINENT = { ink: bold(0xffe2a8), fill: 0x74101a };

export function drawWarnings(viewport: Viewport, world: World, forecasts: Forecasts): void {
  const lowRow = viewport.handSpotOf(world.heroes[0]).row;
  for (const hitbox of world.hitboxes) {
    // Where an arc will come down is hard to judge by eye, so it stays marked in flight.
    const isArc = hitbox.fall > 0;
    if (hitbox.owner === FIRST_HERO || (shownAge(hitbox) >= 0 && !isArc)) continue;
    const owner = enemyWithId(world.enemies, hitbox.owner);
    // A pattern's later waves stay unmarked until its first has begun, or no gap would show.
    if (owner && owner.windup > 0 && -hitbox.age > owner.windup + IMMINENT_TICKS) continue;
    const { ink, fill } = hitbox.age > -IMMINENT_TICKS ? IMMINENT : EARLY;
    for (const { column, row } of forecasts.of(viewport, hitbox)) {
      // Platforms, ladders and hazards matter to a dodge, so they show through.
      const under = viewport.tileUnder(column, row) ? viewport.glyphAt(column, row).trim() : '';
      // An arc's flight is only dotted, which leaves its ends, and the way under it, plain to see.
      if (isArc && row > lowRow) {
        viewport.tint(column, row, EARLY.fill, 0.6);
        if (under || viewport.zoom === 1 || (column + 2 * row) % 4 === 0)
          viewport.put(column, row, under || "'", EARLY.ink);
      } else viewport.put(column, row, under || (owner && isBoss(owner) ? 'x' : '.'), ink, fill);
    }
  }
}
