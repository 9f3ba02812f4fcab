// Finds a whole number by the tiles round a cell, asking only about the tiles that decided it.
//
// It is a decision tree in one array. A question takes two numbers: an offset with the tile that
// is expected there, and where to go on if another is found. If the tile is as expected, the next
// question follows directly. A negative number ends a run of questions, and holds the answer.

import type { Cell } from '../../core/units.ts';
import { type Grid, SHAPES_MOVEMENT, tileAt } from '../../physics/grid.ts';

/** A question is a tile, a row and a column. Those run from -32 to 31, in six bits each. */
const MIDDLE = 32;
const OFFSETS = 1 << 12;
/** Below the map is not the same as air: a fall ends there. */
const VOID = 1 << 16;
/** Two megabytes, which some 300 floors fill. */
const CAPACITY = 1 << 19;

const kindAt = (grid: Grid, x: number, y: number): number =>
  y < 0 ? VOID : tileAt(grid, x, y) & SHAPES_MOVEMENT;

const isAsExpected = (question: number, grid: Grid, x: number, y: number): boolean =>
  kindAt(grid, x + (question & 63) - MIDDLE, y + ((question >> 6) & 63) - MIDDLE) ===
  question >> 12;

export class TileTree {
  readonly #questions = new Int32Array(CAPACITY);
  readonly #roots = new Map<number, number>();
  /** Place 0 is left unused, so that it can mean "nowhere". */
  #length = 1;

  // Of the answer that is being added:
  readonly #asked = new Uint8Array(OFFSETS);
  #grid!: Grid;
  #origin!: Cell;
  #lastBlock = 0;

  /** Whether another answer might not fit. */
  get isFull(): boolean {
    return this.#length + 2 * OFFSETS >= CAPACITY;
  }

  clear(): void {
    this.#roots.clear();
    this.#length = 1;
  }

  find(key: number, grid: Grid, { x, y }: Cell): number | null {
    const questions = this.#questions;
    for (let at = this.#roots.get(key) ?? 0; at !== 0; ) {
      const question = questions[at] as number;
      if (question < 0) return ~question;
      at = isAsExpected(question, grid, x, y) ? at + 2 : (questions[at + 1] as number);
    }
    return null;
  }

  /** Begins to add what `find` did not find. Then `add` each tile that decides it, and `end`. */
  begin(key: number, grid: Grid, origin: Cell): void {
    this.#grid = grid;
    this.#origin = origin;
    this.#lastBlock = -1;
    this.#asked.fill(0);
    const questions = this.#questions;
    let fork = 0;
    for (let at = this.#roots.get(key) ?? 0; at !== 0; ) {
      const question = questions[at] as number;
      const isExpected = isAsExpected(question, grid, origin.x, origin.y);
      if (isExpected) this.#asked[question % OFFSETS] = 1;
      else fork = at + 1;
      at = isExpected ? at + 2 : (questions[fork] as number);
    }
    if (fork === 0) this.#roots.set(key, this.#length);
    else questions[fork] = this.#length;
  }

  /** A block of columns and rows, ends included. */
  add(left: number, right: number, bottom: number, top: number): void {
    const block = this.#offsetOf(left, bottom) * OFFSETS + this.#offsetOf(right, top);
    if (block === this.#lastBlock) return;
    this.#lastBlock = block;
    for (let y = bottom; y <= top; y++) {
      for (let x = left; x <= right; x++) {
        const offset = this.#offsetOf(x, y);
        if (this.#asked[offset]) continue;
        this.#asked[offset] = 1;
        this.#questions[this.#length++] = kindAt(this.#grid, x, y) * OFFSETS + offset;
        this.#questions[this.#length++] = 0;
      }
    }
  }

  end(answer: number): void {
    this.#questions[this.#length++] = ~answer;
  }

  #offsetOf(x: number, y: number): number {
    return ((y - this.#origin.y + MIDDLE) << 6) + x - this.#origin.x + MIDDLE;
  }
}
