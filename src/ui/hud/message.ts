import type { Canvas, Span } from '../canvas.ts';
import { Ink } from '../palette.ts';
import { shortened } from '../text/wording.ts';
import { wrap } from '../text/wrap.ts';

const MOST_LINES = 3;

/** A message ends on `row`, and a long one begins higher, over the scene. Gives its first row. */
export function drawMessage(canvas: Canvas, row: number, [text, ink]: Span): number {
  const width = canvas.width - 2;
  const lines = wrap(text, width);
  const overflow = lines.splice(MOST_LINES - 1).join(' ');
  if (overflow) lines.push(shortened(overflow, width));
  const top = row + 1 - lines.length;
  for (const [index, line] of lines.entries())
    canvas.text(0, top + index, ` ${line} `, ink, Ink.black);
  return top;
}
