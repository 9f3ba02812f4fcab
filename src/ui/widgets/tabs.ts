// A row of tabs at the head of a menu.

import type { Station } from '../app/station.ts';
import type { Span } from '../canvas.ts';
import { bold, widthOf } from '../canvas.ts';
import { menuActionOf } from '../input/keys.ts';
import { type Key, keyOf } from '../input/reports.ts';
import { Ink } from '../palette.ts';

export const tabLine = (names: readonly string[], open: number): Span[] =>
  names.map((name, index) =>
    index === open ? [`[${name}]`, bold(Ink.gold)] : [` ${name} `, Ink.dim],
  );

/** Left, Right, Tab and the buttons that turn weapons go round the tabs. */
export function tabAfter(app: Station, { name }: Key, open: number, count: number): number {
  const action = menuActionOf(app.settings.keys, name);
  const step =
    action === 'left' || action === 'previous'
      ? -1
      : Number(name === 'tab' || action === 'right' || action === 'next');
  return (open + step + count) % count;
}

/** The presses that lead from the open tab of a `tabLine` to the one at a column. */
export function keysToTab(line: readonly Span[], column: number): Key[] {
  const open = line.findIndex(([text]) => text.startsWith('['));
  const wanted = line.findIndex((_, index) => column < widthOf(line.slice(0, index + 1)));
  if (open === -1 || wanted === -1) return [];
  return Array(Math.abs(wanted - open)).fill(keyOf(wanted > open ? 'right' : 'left'));
}
