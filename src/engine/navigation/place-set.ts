import type { Grid, Place } from '../../physics/grid.ts';

/** Places of one grid, in the order of their adding. A search fills it far sooner than a `Set`. */
export class PlaceSet {
  readonly list: Place[] = [];
  readonly #isIn: Uint8Array;

  constructor({ tiles }: Grid) {
    this.#isIn = new Uint8Array(tiles.length);
  }

  get size(): number {
    return this.list.length;
  }

  has(place: Place): boolean {
    return this.#isIn[place] === 1;
  }

  add(place: Place): void {
    if (this.#isIn[place]) return;
    this.#isIn[place] = 1;
    this.list.push(place);
  }
}
