// The cells that a hitbox covers. Warnings, area attacks and `debug on` are all drawn from these,
// so what is shown is what hits.
import { TILE } from '../../core/units.ts';
import { type Hitbox, linesAhead } from '../../engine/combat/hitbox.ts';
import { entryAlong, MISS, type Segment } from '../../physics/box.ts';
import { type Grid, Tile, tileAt } from '../../physics/grid.ts';
import { isClear } from '../../physics/sweep.ts';
import { COLUMN, type Spot } from './camera.ts';

/** A cell that is only grazed is left out. */
const CELL = { halfWidth: COLUMN / 2 - 20, halfHeight: TILE / 2 - 60 };

export function spotsUnder(grid: Grid, lines: readonly Segment[], radius: number): Spot[] {
  const spots = new Map<number, Spot>();
  for (const line of new Set(lines)) {
    const span = (a: number, b: number, size: number): [number, number] => [
      Math.floor((Math.min(a, b) - radius) / size),
      Math.floor((Math.max(a, b) + radius) / size),
    ];
    const [left, right] = span(line.x0, line.x1, COLUMN);
    const [bottom, top] = span(line.y0, line.y1, TILE);
    for (let row = bottom; row <= top; row++) {
      for (let column = left; column <= right; column++) {
        const key = 2 * row * grid.width + column;
        if (spots.has(key) || tileAt(grid, column >> 1, row) === Tile.solid) continue;
        const cell = { x: (column + 0.5) * COLUMN, y: (row + 0.5) * TILE, ...CELL };
        if (entryAlong(line, cell, radius) === MISS) continue;
        if (radius < TILE || isClear(grid, line.x0, line.y0, cell.x, cell.y))
          spots.set(key, { column, row });
      }
    }
  }
  return [...spots.values()];
}

/** Remembers the cells that each coming strike will cover, for as long as it stays put. */
export class Forecasts {
  readonly #known = new WeakMap<Hitbox, { x: number; y: number; age: number; spots: Spot[] }>();

  of(grid: Grid, hitbox: Hitbox): readonly Spot[] {
    const { originX: x, originY: y, radius } = hitbox;
    const age = Math.max(0, hitbox.age);
    const known = this.#known.get(hitbox);
    if (known?.x === x && known.y === y && known.age === age) return known.spots;
    const spots = spotsUnder(grid, linesAhead(grid, hitbox), radius);
    this.#known.set(hitbox, { x, y, age, spots });
    return spots;
  }
}
