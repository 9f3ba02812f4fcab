// A blade at any angle, as a line of directional glyphs with its handle in the wielder's hand.
import { riseAlong, runAlong } from '../../core/angles.ts';
import { divide, TILE } from '../../core/units.ts';
import { angleAt, type Hitbox } from '../../engine/combat/hitbox.ts';
import { Ink } from '../palette.ts';
import { COLUMN, type Spot, spotOf, type Window } from './camera.ts';
import { type BladeGlyphs, octantOf } from './glyphs.ts';

const TRAIL_TICKS = 6;
const WITHDRAW_TICKS = 4;

/** Its cells from the hand outward, counted from the wielder's own, and the octant of its shaft. */
function layOut(angle: number, length: number): { cells: Spot[]; octant: number } {
  const columns = divide(runAlong(angle, length), COLUMN);
  const rows = divide(riseAlong(angle, length), TILE);
  const [across, up] = [Math.abs(columns), Math.abs(rows)];
  const side = Math.sign(columns);
  const octant = octantOf(angle);

  // A shallow blade has a glyph in each column, and a steep one has a glyph in each row.
  if (octant % 4 === 0 || across >= 3 * up) {
    const cells = Array.from({ length: across }, (_, at) => ({
      column: side * (at + 1),
      row: divide(rows * at, across),
    }));
    return { cells, octant: side > 0 ? 0 : 4 };
  }
  const hand = octant % 2 === 1 ? [{ column: side, row: 0 }] : [];
  const lean = across - hand.length;
  const cells = Array.from({ length: up }, (_, at) => ({
    column: side * (hand.length + Math.floor((lean * (at + 1)) / up)),
    row: Math.sign(rows) * (at + 1),
  }));
  return { cells: [...hand, ...cells], octant };
}

export function drawBlade(
  window: Window,
  hitbox: Hitbox,
  age: number,
  { hilt, shaft, tip }: BladeGlyphs,
  ink: number,
): void {
  const hand = spotOf({ x: hitbox.originX, y: hitbox.originY });
  const put = ({ column, row }: Spot, glyph: string | undefined, colour = ink): boolean =>
    window.putInAir(hand.column + column, hand.row + row, glyph as string, colour);

  for (let past = Math.max(0, age - TRAIL_TICKS); past < age && hitbox.shape === 'swing'; past++) {
    const end = layOut(angleAt(hitbox, past), hitbox.reach).cells.at(-1);
    const isFree = end?.row && window.glyphAt(hand.column + end.column, hand.row + end.row) === ' ';
    if (isFree) put(end, '.', ink === Ink.faint ? ink : Ink.dim);
  }

  // A stab is drawn back by a column as it ends, which reads as a thrust.
  const withdrawing = hitbox.shape === 'stab' && age >= hitbox.ticks - WITHDRAW_TICKS;
  const angle = angleAt(hitbox, age);
  const { cells, octant } = layOut(
    angle,
    hitbox.reach + hitbox.radius - (withdrawing ? COLUMN : 0),
  );
  const glyphAt = (index: number): string | undefined => {
    if (index === 0 && hilt) return hilt;
    return index === cells.length - 1 ? tip[octantOf(angle)] : shaft[octant];
  };
  // It is drawn outward, as far as the first cell of rock.
  const stop = cells.findIndex((cell, index) => !put(cell, glyphAt(index)));
  if (cells[stop]?.row !== -1) return;

  // Where it meets the floor, its last glyph slants down into it.
  const side = runAlong(angle, TILE) < 0 ? -1 : 1;
  const column = (cells[stop - 1]?.column ?? 0) + side;
  put({ column, row: 0 }, stop === 0 && hilt ? hilt : shaft[side > 0 ? 7 : 5]);
}
