// Sparks and flying pieces. Each one's place follows from its age.
import { type Point, TILE } from '../../core/units.ts';
import type { Colour, Sprite } from '../../engine/looks.ts';
import { dispose } from '../../physics/disposal.ts';
import { dimmed } from '../colour.ts';
import { cycle, noise } from '../palette.ts';
import type { Zoom } from './camera.ts';
import { Loudness } from './loudness.ts';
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
  /** It goes through these as it ages. */
  glyphs: string;
  ink: Colour;
}

const MOST_PARTICLES = 900;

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
    this.#particles.push({ x, y, vx, vy, fall, born: this.#clock, wait, life, glyphs, ink });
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
      this.add(at, { glyphs: cycle(glyphs, noise(step, this.#clock)), ink, life: 8 });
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
        ink: colourOf(sprite, glyph),
        wait: isBoss ? 60 + ((drawing.length - up) * 8) / zoom + (scatter % 20) : 0,
        life: isBoss ? 64 : 30,
      });
    }
  }

  draw(viewport: Viewport, trembles: boolean): void {
    for (const particle of this.#particles) {
      const { column, row } = viewport.spotOf(this.#placeOf(particle));
      if (!viewport.isInSight(column, row)) continue;
      const share = this.#ageOf(particle) / particle.life;
      const shift =
        trembles && share === 0 && particle.wait > 0 ? (noise(row, this.#clock >> 2) % 3) - 1 : 0;
      const glyph = cycle(particle.glyphs, Math.floor(share * particle.glyphs.length));
      viewport.put(
        Loudness.particle,
        column + shift,
        row,
        glyph,
        dimmed(particle.ink, share > 0.5 ? 0.55 : 0.8),
      );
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
