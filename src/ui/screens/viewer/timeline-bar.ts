import type { Timeline } from '../../../replay/timeline.ts';
import { bold, type Canvas } from '../../canvas.ts';
import { Ink } from '../../palette.ts';

/** From `left` to the edge: what has been played, and a mark where each floor begins. */
export function drawTimeline(canvas: Canvas, row: number, left: number, timeline: Timeline): void {
  const { tick, firstTick, lastTick, floorTicks } = timeline;
  const width = Math.max(1, canvas.width - left - 1);
  const columnOf = (at: number): number =>
    left + Math.floor(((width - 1) * (at - firstTick)) / Math.max(1, lastTick - firstTick));
  canvas.text(left, row, '-'.repeat(width), Ink.faint);
  canvas.text(left, row, '='.repeat(columnOf(tick) - left), Ink.shield);
  for (const start of floorTicks) canvas.put(columnOf(start), row, '|', Ink.text);
  canvas.put(columnOf(tick), row, 'O', bold(Ink.white));
}
