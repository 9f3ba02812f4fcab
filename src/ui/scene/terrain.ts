// Paints the lit tiles near the view. The picture is kept, since most frames only copy it.
import type { Colour } from '../../engine/looks.ts';
import type { Level } from '../../engine/terrain/level.ts';
import { Mark } from '../../maps/legend.ts';
import { Tile, tileAt } from '../../physics/grid.ts';
import { Canvas } from '../canvas.ts';
import { MOOD, RGB, SOLID } from '../colour.ts';
import { noise } from '../palette.ts';
import { CHANNELS, type LightField, type Region, ROCK_DEPTH } from './light.ts';
import { type Material, type Materials, NO_FILL } from './materials.ts';
import type { Sight } from './sight.ts';
import type { Viewport } from './viewport.ts';

const SPACE = 32;
/** Under this much light, summed over the channels, ornament is not drawn at all. */
const ORNAMENT_LIGHT = 1.2;
/** A tile with less light than this, in red and blue together, is left black. */
const FAINTEST = 0.1;
/** The share of its own glow that a tile keeps in memory. */
const REMEMBERED_GLOW = 0.25;
/** The light field is wider than the picture by this much, so that rock at the edge is lit right. */
export const MARGIN = ROCK_DEPTH + 1;

const lit = (colour: Colour, red: number, green: number, blue: number, glow: number): Colour =>
  (colour & ~RGB) |
  ((((colour >> 16) & 255) * (red + (1 - red) * glow)) << 16) |
  ((((colour >> 8) & 255) * (green + (1 - green) * glow)) << 8) |
  ((colour & 255) * (blue + (1 - blue) * glow));

export class Terrain {
  #picture = new Canvas(0, 0);
  #region: Region = { left: 0, bottom: 0, width: 0, height: 0 };
  /** The light on each cell of the row being painted. */
  #beam = new Float32Array();
  #clock = 0;

  constructor(
    readonly level: Level,
    readonly materials: Materials,
    readonly sight: Sight,
  ) {}

  /** The tiles that a viewport touches. Its size holds still as the viewport moves. */
  static regionOf({ left, top, rect, zoom }: Viewport): Region {
    return {
      left: left >> zoom,
      bottom: (top - rect.height + 1) >> (zoom - 1),
      width: Math.ceil(rect.width / (2 * zoom)) + 1,
      height: Math.ceil(rect.height / zoom) + zoom - 1,
    };
  }

  paint(region: Region, field: LightField, clock: number): void {
    const { zoom } = this.materials;
    const width = 2 * zoom * region.width;
    const height = zoom * region.height;
    if (this.#picture.width !== width || this.#picture.height !== height) {
      this.#picture = new Canvas(width, height);
      this.#beam = new Float32Array(CHANNELS * 2 * zoom);
    }
    this.#region = region;
    this.#clock = clock;
    this.#picture.clearRows(0, height, 0);
    const { values, depths } = field;
    for (let y = 0; y < region.height; y++) {
      for (let x = 0; x < region.width; x++) {
        const tile = (y + MARGIN) * field.region.width + x + MARGIN;
        const at = CHANNELS * tile;
        if ((values[at] as number) + (values[at + 2] as number) > FAINTEST)
          this.#paintTile(region.left + x, region.bottom + y, field, tile, depths[tile] as number);
      }
    }
  }

  copyTo({ canvas, rect, left, top, zoom }: Viewport): void {
    const picture = this.#picture;
    const skipped = left - 2 * zoom * this.#region.left;
    for (let down = 0; down < rect.height; down++) {
      const from = (top - down - zoom * this.#region.bottom) * picture.width + skipped;
      const to = (rect.top + down) * canvas.width;
      canvas.glyphs.set(picture.glyphs.subarray(from, from + rect.width), to);
      canvas.foregrounds.set(picture.foregrounds.subarray(from, from + rect.width), to);
      canvas.backgrounds.set(picture.backgrounds.subarray(from, from + rect.width), to);
    }
  }

  /** A tile as it is remembered. Rock that was never seen from close by is plain rock. */
  #materialAt(x: number, y: number): Material | null {
    const { width, height } = this.level;
    const isInside = x >= 0 && x < width && y >= 0 && y < height;
    const mark = isInside ? this.sight.explored.marks[y * width + x] : 0;
    if (mark) return this.materials.of(mark);
    return tileAt(this.level, x, Math.max(0, y)) & Tile.solid
      ? this.materials.of(Mark.wall.charCodeAt(0))
      : null;
  }

