// How a level looks, worked out once: a glyph, a material and the torchlight for each column.

import type { Level } from '../../engine/terrain/level.ts';
import { Mark } from '../../maps/legend.ts';
import { Tile, tileAt } from '../../physics/grid.ts';
import { bold, FAINT, type Style, style } from '../canvas.ts';
import {
  AIR,
  Ink,
  noise,
  type Ramp,
  SCONCE,
  SHADOW,
  type Surface,
  type ZoneLook,
} from '../palette.ts';
import { BRIGHTEST, glowAt, LIGHT_STEP, shine } from './light.ts';

export const Material = {
  rock: 0,
  face: 1,
  floor: 2,
  air: 3,
  wood: 4,
  growth: 5,
  sconce: 6,
  spikes: 7,
  pool: 8,
  flame: 9,
} as const;

export interface Scenery {
  level: Level;
  look: ZoneLook;
  /** Each is by column, bottom row first. */
  glyphs: Uint8Array;
  materials: Uint8Array;
  light: Uint8Array;
  /** Which of the flickers its light follows. */
  flickers: Uint8Array;
  /** By material, then by brightness. */
  styles: Style[];
}

export const FLICKERS = 4;
const TORCH = { radius: 7, strength: 4.6 * LIGHT_STEP };
const POOL = { radius: 3, strength: 4 * LIGHT_STEP };

/** Decoration is dim, and uses no glyph that a creature, an item or a hazard does. */
const PROPS: Record<string, readonly [glyphs: string, material: number]> = {
  [Mark.platform]: ['==', Material.wood],
  [Mark.ladder]: ['][', Material.wood],
  [Mark.spikes]: ['^^', Material.spikes],
  [Mark.lava]: ['~~', Material.pool],
  [Mark.acid]: ['~~', Material.pool],
  [Mark.torch]: ['Y ', Material.sconce],
  [Mark.pillar]: ['||', Material.air],
  [Mark.hanging]: [': ', Material.growth],
  [Mark.growth]: ['",,"', Material.growth],
  [Mark.rubble]: ['.,_.', Material.air],
  [Mark.backWall]: ['_|__', Material.air],
};

export function sceneryOf(level: Level, look: ZoneLook): Scenery {
  const { width, height } = level;
  const columns = (): Uint8Array => new Uint8Array(2 * width * height);
  const scenery = {
    level,
    look,
    glyphs: columns(),
    materials: columns(),
    light: columns(),
    flickers: columns(),
    styles: stylesOf(look),
  };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const index = y * width + x;
      const mark = level.marks[index] as string;
      const [pairs, material] =
        mark === Mark.wall ? rockAt(level, look, x, y) : (PROPS[mark] ?? ['  ', Material.air]);
      const pair = 2 * ((x + y) % (pairs.length / 2));
      scenery.glyphs[2 * index] = pairs.charCodeAt(pair);
      scenery.glyphs[2 * index + 1] = pairs.charCodeAt(pair + 1);
      scenery.materials.fill(material, 2 * index, 2 * index + 2);

      if (mark === Mark.torch) addLight(scenery, x, y, TORCH);
      if (material === Material.pool && tileAt(level, x, y + 1) !== Tile.hazard)
        addLight(scenery, x, y, POOL);
      if (level.tiles[index] === Tile.empty && level.marks[index - width] === Mark.torch)
        scenery.materials[2 * index] = Material.flame;
    }
  }
  return scenery;
}

function rockAt(level: Level, look: ZoneLook, x: number, y: number): readonly [string, number] {
  const isOpen = (dx: number, dy: number): boolean =>
    y + dy >= 0 && tileAt(level, x + dx, y + dy) !== Tile.solid;
  if (isOpen(0, 1) && tileAt(level, x, y + 1) !== Tile.hazard)
    return [look.floor.glyphs, Material.floor];
  for (let dy = -1; dy <= 1; dy++) {
    for (let dx = -1; dx <= 1; dx++) if (isOpen(dx, dy)) return [look.face.glyphs, Material.face];
  }
  return [look.rock.glyph.repeat(2), Material.rock];
}

function addLight(
  scenery: Scenery,
  x: number,
  y: number,
  { radius, strength }: typeof TORCH,
): void {
  const { level, light, flickers } = scenery;
  const glow = shine(level, { x, y }, radius, strength);
  for (let row = Math.max(0, y - radius); row <= Math.min(level.height - 1, y + radius); row++) {
    const last = 2 * Math.min(level.width, x + radius + 1);
    for (let column = 2 * Math.max(0, x - radius); column < last; column++) {
      const index = 2 * row * level.width + column;
      const added = glowAt(glow, column, row);
      if (added <= (light[index] as number)) continue;
      light[index] = added;
      flickers[index] = noise(x, y) % FLICKERS;
    }
  }
}

function stylesOf(look: ZoneLook): Style[] {
  const shades = (ink: (level: number) => number, paper: (level: number) => number): Style[] =>
    Array.from({ length: BRIGHTEST + 1 }, (_, level) => style(ink(level), paper(level)));
  const from = (ramp: Ramp) => (level: number) => ramp[level] as number;
  const solid = ({ ink, paper }: Surface): Style[] => shades(from(ink), from(paper));
  const inAir = (ramp: Ramp): Style[] => shades(from(ramp), from(AIR));
  const decoration = (ramp: Ramp): Style[] => inAir(ramp).map((shade) => shade | FAINT);
  const byMaterial: Record<keyof typeof Material, Style[]> = {
    rock: shades(
      () => look.rock.ink,
      () => look.rock.paper,
    ),
    face: solid(look.face),
    floor: solid(look.floor),
    air: decoration(SHADOW),
    wood: inAir(look.wood),
    growth: decoration(look.growth),
    sconce: decoration(SCONCE),
    spikes: shades(() => bold(Ink.health), from(AIR)),
    // These two are coloured as they move.
    pool: inAir(SHADOW),
    flame: inAir(SHADOW),
  };
  return Object.values(byMaterial).flat();
}
