// Sparks, rising numbers and flying pieces. Each one's place follows from its age.
import { type Point, TILE } from '../../core/units.ts';
import type { Colour, Sprite } from '../../engine/looks.ts';
import { dispose } from '../../physics/disposal.ts';
import { bold } from '../canvas.ts';
import { dimmed } from '../colour.ts';
import { cycle, noise } from '../palette.ts';
import type { Zoom } from './camera.ts';
import { colourOf, posed, strokesOf, turned } from './sprites.ts';
import type { Viewport } from './viewport.ts';

interface Particle extends Point {
  vx: number;
  vy: number;
  fall: number;
  born: number;
  /** Ticks for which it holds still, and for which it then lasts. */
  wait: number;
  life: number;
  /** A spark goes through these glyphs as it ages. A label shows them all at once. */
  glyphs: string;
  isLabel: boolean;
  /** A label that is drawn over enemies too, since a part of it would read as another number. */
  isOnTop: boolean;
  ink: Colour;
}

const MOST_PARTICLES = 900;
const LABEL_RISE = 45;

export class Particles {
  #clock = 0;
  readonly #particles: Particle[] = [];

  get count(): number {
    return this.#particles.length;
  }

  advance(): void {
    this.#clock++;
    dispose(
      this.#particles,
      (particle) => this.#clock - particle.born >= particle.wait + particle.life,
    );
  }

  clear(): void {
    this.#particles.length = 0;
  }

  add(
    { x, y }: Point,
    details: Partial<Particle> & Pick<Particle, 'glyphs' | 'ink' | 'life'>,
  ): void {
    if (this.#particles.length >= MOST_PARTICLES) return;
    const { vx = 0, vy = 0, fall = 0, wait = 0, life, glyphs, ink } = details;
    const { isLabel = false, isOnTop = false } = details;
    this.#particles.push({
      x,
      y,
      vx,
      vy,
      fall,
      born: this.#clock,
      wait,
      life,
      glyphs,
      isLabel,
      isOnTop,
      ink,
    });
  }

  /** It starts higher for each label that is in its way. */
  label({ x, y }: Point, text: string, ink: Colour, isOnTop = false): void {
    let height = y + 1.3 * TILE;
    const isInTheWay = (particle: Particle): boolean =>
      particle.isLabel &&
      Math.abs(this.#placeOf(particle).y - height) < TILE &&
      Math.abs(particle.x - x) < ((particle.glyphs.length + text.length + 4) * TILE) / 4;
    for (let tries = 0; tries < 3 && this.#particles.some(isInTheWay); tries++) height += TILE;
    const life = 36 + text.length;
    this.add(
      { x, y: height },
      { glyphs: text, ink: bold(ink), isLabel: true, isOnTop, vy: LABEL_RISE, life },
    );
  }

  sparks(from: Point, count: number, ink: Colour, glyphs: string, force = 1): void {
    for (let index = 0; index < count; index++) {
      const scatter = noise(this.#clock, index + from.x);
      this.add(from, {
        glyphs,
        ink,
        vx: ((scatter % 281) - 140) * force,
        vy: (40 + ((scatter >> 9) % 120)) * force,
        fall: 12,
        life: (12 + (scatter % 9)) * force,
      });
    }
  }

  /** A jagged line that stands for a moment. */
  streak(
    { x, y }: Point,
    { dx, dy }: { dx: number; dy: number },
    glyphs: string,
    ink: Colour,
  ): void {
    const steps = Math.ceil((4 * Math.max(Math.abs(dx), Math.abs(dy))) / TILE);
    for (let step = 1; step < steps; step++) {
      const at = { x: x + (dx * step) / steps, y: y + (dy * step) / steps };
      this.add(at, { glyphs: cycle(glyphs, noise(step, this.#clock)), ink: bold(ink), life: 8 });
    }
  }

  /** A sprite flies apart into its own glyphs. A boss holds, and then goes a piece at a time. */
  shatter(feet: Point, sprite: Sprite, zoom: Zoom, isBoss: boolean): void {
    const drawing = posed(zoom === 1 ? sprite.small : sprite.large, isBoss ? 'windUp' : 'hurt');
    for (const { across, up, glyph } of strokesOf(drawing)) {
      if (glyph === ' ') continue;
      const scatter = noise(across, up + this.#clock);
      const shown = turned(glyph, 1, sprite.swaps);
      const from = {
        x: feet.x + (across * TILE) / (2 * zoom),
        y: feet.y + ((up + 0.5) * TILE) / zoom,
      };
      this.add(from, {
        vx: (across * (isBoss ? 24 : 70)) / zoom + (scatter % 60) - 30,
        vy: (isBoss ? 40 : 120) + (scatter % 130),
        fall: isBoss ? 4 : 14,
        glyphs: `${shown}${shown}${isBoss ? '*+' : ''}.`,
        ink: bold(colourOf(sprite, glyph)),
        wait: isBoss ? 60 + ((drawing.length - up) * 8) / zoom + (scatter % 20) : 0,
        life: isBoss ? 64 : 30,
      });
    }
  }

  drawSparks(viewport: Viewport, trembles: boolean): void {
    for (const particle of this.#particles) {
      if (particle.isLabel) continue;
      const { column, row } = viewport.spotOf(this.#placeOf(particle));
      if (!viewport.isInSight(column, row)) continue;
      const share = this.#ageOf(particle) / particle.life;
      const shift =
        trembles && share === 0 && particle.wait > 0 ? (noise(row, this.#clock >> 2) % 3) - 1 : 0;
      const glyph = cycle(particle.glyphs, Math.floor(share * particle.glyphs.length));
      viewport.putInAir(
        column + shift,
        row,
        glyph,
        share > 0.6 ? dimmed(particle.ink, 0.7) : particle.ink,
      );
    }
  }

  drawLabels(viewport: Viewport, onTop: boolean): void {
    for (const particle of this.#particles) {
      if (!particle.isLabel || particle.isOnTop !== onTop) continue;
      const { column, row } = viewport.spotOf(this.#placeOf(particle));
      viewport.label(column, row, particle.glyphs, particle.ink);
    }
  }

  #ageOf({ born, wait }: Particle): number {
    return Math.max(0, this.#clock - born - wait);
  }

  #placeOf(particle: Particle): Point {
    const age = this.#ageOf(particle);
    return {
      x: particle.x + particle.vx * age,
      y: particle.y + particle.vy * age - (particle.fall * age * age) / 2,
    };
  }
}
