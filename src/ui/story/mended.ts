// The picture of the second ending: two figures at a seam of light, which closes until they are one.

import { bold, type Canvas } from '../canvas.ts';
import { dimmed, mix } from '../colour.ts';
import { Ink } from '../palette.ts';

export const MENDED =
  'The flaw was yours, and you did not look away. It closes, and this time nothing is left under the world.';

const SEAM = 0xffe8b0;
const WATER = 0x283868;
const TITLE = 'W  H  O  L  E';

/** Fills the top `height` rows. `closed` goes from 0 to 1. */
export function drawMending(canvas: Canvas, height: number, closed: number): void {
  const middle = canvas.width >> 1;
  const shore = Math.floor(0.7 * height);
  const apart = Math.round((1 - closed) * canvas.width * 0.2);
  for (let row = 0; row < height; row++) {
    const crack = middle + Math.round((1 - closed) * 3 * Math.sin(1.3 * row));
    for (let column = 0; column < canvas.width; column++) {
      const glow = (0.15 + 0.5 * closed) / (1 + Math.abs(column - crack) / (3 + 9 * closed));
      const fill = mix(row > shore ? dimmed(WATER, 0.6) : Ink.black, SEAM, glow);
      const isRipple = row > shore && (column + 5 * row) % 7 < 2;
      const glyph = row === shore ? '=' : isRipple ? '~' : ' ';
      const isSeam = column === crack && closed < 1 && row < shore;
      canvas.put(column, row, isSeam ? '|' : glyph, isSeam ? SEAM : mix(WATER, SEAM, 0.5), fill);
    }
  }
  canvas.put(middle + apart, shore - 1, '@', bold(Ink.white), Ink.black);
  canvas.put(middle - apart, shore - 1, '@', bold(Ink.black), Ink.white);
  if (closed === 1)
    canvas.spans(middle - (TITLE.length >> 1), shore >> 2, [[TITLE, bold(Ink.white), Ink.black]]);
}
