// The cells that a hitbox covers. Warnings, clouds and `debug on` are all drawn from these, so what
// is shown is what hits.
import { TILE } from '../../core/units.ts';
import { type Hitbox, linesAhead } from '../../engine/combat/hitbox.ts';
import { entryAlong, MISS, type Segment } from '../../physics/box.ts';
import { Tile } from '../../physics/grid.ts';
import { isClear } from '../../physics/sweep.ts';
import type { Spot, Viewport } from './viewport.ts';

/** A cell that is only grazed is left out. */
const GRAZE = { across: 20, up: 60 };

export function spotsUnder(viewport: Viewport, lines: readonly Segment[], radius: number): Spot[] {
  const { grid, cellWidth, cellHeight, zoom } = viewport;
  const halfWidth = cellWidth / 2 - GRAZE.across;
  const halfHeight = cellHeight / 2 - GRAZE.up;
  const span = (a: number, b: number, size: number): [number, number] => [
    Math.floor((Math.min(a, b) - radius) / size),
    Math.floor((Math.max(a, b) + radius) / size),
  ];
  const spots = new Map<number, Spot>();
  for (const line of new Set(lines)) {
    const [left, right] = span(line.x0, line.x1, cellWidth);
    const [bottom, top] = span(line.y0, line.y1, cellHeight);
    for (let row = bottom; row <= top; row++) {
      for (let column = left; column <= right; column++) {
        const key = 2 * zoom * row * grid.width + column;
        if (spots.has(key) || viewport.tileUnder(column, row) & Tile.solid) continue;
        const x = (column + 0.5) * cellWidth;
        const y = (row + 0.5) * cellHeight;
        if (entryAlong(line, { x, y, halfWidth, halfHeight }, radius) === MISS) continue;
        if (radius < TILE || isClear(grid, line.x0, line.y0, x, y)) spots.set(key, { column, row });
      }
    }
  }
  return [...spots.values()];
}

/** Remembers the cells that each coming strike will cover, for as long as it stays put. */
export class Forecasts {
  readonly #known = new WeakMap<Hitbox, { state: string; spots: Spot[] }>();

  of(viewport: Viewport, hitbox: Hitbox): readonly Spot[] {
    const state = `${hitbox.originX} ${hitbox.originY} ${Math.max(0, hitbox.age)} ${viewport.zoom}`;
    const known = this.#known.get(hitbox);
    if (known?.state === state) return known.spots;
    const spots = spotsUnder(viewport, linesAhead(viewport.grid, hitbox), hitbox.radius);
    this.#known.set(hitbox, { state, spots });
    return spots;
  }
}
