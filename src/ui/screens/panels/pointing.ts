// While the game stands still, the pointer says what is under it.
import { centreOf, clamp, type Point, TILE } from '../../../core/units.ts';
import { bold, type Canvas, type Span } from '../../canvas.ts';
import { pointUnder } from '../../input/aiming.ts';
import type { Pointer } from '../../input/reports.ts';
import { Ink } from '../../palette.ts';
import type { Viewport } from '../../scene/viewport.ts';
import { wrap } from '../../text/wrap.ts';
import type { LiveRun } from './live-run.ts';
import type { Entry } from './things-in-view.ts';
import { entriesIn } from './things-in-view.ts';

const WIDTH = 44;
const MOST_LINES = 8;
/** Figures are drawn a little wider than they are, and a small one is hard to point at. */
const SLACK = TILE / 3;

function isUnder({ cell, body }: Entry, { x, y }: Point): boolean {
  if (!body)
    return Math.max(Math.abs(x - centreOf(cell.x)), Math.abs(y - centreOf(cell.y))) < TILE / 2;
  return (
    Math.abs(x - body.x) < body.halfWidth + SLACK && Math.abs(y - body.y) < body.halfHeight + SLACK
  );
}

export function drawCard(
  canvas: Canvas,
  { world, hero }: LiveRun,
  viewport: Viewport,
  pointer: Pointer,
): void {
  const point = pointUnder(viewport, pointer);
  const lines = entriesIn(world, hero, viewport)
    .filter((entry) => viewport.showsPoint(point) && isUnder(entry, point))
    .flatMap(({ name, ink, note = '', detail }): Span[] => [
      [name.trim(), bold(ink)],
      ...wrap(detail, WIDTH).map((line): Span => [line, Ink.text]),
      ...wrap(note, WIDTH).map((line): Span => [line, Ink.dim]),
    ])
    .slice(0, MOST_LINES);
  const width = Math.max(0, ...lines.map(([text]) => text.length)) + 2;
  const left = clamp(pointer.column - (width >> 1), 0, canvas.width - width);
  const fitsAbove = pointer.row > lines.length + 1;
  const top = fitsAbove ? pointer.row - lines.length - 1 : pointer.row + 2;
  canvas.fill({ left, top, width, height: lines.length }, Ink.selected);
  for (const [index, line] of lines.entries()) canvas.text(left + 1, top + index, ...line);
}
