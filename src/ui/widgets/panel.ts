import { bold, type Canvas, type Rect, type Span, widthOf } from '../canvas.ts';
import { keyLine } from '../hud/key-line.ts';
import { Ink } from '../palette.ts';

/** Draws a frame in the middle of the screen, and gives the room inside it. */
export function drawPanel(
  canvas: Canvas,
  width: number,
  height: number,
  title: string,
  keys: string,
): Rect {
  const left = (canvas.width - width) >> 1;
  const top = (canvas.height - height) >> 1;
  canvas.fill({ left, top, width, height }, Ink.panel);
  canvas.text(left, top, `┌${'─'.repeat(width - 2)}┐`, Ink.faint);
  canvas.text(left, top + height - 1, `└${'─'.repeat(width - 2)}┘`, Ink.faint);
  for (let row = top + 1; row < top + height - 1; row++) {
    for (const column of [left, left + width - 1]) canvas.put(column, row, '│', Ink.faint);
  }
  canvas.text(left + 2, top, ` ${title} `.slice(0, width - 4), bold(Ink.gold));
  if (keys)
    canvas.spans(
      left + 2,
      top + height - 1,
      clipped([[' ', Ink.dim], ...keyLine(keys)], width - 4),
    );
  return { left: left + 2, top: top + 1, width: width - 4, height: height - 2 };
}

export function clipped(spans: readonly Span[], width: number): Span[] {
  return spans.map(([text, ink], index) => [
    text.slice(0, Math.max(0, width - widthOf(spans.slice(0, index)))),
    ink,
  ]);
}
