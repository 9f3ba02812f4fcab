// How much light of each colour reaches the eye from each tile in view.
import type { Cell } from '../../core/units.ts';
import type { Colour, Light } from '../../engine/looks.ts';
import type { Level } from '../../engine/terrain/level.ts';
import { Tile, tileAt } from '../../physics/grid.ts';
import { blueOf, greenOf, redOf } from '../colour.ts';
import { expose, tilesInReach } from './exposure.ts';
import type { Sight } from './sight.ts';

export interface Lamp extends Cell {
  light: Light;
  /** Multiplies its intensity: a flicker, or a flash dying away. */
  power: number;
}

/** A rectangle of tiles. */
export interface Region {
  left: number;
  bottom: number;
  width: number;
  height: number;
}

/** Red, green and blue, from 0 to 1. */
export const CHANNELS = 3;
/** Light goes so many tiles into rock, and keeps this share of itself at each. */
const INTO_ROCK = [1, 0.45, 0.4] as const;
export const ROCK_DEPTH = INTO_ROCK.length;
const CORNER = 0.8;
/** Rock takes the hue of a light less than air does, which keeps the two apart. */
const OWN_COLOUR = 0.45;
const FACE_GAIN = 0.92;
/** What is only remembered is cold and dim, with a trace of its lamps. */
const MEMORY = { red: 0.1, green: 0.115, blue: 0.17, lamps: 0.16 };
/** Of a lamp's red. With less, the air that it lights could be taken for danger. */
const LEAST_GREEN = 0.45;
const MOST_GLOWS = 600;
const UNLIT = 255;

/** Open tiles have a depth of 0. */
function isBesideRock(depths: Uint8Array, tile: number, width: number): boolean {
  let around = 0;
  for (let at = tile - width; at <= tile + width; at += width)
    around |= (depths[at - 1] as number) | (depths[at] as number) | (depths[at + 1] as number);
  return around !== 0;
}

export class LightField {
  region: Region = { left: 0, bottom: 0, width: 0, height: 0 };
  values = new Float32Array();
  /** For each tile: 0 if it is open, or how deep in rock it is. */
  depths = new Uint8Array();
  readonly #level: Level;
  /** The shape of a light of each place and radius, shadows included. */
  readonly #glows = new Map<number, Float32Array>();
  #revision = 0;

  constructor(level: Level) {
    this.#level = level;
  }

  shine(region: Region, ambient: Colour, lamps: readonly Lamp[], sight: Sight): void {
    const count = region.width * region.height;
    if (this.depths.length !== count) {
      this.values = new Float32Array(CHANNELS * count);
      this.depths = new Uint8Array(count);
    }
    if (this.#level.revision !== this.#revision || this.#glows.size > MOST_GLOWS)
      this.#glows.clear();
    this.#revision = this.#level.revision;
    this.region = region;
    this.values.fill(0);
    for (const lamp of lamps) this.#add(lamp);
    let reached = this.#perceive(ambient, sight);
    for (let depth = 1; depth <= ROCK_DEPTH; depth++) reached = this.#soakRock(reached, depth);
  }

  #glowOf(lamp: Lamp): Float32Array {
    const { radius } = lamp.light;
    const key = (lamp.y * 2048 + lamp.x) * 32 + radius;
    let glow = this.#glows.get(key);
    if (glow) return glow;
    const reach = { across: radius, up: radius };
    glow = new Float32Array(tilesInReach(reach));
    expose(this.#level, lamp, reach, glow);
    for (let at = 0, dy = -radius; dy <= radius; dy++) {
      for (let dx = -radius; dx <= radius; dx++, at++) {
        const near = Math.max(0, 1 - Math.sqrt(dx * dx + dy * dy + 0.5) / (radius + 1));
        glow[at] = (glow[at] as number) * near * near * (0.7 + near * near * near);
      }
    }
    this.#glows.set(key, glow);
    return glow;
  }

  #add(lamp: Lamp): void {
    const { values, region } = this;
    const { radius, colour, intensity } = lamp.light;
    const side = 2 * radius + 1;
    const left = lamp.x - radius - region.left;
    const bottom = lamp.y - radius - region.bottom;
    const firstX = Math.max(0, -left);
    const lastX = Math.min(side, region.width - left);
    const firstY = Math.max(0, -bottom);
    const lastY = Math.min(side, region.height - bottom);
    if (firstX >= lastX || firstY >= lastY) return;
    const glow = this.#glowOf(lamp);
    const scale = (intensity * lamp.power) / 255;
    const red = redOf(colour) * scale;
    const green = Math.max(greenOf(colour) * scale, LEAST_GREEN * red);
    const blue = blueOf(colour) * scale;
    for (let y = firstY; y < lastY; y++) {
      let at = CHANNELS * ((bottom + y) * region.width + left + firstX);
      for (let x = firstX; x < lastX; x++, at += CHANNELS) {
        const share = glow[y * side + x] as number;
        values[at] = (values[at] as number) + red * share;
        values[at + 1] = (values[at + 1] as number) + green * share;
        values[at + 2] = (values[at + 2] as number) + blue * share;
      }
    }
  }

