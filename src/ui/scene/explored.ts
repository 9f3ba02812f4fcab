import type { Cell } from '../../core/units.ts';
import type { Grid } from '../../physics/grid.ts';
import type { Window } from './camera.ts';

/** The tiles of one floor that have been on screen, a bit to each. */
export class Explored {
  readonly #bits: Buffer;
  #lastView = '';

  /** `saved` is what `toString` gave. */
  constructor(
    readonly grid: Grid,
    saved = '',
  ) {
    this.#bits = Buffer.alloc(Math.ceil(grid.tiles.length / 8));
    this.#bits.write(saved, 'base64');
  }

  has({ x, y }: Cell): boolean {
    const index = y * this.grid.width + x;
    return (
      x >= 0 && x < this.grid.width && ((this.#bits[index >> 3] ?? 0) & (1 << (index & 7))) !== 0
    );
  }

  add({ left, top, rect }: Window): void {
    const view = `${left} ${top} ${rect.width} ${rect.height}`;
    if (view === this.#lastView) return;
    this.#lastView = view;
    const { width, height } = this.grid;
    for (let y = Math.min(top, height - 1); y > top - rect.height && y >= 0; y--) {
      for (let x = Math.max(0, left); x < Math.min(width, left + rect.width / 2); x++) {
        const index = y * width + x;
        this.#bits[index >> 3] = (this.#bits[index >> 3] as number) | (1 << (index & 7));
      }
    }
  }

  toString(): string {
    return this.#bits.toString('base64');
  }
}
