// What an actor's statuses add to its sprite.
import type { Actor } from '../../engine/actors/actor.ts';
import { EFFECTS } from '../../engine/effects/effect.ts';
import type { Colour, ParticleLook, StatusLook } from '../../engine/looks.ts';
import { bold } from '../canvas.ts';
import { mix } from '../colour.ts';
import { cycle, Ink, noise } from '../palette.ts';
import { Loudness } from './loudness.ts';
import type { Spot, Viewport } from './viewport.ts';

const PARTICLE_TICKS = 36;
const TINT = 0.4;

/** The cells that a sprite takes up: its middle column and last row, and how far it goes from those. */
export interface Outline extends Spot {
  left: number;
  right: number;
  height: number;
}

export function statusLooksOf({ effects }: Actor): StatusLook[] {
  const looks = [];
  for (const { id } of effects) {
    const { look } = EFFECTS[id];
    if (look) looks.push(look);
  }
  return looks;
}

/** A colour of an enemy's sprite, under its statuses. The latest counts most. */
export const tinted = (colour: Colour, statuses: readonly StatusLook[]): Colour =>
  statuses.reduce((ink, look) => (look.fades ? Ink.faint : mix(ink, look.colour, TINT)), colour);

export function drawStatuses(
  viewport: Viewport,
  outline: Outline,
  statuses: readonly StatusLook[],
  clock: number,
): void {
  // Only the latest gives off particles, or a crowd would be lost in them.
  const streaming = statuses.findLast(({ particles }) => particles);
  for (const status of statuses) {
    const { colour, particles, brackets } = status;
    for (let count = 0; particles && status === streaming && count <= viewport.zoom; count++) {
      const time = clock + Math.floor((count * PARTICLE_TICKS) / (viewport.zoom + 1));
      drawParticle(viewport, outline, particles, colour, time, count);
    }
    for (let up = 0; brackets && up < outline.height; up++) {
      const { left, right, row } = outline;
      viewport.put(Loudness.ownStrike, left - 1, row + up, brackets.charAt(0), bold(colour));
      viewport.put(Loudness.ownStrike, right + 1, row + up, brackets.charAt(1), bold(colour));
    }
  }
}

function drawParticle(
  viewport: Viewport,
  { left, right, row, height }: Outline,
  { glyphs, drift }: ParticleLook,
  colour: Colour,
  time: number,
  seed: number,
): void {
  const age = (time % PARTICLE_TICKS) / PARTICLE_TICKS;
  const glyph = cycle(glyphs, Math.floor(age * glyphs.length));
  const width = right - left + 3;
  if (drift === 'circle') {
    const column = (left + right + (width + 1) * Math.cos(2 * Math.PI * age)) / 2;
    const up = (height - 1 + (height + 1) * Math.sin(2 * Math.PI * age)) / 2;
    viewport.put(Loudness.particle, Math.round(column), row + Math.round(up), glyph, colour);
    return;
  }
  const column = left - 1 + (noise(seed, Math.floor(time / PARTICLE_TICKS)) % width);
  const travelled = Math.floor(age * (height + viewport.zoom));
  const up = drift === 'rise' ? height - 1 + travelled : height - travelled;
  viewport.put(Loudness.particle, column, row + up, glyph, colour);
}
