// The rival in a race: the player's own sprite, pale and unarmed.

import type { World } from '../../engine/world.ts';
import { type Ghost, sightingOf } from '../../replay/ghost.ts';
import { HERO, isStriding } from './hero.ts';
import { Loudness } from './loudness.ts';
import { footingOf, posed, strokesOf, turned } from './sprites.ts';
import type { Viewport } from './viewport.ts';

export const GHOST_INK = 0x6fa8b8;
/** In place of the head, so that it is never taken for the player, even with no colour. */
const HEAD = '8';

export function drawGhost(viewport: Viewport, world: World, ghost: Ghost): void {
  const sighting = sightingOf(ghost, world);
  if (!('step' in sighting)) return;
  const { x, y, facing } = sighting.step;
  const { column, row } = footingOf(viewport, { ...viewport.hero, x, y });
  if (sighting.state === 'fallen') {
    viewport.put(Loudness.thing, column, row, '%', GHOST_INK);
    return;
  }
  const sprite = posed(viewport.pick(HERO), isStriding(world) ? 'stride' : 'move');
  for (const { across, up, glyph } of strokesOf(sprite)) {
    const drawn = glyph === '@' ? HEAD : turned(glyph, facing);
    viewport.put(Loudness.thing, column + across * facing, row + up, drawn, GHOST_INK);
  }
}
