// The picture of a won run: the player outside the gate, as the sun comes up.
import { clamp } from '../../core/units.ts';
import type { Colour, Sprite } from '../../engine/looks.ts';
import { bold, type Canvas } from '../canvas.ts';
import { LIT, MOOD, mix } from '../colour.ts';
import { Ink, noise } from '../palette.ts';
import { colourOf, drawingsOf, strokesOf } from './sprites.ts';

/** From the top of the sky down to the horizon. */
const NIGHT = [0x05061a, 0x10143a, 0x38204c];
const MORNING = [0x182868, 0x84488c, 0xf08858];
const CLOUD = 0xff9880;
const SUN = 0xffe890;
const HILLS = { far: 0x402850, near: 0x0c0a14, grass: 0x6a9a48 };

const WORD: Sprite = {
  colour: Ink.gold,
  small: String.raw`
    │ \  / -+- .--  --+-- .--. |--. \ / │
    │  \/  _|_ '--    |   '--' |  \  |  │`,
  large: String.raw`
    │ \\    // ==##==  .====. ====##====  .====.  ||===.  \\  // │
    │  \\  //    ||   ||          ||     ||    || ||   ))  \\//  │
    │   \\//     ||   ||          ||     ||    || ||==\\    ||   │
    │    \/    ==##==  '===='     ||      '===='  ||   \\   ||   │`,
};

const GATE: Sprite = {
  colour: 0x9a8c84,
  accents: { '@\\/+': Ink.white },
  small: String.raw`
    │ .-=-.        │
    │|#| |#|,   @+/│`,
  large: String.raw`
    │   _.-==-._              │
    │  |#.'  '.#|             │
    │  |#|    |#|            /│
    │  |#|    |#|_       \@_+ │
    │,_|#|    |#|#|,     / \  │`,
};

function skyAt(colours: readonly Colour[], down: number): Colour {
  const place = clamp(down, 0, 0.999) * (colours.length - 1);
  const index = Math.floor(place);
  return mix(colours[index] as Colour, colours[index + 1] as Colour, place - index);
}

/** Fills the top `height` rows. `risen` goes from 0, at night, to 1. */
export function drawDawn(canvas: Canvas, height: number, risen: number): void {
  const { width } = canvas;
  const ground = height - 1;
  const radius = height / 4.5;
  const sun = { column: 0.68 * width, row: ground - radius * (2.6 * risen - 1) };
  for (let row = 0; row < height; row++) {
    const sky = mix(skyAt(NIGHT, row / ground), skyAt(MORNING, row / ground), risen);
    for (let column = 0; column < width; column++) {
      const along = (column / height) * 0.55;
      const ridge =
        ground - 1 - height * (0.16 + 0.06 * Math.sin(along) + 0.03 * Math.sin(2.7 * along));
      const out = Math.hypot((column - sun.column) / 2, row - sun.row) / radius;
      const glow = out < 1 ? 1 : 0.6 / (out * out);
      const isStar = noise(column, row) % 47 === 0 && row < ground * (0.8 - 0.6 * risen);
      if (row === ground)
        canvas.put(column, row, '",\'"'.charAt(noise(column, 1) % 4), HILLS.grass, HILLS.near);
      else if (row > ridge)
        canvas.put(column, row, ' ', 0, mix(HILLS.far, SUN, Math.min(glow, 0.6) / 3) | LIT | MOOD);
      else if (out < 1) canvas.put(column, row, '=', 0xffc860, SUN);
      else {
        const fill = mix(sky, SUN, glow) | LIT | MOOD;
        // Streaks of cloud carry the sky's colours where its background cannot.
        const isCloud = row > 0.4 * ground && noise(Math.floor(column / 7) + row, row) % 3 === 0;
        if (isCloud) canvas.put(column, row, '~', mix(mix(sky, SUN, glow), CLOUD, 0.4), fill);
        else canvas.put(column, row, isStar ? '.' : ' ', Ink.dim, fill);
      }
    }
  }
  const stamp = (sprite: Sprite, isLarge: boolean, column: number, row: number): void => {
    const [drawing = []] = drawingsOf(isLarge ? sprite.large : sprite.small);
    for (const { across, up, glyph } of strokesOf(drawing)) {
      const stone = sprite === GATE && !' @\\/+'.includes(glyph) ? HILLS.far | MOOD : undefined;
      canvas.put(column + across, row - up, glyph, bold(colourOf(sprite, glyph)), stone);
    }
  };
  const isRoomy = height >= 12;
  stamp(WORD, isRoomy, width >> 1, Math.floor(height / 8) + (isRoomy ? 3 : 1));
  stamp(GATE, isRoomy, Math.floor(width / 4), ground - 1);
}
