// Words and numbers over the world. They are placed last, each in the nearest cells that hold nothing
// louder, and whole or not at all.
import { clamp } from '../../core/units.ts';
import type { Colour } from '../../engine/looks.ts';
import { type Span, widthOf } from '../canvas.ts';
import { DANGER, EDGE } from '../colour.ts';
import { Loudness } from './loudness.ts';
import type { Spot, Viewport } from './viewport.ts';

interface Kind {
  /** How far it may be moved, in tiles. */
  reach: { across: number; up: number };
  /** The loudest thing that it may cover. */
  covers: Loudness;
  /** The free columns that it needs on each side. */
  gap: number;
}

/** In the order in which they get their places. */
const KINDS = {
  /** A glyph or two over a creature's head. Further off, it would seem to be another's. */
  badge: { reach: { across: 0.5, up: 0 }, covers: Loudness.particle, gap: 0 },
  /** A message, hint or card, at the top or bottom of the view. It gives any fight a wide berth. */
  notice: { reach: { across: 0, up: 0 }, covers: Loudness.thing, gap: 0 },
  /** A prompt, an exit's sign, or the name of an attack. */
  sign: { reach: { across: 8, up: 7 }, covers: Loudness.particle, gap: 0 },
  number: { reach: { across: 4, up: 3 }, covers: Loudness.particle, gap: 1 },
} satisfies Record<string, Kind>;
const ORDER = Object.keys(KINDS);

/** Its spot is where the middle of its last line would best go. */
export interface SceneLabel extends Spot {
  kind: keyof typeof KINDS;
  lines: readonly (readonly Span[])[];
  /** With none, the terrain shows behind it. */
  fill?: Colour;
}

/** A notice at the top or the bottom of the view, centred unless a column is given. */
export const noticeAt = (
  { left, top, rect }: Viewport,
  edge: 'top' | 'bottom',
  lines: SceneLabel['lines'],
  fill: Colour,
  column = left + (rect.width >> 1),
): SceneLabel => ({
  kind: 'notice',
  column,
  row: edge === 'top' ? top : top - rect.height + 1,
  lines,
  fill,
});

export function drawLabels(viewport: Viewport, labels: readonly SceneLabel[]): void {
  for (const label of labels.toSorted((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind))) {
    const { lines, fill } = label;
    const width = Math.max(...lines.map(widthOf));
    const place = placeFor(viewport, label, width);
    if (!place) continue;
    for (const [down, spans] of lines.entries()) {
      const row = place.row + lines.length - 1 - down;
      let column = place.column;
      for (const [text, ink, ownFill = fill] of spans) {
        viewport.text(Loudness.label, column, row, text, ink, ownFill);
        column += text.length;
      }
      viewport.text(
        Loudness.label,
        column,
        row,
        ' '.repeat(place.column + width - column),
        0,
        fill,
      );
    }
  }
}

/** The rows that its last line may take, the best first. */
function rowsFor({ top, rect, zoom }: Viewport, { kind, row, lines }: SceneLabel): number[] {
  const [lowest, highest] = [top - rect.height + 1, top - lines.length + 1];
  const best = clamp(row, lowest, highest);
  const rows = [best];
  if (kind === 'notice') {
    const [near, far, inward] =
      best - lowest < highest - best ? [best, highest, 1] : [best, lowest, -1];
    const depth = Math.ceil(rect.height / 4);
    for (let step = 1; step < depth; step++) rows.push(near + inward * step);
    for (let step = 0; step < depth; step++) rows.push(far - inward * step);
  }
  for (let step = 1; step <= KINDS[kind].reach.up * zoom; step++)
    rows.push(best + step, best - step);
  return rows.filter((one) => one >= lowest && one <= highest);
}

/** The bottom left corner of the nearest free place, if there is one. */
function placeFor(viewport: Viewport, label: SceneLabel, width: number): Spot | null {
  const { left, rect, zoom } = viewport;
  const { kind, lines } = label;
  const { reach, covers, gap } = KINDS[kind];
  const last = left + rect.width - width;
  if (last < left || !viewport.shows(label.column, label.row)) return null;

  // A notice may lie over footing, which is far from the player there.
  const avoided = kind === 'notice' ? DANGER : DANGER | EDGE;
  const isQuiet = (
    column: number,
    row: number,
    across: number,
    up: number,
    loudest: Loudness,
  ): boolean =>
    viewport.isQuiet(
      column - across,
      row - up,
      width + 2 * across,
      lines.length + 2 * up,
      loudest,
      avoided,
    );
  const isFree = (column: number, row: number): boolean =>
    column >= left &&
    column <= last &&
    isQuiet(column, row, gap, 0, covers) &&
    (kind !== 'notice' || isQuiet(column, row, 2 * zoom, zoom, Loudness.label));

  const start = clamp(label.column - (width >> 1), left, last);
  let best: Spot | null = null;
  let least = Number.POSITIVE_INFINITY;
  const rows = rowsFor(viewport, label);
  for (let rank = 0; rank < Math.min(rows.length, least); rank++) {
    const row = rows[rank] as number;
    for (let slide = 0; slide <= 2 * zoom * reach.across && rank + slide < least; slide++) {
      const isRight = isFree(start + slide, row);
      if (!isRight && (slide === 0 || !isFree(start - slide, row))) continue;
      best = { column: isRight ? start + slide : start - slide, row };
      least = rank + slide;
    }
  }
  return best;
}
