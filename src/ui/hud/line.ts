// A line of the HUD. Each part of it is shown in whole words, or not at all.
import type { Colour } from '../../engine/looks.ts';
import { bold, type Canvas, type Span, widthOf } from '../canvas.ts';
import { dimmed, FILLED } from '../colour.ts';
import { Ink } from '../palette.ts';

type Wording = readonly Span[];

export interface Part {
  /** The shortest first. One that begins with an empty wording only takes room that is left over. */
  wordings: readonly Wording[];
  isRight?: boolean;
}

const GAP = 2;
const TRACK = 0.26;

/** A part in one colour. */
export const words = (ink: Colour, ...texts: string[]): Part => ({
  wordings: texts.map((text) => (text ? [[text, ink]] : [])),
});

export const onRight = ({ wordings }: Part): Part => ({ wordings, isRight: true });

const roomFor = (wording: Wording): number => (wording.length > 0 ? widthOf(wording) + GAP : 0);

/**
 * The parts come in order of need, and are laid from the two ends inward. Each gets its shortest
 * wording, if that fits, before any gets a longer one.
 */
export function drawLine(canvas: Canvas, row: number, parts: readonly Part[]): void {
  let room = canvas.width - 2 + GAP;
  const swapped = (now: Wording, next: Wording): Wording => {
    const more = roomFor(next) - roomFor(now);
    if (more > room) return now;
    room -= more;
    return next;
  };
  const shortest = parts.map(({ wordings }) => swapped([], wordings[0] ?? []));
  let [left, right] = [1, canvas.width - 1 + GAP];
  canvas.clearRows(row, 1, Ink.black);
  for (const [index, { wordings, isRight }] of parts.entries()) {
    const wording = wordings.reduce(swapped, shortest[index] as Wording);
    if (isRight) right -= roomFor(wording);
    canvas.spans(isRight ? right : left, row, wording);
    if (!isRight) left += roomFor(wording);
  }
}

/** Any share above nothing fills at least one cell. It is ASCII, since blocks may be two cells wide. With no colour, a caption stands alone. */
export function bar(share: number, width: number, ink: Colour, caption = ''): Span[] {
  const filled = Math.max(0, Math.min(width, Math.ceil(share * width)));
  const [full, empty] = [ink | FILLED, dimmed(ink, TRACK) | FILLED];
  if (!caption)
    return [
      ['#'.repeat(filled), full],
      ['.'.repeat(width - filled), empty],
    ];
  const text = caption.padEnd(width);
  return [
    [text.slice(0, filled), bold(Ink.white), full],
    [text.slice(filled), bold(Ink.white), empty],
  ];
}
