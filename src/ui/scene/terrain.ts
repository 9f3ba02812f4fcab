import { backgroundOf, bold, FAINT, style } from '../canvas.ts';
import { cycle, Ink, noise } from '../palette.ts';
import type { Window } from './camera.ts';
import { BRIGHTEST, type Glow, glowAt, LIGHT_STEP } from './light.ts';
import { FLICKERS, Material, type Scenery } from './scenery.ts';

const FLICKER_TICKS = 22;
const RIPPLE_TICKS = 14;
const WAVES = '~~~-~~_~';
const FLAMES = ',;\'"';

/** Paints every cell of the window with the level, lit by its torches and the player's lantern. */
export function drawTerrain(window: Window, scenery: Scenery, lantern: Glow, clock: number): void {
  const { canvas, rect } = window;
  const { level, look, glyphs, materials, light, flickers, styles } = scenery;
  const columns = 2 * level.width;
  const flicker = Array.from(
    { length: FLICKERS },
    (_, which) => noise(which, Math.floor(clock / FLICKER_TICKS + which / FLICKERS)) % 4,
  );
  const first = Math.max(0, 2 * window.left);
  const last = Math.min(columns, 2 * window.left + rect.width);
  canvas.fill(rect, style(look.rock.ink, look.rock.paper), look.rock.glyph);

  for (let row = Math.min(window.top, level.height - 1); row > window.top - rect.height; row--) {
    const screenRow = rect.top + window.top - row;
    if (row < 0) {
      drawBelowMap(window, scenery, screenRow, first, last);
      continue;
    }
    let at = screenRow * canvas.width + first - 2 * window.left;
    for (let column = first; column < last; column++, at++) {
      const index = row * columns + column;
      const material = materials[index] as number;
      const lit = Math.max(
        (light[index] as number) + (flicker[flickers[index] as number] as number),
        glowAt(lantern, column, row),
      );
      const shade = styles[
        material * (BRIGHTEST + 1) + Math.min(BRIGHTEST, (lit / LIGHT_STEP) | 0)
      ] as number;
      if (material === Material.pool) {
        const wave = noise(
          column >> 1,
          Math.floor(clock / RIPPLE_TICKS / 3 + (noise(column >> 1, row) % 3) / 3) + row,
        );
        canvas.glyphs[at] = cycle(WAVES, wave + column).charCodeAt(0);
        canvas.styles[at] = style(look.pool.ink, cycle(look.pool.paper, wave));
      } else if (material === Material.flame) {
        const moment = noise(index, Math.floor(clock / RIPPLE_TICKS));
        canvas.glyphs[at] = cycle(FLAMES, moment).charCodeAt(0);
        canvas.styles[at] =
          FAINT | style(bold(cycle(look.flame, moment >> 3)), backgroundOf(shade));
      } else {
        canvas.glyphs[at] = glyphs[index] as number;
        canvas.styles[at] = shade;
      }
    }
  }
}

/** A gap in the bottom row is a pit, and has to look like one. */
function drawBelowMap(
  { canvas, left }: Window,
  { materials }: Scenery,
  screenRow: number,
  first: number,
  last: number,
): void {
  for (let column = first; column < last; column++) {
    if ((materials[column] as number) >= Material.air)
      canvas.put(column - 2 * left, screenRow, ' ', Ink.black, Ink.black);
  }
}
