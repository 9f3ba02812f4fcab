// The numbers and words that rise from a hit, a heal or a pickup.
import { isWithin, type Point, TILE } from '../../core/units.ts';
import type { Colour } from '../../engine/looks.ts';
import { dispose } from '../../physics/disposal.ts';
import type { SceneLabel } from './labels.ts';
import type { Viewport } from './viewport.ts';

interface Callout extends Point {
  /** Its words, or what comes before its amount, such as `$`. */
  text: string;
  amount: number | null;
  ink: Colour;
  age: number;
}

/** Two of a kind that come this near, in place and in ticks, become one. */
const TOGETHER = { across: 2.5 * TILE, up: 2 * TILE, ticks: 20 };
const RISE = { from: 1.3 * TILE, speed: 30 };
const lifeOf = ({ text }: Callout): number => 36 + 2 * text.length;

export class Callouts {
  readonly #callouts: Callout[] = [];

  get count(): number {
    return this.#callouts.length;
  }

  advance(): void {
    for (const callout of this.#callouts) callout.age++;
    dispose(this.#callouts, (callout) => callout.age >= lifeOf(callout));
  }

  clear(): void {
    this.#callouts.length = 0;
  }

  add({ x, y }: Point, text: string, ink: Colour, amount: number | null = null): void {
    const twin = this.#callouts.find(
      (other) =>
        other.text === text &&
        other.age <= TOGETHER.ticks &&
        isWithin(TOGETHER, other.x - x, other.y - y),
    );
    const sum = amount === null ? null : amount + (twin?.amount ?? 0);
    const callout = { x, y, text, amount: sum, ink, age: 0 };
    if (twin) Object.assign(twin, callout);
    else this.#callouts.push(callout);
  }

  labels(viewport: Viewport): SceneLabel[] {
    return this.#callouts.map(({ x, y, text, amount, ink, age }) => ({
      kind: 'number',
      ...viewport.spotOf({ x, y: y + RISE.from + RISE.speed * age }),
      lines: [[[`${text}${amount ?? ''}`, ink]]],
    }));
  }
}