  /** Scales the sum of the lamps to under 1, keeping its hue, and dims the tiles that are out of sight. Gives those with any light. */
  #perceive(ambient: Colour, sight: Sight): number[] {
    const lit = [];
    const { values, depths, region } = this;
    const { width, height } = this.#level;
    const { marks } = sight.explored;
    for (let tile = 0, y = region.bottom; y < region.bottom + region.height; y++) {
      for (let x = region.left; x < region.left + region.width; x++, tile++) {
        const at = CHANNELS * tile;
        // Under the map, rock goes on down, and a gap in it is a black pit.
        const isRock = tileAt(this.#level, x, Math.max(0, y)) & Tile.solid;
        depths[tile] = isRock ? UNLIT : 0;
        if (isRock || y < 0 || y >= height || !marks[y * width + x]) {
          values[at] = values[at + 1] = values[at + 2] = 0;
          continue;
        }
        const red = (values[at] as number) + redOf(ambient) / 255;
        const green = (values[at + 1] as number) + greenOf(ambient) / 255;
        const blue = (values[at + 2] as number) + blueOf(ambient) / 255;
        const clarity = sight.clarityAt(x, y);
        const recalled = 1 - clarity;
        const scale = (clarity + recalled * MEMORY.lamps) / (0.8 + Math.max(red, green, blue));
        values[at] = red * scale + recalled * MEMORY.red;
        values[at + 1] = green * scale + recalled * MEMORY.green;
        values[at + 2] = blue * scale + recalled * MEMORY.blue;
        lit.push(tile);
      }
    }
    return lit;
  }

  /**
   * Rays cast into rock would leave floors black, so it takes the light of its brightest neighbour.
   * Gives the rock that these sources have reached. What spills round the region's side stays in its margin.
   */
  #soakRock(sources: readonly number[], depth: number): number[] {
    const { values, depths } = this;
    const { width } = this.region;
    const kept = INTO_ROCK[depth - 1] as number;
    const reached = [];
    for (const source of sources) {
      if (
        source <= width ||
        source >= depths.length - width - 1 ||
        !isBesideRock(depths, source, width)
      )
        continue;
      let red = values[CHANNELS * source] as number;
      let green = values[CHANNELS * source + 1] as number;
      let blue = values[CHANNELS * source + 2] as number;
      if (depth === 1) {
        // The face of the rock gains most where the light is faint, so that footing always shows.
        const mean = (red + green + blue) / CHANNELS;
        const gain = FACE_GAIN / Math.sqrt(mean);
        red = Math.min(1, gain * (red + (mean - red) * OWN_COLOUR));
        green = Math.min(1, gain * (green + (mean - green) * OWN_COLOUR));
        blue = Math.min(1, gain * (blue + (mean - blue) * OWN_COLOUR));
      }
      for (let dy = -1; dy <= 1; dy++) {
        for (let dx = -1; dx <= 1; dx++) {
          const tile = source + dy * width + dx;
          if ((depths[tile] as number) < depth) continue;
          const at = CHANNELS * tile;
          const share = dx !== 0 && dy !== 0 ? kept * CORNER : kept;
          const has =
            (values[at] as number) + (values[at + 1] as number) + (values[at + 2] as number);
          if ((red + green + blue) * share <= has) continue;
          if (depths[tile] === UNLIT) reached.push(tile);
          depths[tile] = depth;
          values[at] = red * share;
          values[at + 1] = green * share;
          values[at + 2] = blue * share;
        }
      }
    }
    return reached;
  }
}
