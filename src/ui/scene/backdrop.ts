// The lit terrain behind the actors: finds the lamps, and repaints only when something is due.

import { type Cell, cellOf } from '../../core/units.ts';
import { isAirborne } from '../../engine/actors/hero.ts';
import type { Light, ZoneLook } from '../../engine/looks.ts';
import type { Level } from '../../engine/terrain/level.ts';
import type { World } from '../../engine/world.ts';
import { placeOf } from '../../physics/grid.ts';
import { noise } from '../palette.ts';
import type { Animations } from './animations.ts';
import type { Zoom } from './camera.ts';
import { lampsOf, lightOfStrike } from './lamps.ts';
import { type Lamp, LightField, type Region } from './light.ts';
import { Materials } from './materials.ts';
import type { Sight } from './sight.ts';
import { MARGIN, Terrain } from './terrain.ts';
import type { Viewport } from './viewport.ts';

/** Ticks between two paintings: while a strike or a flash gives light or the hero flies, and otherwise. */
const BEAT = { quick: 5, slow: 10 };
const FLICKER_TICKS = 16;
const WIDEST_LIGHT = 12;
/** Tiles painted all round the view, so that it can move a little with no new painting. */
const SPARE = 1;

const widened = ({ left, bottom, width, height }: Region, by: number): Region => ({
  left: left - by,
  bottom: bottom - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

const holds = (outer: Region, { left, bottom, width, height }: Region): boolean =>
  left >= outer.left &&
  bottom >= outer.bottom &&
  left + width <= outer.left + outer.width &&
  bottom + height <= outer.bottom + outer.height;

export class Backdrop {
  /** Those of the latest painting. */
  lamps: readonly Lamp[] = [];
  readonly #materials: Materials;
  readonly #field: LightField;
  readonly #terrain: Terrain;
  #painted = {
    state: '',
    footing: 0,
    clock: 0,
    region: { left: 0, bottom: 0, width: 0, height: 0 },
  };
  #fixtures: { found: string; lamps: (Cell & { light: Light })[] } = { found: '', lamps: [] };

  constructor(
    readonly level: Level,
    readonly zone: ZoneLook,
    readonly zoom: Zoom,
    readonly sight: Sight,
  ) {
    this.#materials = new Materials(zone, zoom);
    this.#field = new LightField(level);
    this.#terrain = new Terrain(level, this.#materials, sight);
  }

  draw(viewport: Viewport, world: World, animations: Animations): void {
    const { clock, isCalm } = animations;
    const inView = Terrain.regionOf(viewport);
    const isFlying = isAirborne(viewport.hero) && world.outcome === 'playing';
    const isQuick = isFlying || animations.hasLamps || world.hitboxes.some(lightOfStrike);
    // On foot, each new tile is lit at once. A leap crosses several in a beat, and the light follows by beats.
    const footing = isFlying ? this.#painted.footing : placeOf(this.level, cellOf(viewport.hero));
    const state = `${footing} ${this.level.revision} ${isCalm}`;
    const painted = this.#painted;
    const isDue = clock - painted.clock >= (isQuick ? BEAT.quick : BEAT.slow);
    if (isDue || state !== painted.state || !holds(painted.region, inView)) {
      const region = widened(inView, SPARE);
      this.#painted = { state, footing, clock, region };
      const place = `${region.left} ${region.bottom} ${region.width} ${region.height} ${this.level.revision}`;
      if (this.#fixtures.found !== place)
        this.#fixtures = { found: place, lamps: this.#fixturesIn(widened(region, WIDEST_LIGHT)) };
      const lamps = [...lampsOf(viewport, world), ...animations.lamps()];
      for (const { x, y, light } of this.#fixtures.lamps) {
        const moment = Math.floor((clock + 5 * x) / FLICKER_TICKS);
        const waver = isCalm ? 0 : (noise(x + moment, y) % 3) - 1;
        lamps.push({ x, y, light, power: 1 + waver * (light.flicker ?? 0) });
      }
      this.lamps = lamps;
      this.#field.shine(widened(region, MARGIN), this.zone.ambient, lamps, this.sight);
      this.#terrain.paint(region, this.#field, isCalm ? 0 : clock);
    }
    this.#terrain.copyTo(viewport);
  }

  /** In a lake or a field of fire, only every other tile of the top row is a lamp. */
  #fixturesIn({ left, bottom, width, height }: Region): (Cell & { light: Light })[] {
    const { level } = this;
    const { marks } = level;
    const lamps = [];
    for (let y = Math.max(0, bottom); y < Math.min(level.height, bottom + height); y++) {
      for (let x = Math.max(0, left); x < Math.min(level.width, left + width); x++) {
        const index = y * level.width + x;
        const mark = marks[index] as string;
        const light = this.#materials.of(mark.charCodeAt(0))?.light;
        if (!light || (x % 2 === 1 && marks[index - 1] === mark)) continue;
        if (y % 3 === 0 || marks[index + level.width] !== mark) lamps.push({ x, y, light });
      }
    }
    return lamps;
  }
}