  #paintTile(x: number, y: number, field: LightField, tile: number, depth: number): void {
    const { zoom, backWall } = this.materials;
    const own = this.#materialAt(x, y);
    const isFree = !own || (own.use === 'ornament' && own.fill === NO_FILL);
    const material = (isFree && this.#materialAt(x, y - 1)?.above) || own;
    const under =
      material?.under ?? (own?.surface?.use === 'ledge' ? this.#liquidOver(x, y) : null);
    const isExposed = Boolean((material?.surface ?? under?.surface) && this.#isExposed(x, y, own));
    // Rock is never in sight itself, so the light that reaches it decides how much of its glow shows.
    const glow =
      depth === 0
        ? REMEMBERED_GLOW + (1 - REMEMBERED_GLOW) * this.sight.clarityAt(x, y)
        : Math.min(1, 3 * (field.values[CHANNELS * tile] as number));
    for (let up = 0; up < zoom; up++) {
      const isSurface = isExposed && up === zoom - 1;
      const back = isSurface ? (under?.surface ?? under) : under;
      const front = isSurface ? (material?.surface ?? material) : material;
      this.#aimBeam(field, tile, up);
      if ((back ?? front)?.fill === NO_FILL || !front)
        this.#paintRow(backWall, x, y, up, 0, !front);
      if (back) this.#paintRow(back, x, y, up, glow, true);
      if (front) this.#paintRow(front, x, y, up, glow, true);
    }
  }

  /** What a ledge is sunk in, which shows in the part of its tile that it leaves open. */
  #liquidOver(x: number, y: number): Material | null {
    const over = this.#materialAt(x, y + 1);
    const isOpen = !(tileAt(this.level, x, y + 1) & (Tile.solid | Tile.platform));
    return isOpen && over?.surface && over.fill !== NO_FILL ? over : null;
  }

  #isExposed(x: number, y: number, own: Material | null): boolean {
    if (own?.surface?.use === 'ledge') return true;
    const over = this.#materialAt(x, y + 1);
    if (tileAt(this.level, x, y + 1) & Tile.solid || over === own) return false;
    // Water has no surface under a ledge that it covers.
    if (tileAt(this.level, x, y + 1) & Tile.platform && this.#materialAt(x, y + 2) === own)
      return false;
    return !over || over.fill === NO_FILL;
  }

  /** Blends the light of a tile with its neighbours', for each cell of one of its rows. */
  #aimBeam({ values, region }: LightField, tile: number, up: number): void {
    const beam = this.#beam;
    const across = beam.length / CHANNELS;
    const lean = across === 2 ? 0 : 0.25;
    const at = CHANNELS * tile;
    const other = at + CHANNELS * (up === 0 ? -region.width : region.width);
    for (let channel = 0; channel < CHANNELS; channel++) {
      const here = at + channel;
      const there = other + channel;
      const middle = (values[here] as number) * (1 - lean) + (values[there] as number) * lean;
      const left =
        (values[here - CHANNELS] as number) * (1 - lean) +
        (values[there - CHANNELS] as number) * lean;
      const right =
        (values[here + CHANNELS] as number) * (1 - lean) +
        (values[there + CHANNELS] as number) * lean;
      for (let cell = 0; cell < across; cell++) {
        const offset = (cell + 0.5) / across - 0.5;
        beam[CHANNELS * cell + channel] =
          offset < 0 ? middle + (middle - left) * offset : middle + (right - middle) * offset;
      }
    }
  }

  #paintRow(
    material: Material,
    x: number,
    y: number,
    up: number,
    glowShare: number,
    hasGlyphs: boolean,
  ): void {
    const { glyphs, foregrounds, backgrounds, width } = this.#picture;
    const { zoom, fill, shades } = material;
    const plain = shades[0] as Colour;
    const beam = this.#beam;
    const row = zoom * y + up;
    const step = material.stepAt(x, y, this.#clock);
    const textureRow = material.rowAt(row, step);
    const glow = material.glow * glowShare;
    const isBackWall = material.use === 'backWall';
    let column = material.columnAt(x, y, step);
    let at = (row - zoom * this.#region.bottom) * width + 2 * zoom * (x - this.#region.left);
    for (let cell = 0; cell < 2 * zoom; cell++, at++, column++) {
      const red = beam[CHANNELS * cell] as number;
      const green = beam[CHANNELS * cell + 1] as number;
      const blue = beam[CHANNELS * cell + 2] as number;
      if (isBackWall) {
        // The far wall falls off faster than what stands before it, which gives the picture depth.
        const most = Math.max(red, green, blue);
        const haze = 0.3 + 0.7 * most * most;
        backgrounds[at] = lit(plain, red * haze, green * haze, blue * haze, 0);
      } else if (fill !== NO_FILL) {
        const shade =
          shades.length === 1
            ? plain
            : (shades[noise(x * zoom + (cell >> 1), row + 7 * step) % shades.length] as Colour);
        backgrounds[at] = lit(shade, red, green, blue, plain & MOOD ? 0 : glow);
      }
      if (column >= material.width) column = 0;
      const glyph = material.glyphs[textureRow + column] as number;
      const ink = material.inks[textureRow + column] as number;
      if (!hasGlyphs || (glyph === SPACE && !(ink & SOLID))) continue;
      if (isBackWall && red + green + blue < ORNAMENT_LIGHT) continue;
      glyphs[at] = glyph;
      foregrounds[at] = lit(ink, red, green, blue, glow);
    }
  }
}
