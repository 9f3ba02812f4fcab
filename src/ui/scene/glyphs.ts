// Directional glyphs: a terminal's way of rotating a sprite.

import { normalise } from '../../core/angles.ts';

/** 0 is right, 2 up, 4 left and 6 down. Angles are in square space, where a tile is as wide as high. */
export const octantOf = (degrees: number): number => Math.round(normalise(degrees) / 45) % 8;

const PAIRS = '/\\()[]{}<>dbqpJL';

/** A glyph as it looks facing the other way. */
export const mirrored = (glyph: string): string => PAIRS[PAIRS.indexOf(glyph) ^ 1] ?? glyph;

/** For a line that crosses a cell low, in the middle or high: `height` is from 0 to 1. */
export const slopeGlyph = (height: number, level: string): string =>
  height < 0.3 ? '.' : height > 0.7 ? "'" : level;
