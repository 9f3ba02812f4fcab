// The line of keys at the foot of a screen.

import { bold, type Span, widthOf } from '../canvas.ts';
import { Ink } from '../palette.ts';

/** Pairs of a key and what it does, parted by commas: the key is all up to the first space. */
export function keyLine(text: string): readonly Span[] {
  // Nearly every frame asks for the same line as the one before.
  if (text !== latestKeyLine.text)
    latestKeyLine = { text, spans: text.split(', ').flatMap(keySpans) };
  return latestKeyLine.spans;
}

let latestKeyLine = { text: '', spans: [] as Span[] };

const keySpans = (pair: string): Span[] => [
  [pair.replace(/ .*/, ''), bold(Ink.text)],
  [`${pair.replace(/^\S*/, '')}  `, Ink.dim],
];

/** As many of a key line's pairs as fit, from the first. */
export function wholePairs(line: readonly Span[], width: number): readonly Span[] {
  const spaceAfter = /\s*$/.exec(line.at(-1)?.[0] ?? '')?.[0].length ?? 0;
  return widthOf(line) - spaceAfter <= width ? line : wholePairs(line.slice(0, -2), width);
}
