// A blade at any angle, as a line of directional glyphs with its handle in the wielder's hand.
import { riseAlong, runAlong } from '../../core/angles.ts';
import { divide, percent, TILE, tiles } from '../../core/units.ts';
import { angleAt, type Hitbox } from '../../engine/combat/hitbox.ts';
import type { Colour, LineLook } from '../../engine/looks.ts';
import { Tile } from '../../physics/grid.ts';
import { dimmed, RGB } from '../colour.ts';
import { octantOf, slopeGlyph } from './glyphs.ts';
import { Loudness } from './loudness.ts';
import type { Spot, Viewport } from './viewport.ts';

const TRAIL_TICKS = 6;
const WITHDRAW_TICKS = 4;

/** How a strike is drawn. Only a hostile one has a `fill`. */
export interface Pen {
  loudness: Loudness;
  ink: Colour;
  fill?: Colour;
}

/** Counted from the wielder's own cell. A shallow blade knows how high in the cell it passes. */
interface BladeCell extends Spot {
  height?: number;
}

/** Its cells from the hand outward, and the octant of its shaft. */
function layOut(
  { cellWidth, cellHeight, zoom }: Viewport,
  angle: number,
  length: number,
): { cells: BladeCell[]; octant: number } {
  const columns = divide(runAlong(angle, length), cellWidth);
  const rows = divide(riseAlong(angle, length), cellHeight);
  const across = Math.abs(columns);
  const up = Math.abs(rows);
  const side = Math.sign(columns);
  const octant = octantOf(angle);

  // A shallow blade has a glyph in each column, and a steep one has a glyph in each row.
  if (octant % 4 === 0 || across >= 3 * up) {
    const cells = Array.from({ length: across }, (_, at): BladeCell => {
      const column = side * (at + 1);
      if (zoom === 1) return { column, row: divide(rows * at, across) };
      const height = 0.5 + (riseAlong(angle, length) * at) / (cellHeight * across);
      return { column, row: Math.floor(height), height: height - Math.floor(height) };
    });
    return { cells, octant: side > 0 ? 0 : 4 };
  }
  const hand = Array.from({ length: octant % 2 === 1 ? zoom : 0 }, (_, at) => ({
    column: side * (at + 1),
    row: 0,
  }));
  const lean = across - hand.length;
  const cells = Array.from({ length: up }, (_, at) => ({
    column: side * (hand.length + Math.floor((lean * (at + 1)) / up)),
    row: Math.sign(rows) * (at + 1),
  }));
  return { cells: [...hand, ...cells], octant };
}

export function drawBlade(
  viewport: Viewport,
  hitbox: Hitbox,
  age: number,
  { hilt, shaft, tip, length = 100, offset = 0 }: LineLook,
  { loudness, ink, fill }: Pen,
): void {
  const angle = angleAt(hitbox, age);
  const hand = viewport.handSpotOf({
    x: hitbox.originX + runAlong(angle, tiles(offset)),
    y: hitbox.originY + riseAlong(angle, tiles(offset)),
  });
  const put = ({ column, row }: Spot, glyph: string | undefined): boolean =>
    viewport.putInAir(loudness, hand.column + column, hand.row + row, glyph as string, ink, fill);
  const drawn = percent(hitbox.reach + hitbox.radius, length);
  if (hitbox.shape === 'swing') drawSmear(viewport, hitbox, age, drawn, ink);

  // A stab is drawn back by half a tile as it ends, which reads as a thrust.
  const withdrawing = hitbox.shape === 'stab' && age >= hitbox.ticks - WITHDRAW_TICKS;
  const { cells, octant } = layOut(viewport, angle, drawn - (withdrawing ? TILE / 2 : 0));
  // At zoom 2 the wielder's arm takes the first cell to the side.
  const blade = viewport.zoom === 2 && cells[0]?.row === 0 ? cells.slice(1) : cells;
  const glyphAt = ({ height = 0.5 }: BladeCell, index: number): string | undefined => {
    if (index === 0 && hilt) return hilt;
    const glyph = index === blade.length - 1 ? tip[octantOf(angle)] : shaft[octant];
    return glyph === shaft[octant] ? slopeGlyph(height, glyph as string) : glyph;
  };
  // It is drawn outward, as far as the first cell of rock.
  const stop = blade.findIndex((cell, index) => !put(cell, glyphAt(cell, index)));
  if (viewport.zoom === 2 || blade[stop]?.row !== -1) return;

  // Where it meets the floor, its last glyph slants down into it.
  const side = runAlong(angle, TILE) < 0 ? -1 : 1;
  const column = (blade[stop - 1]?.column ?? 0) + side;
  put({ column, row: 0 }, stop === 0 && hilt ? hilt : shaft[side > 0 ? 7 : 5]);
}

/** The air that a swing has just cut glows, most of all at the rim and next to the blade. */
function drawSmear(
  viewport: Viewport,
  hitbox: Hitbox,
  age: number,
  length: number,
  ink: Colour,
): void {
  const { cellWidth, cellHeight } = viewport;
  const hand = viewport.handSpotOf({ x: hitbox.originX, y: hitbox.originY });
  const now = angleAt(hitbox, age);
  const swept = Math.abs(now - angleAt(hitbox, Math.max(0, age - TRAIL_TICKS)));
  const across = Math.ceil(length / cellWidth);
  const up = Math.ceil(length / cellHeight);
  for (let dy = -up; dy <= up; dy++) {
    for (let dx = -across; dx <= across; dx++) {
      const out = Math.hypot(dx * cellWidth, dy * cellHeight) / length;
      const bearing = (Math.atan2(dy * cellHeight, dx * cellWidth) * 180) / Math.PI;
      const behind = (((Math.sign(hitbox.turn) * (now - bearing)) % 360) + 360) % 360;
      const column = hand.column + dx;
      const row = hand.row + dy;
      if (out > 1.1 || out < 0.4 || behind >= swept) continue;
      if (!viewport.isInSight(column, row) || viewport.tileUnder(column, row) & Tile.solid)
        continue;
      viewport.tint(column, row, ink & RGB, 0.26 * out * out * (1 - behind / swept));
      const isRim = out > 1.1 - cellHeight / length / 2 && dy !== 0;
      if (isRim && viewport.glyphAt(column, row) === ' ')
        viewport.put(Loudness.particle, column, row, '.', dimmed(ink, 0.7));
    }
  }
}
