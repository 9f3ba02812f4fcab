// A row of tabs at the head of a menu.

import { clamp } from '../../core/units.ts';
import type { Bindings } from '../../profile/bindings.ts';
import { bold, type Span, widthOf } from '../canvas.ts';
import { menuActionOf } from '../input/keys.ts';
import { Ink } from '../palette.ts';

/** So many fit across the smallest screen. Any more scroll. */
const MOST_SHOWN = 5;

export function tabLine(names: readonly string[], open: number): Span[] {
  const tabs = names.map(
    (name, index): Span =>
      index === open ? [`[${name}]`, bold(Ink.gold)] : [` ${name} `, Ink.dim],
  );
  if (tabs.length <= MOST_SHOWN) return tabs;
  const first = clamp(open - (MOST_SHOWN >> 1), 0, tabs.length - MOST_SHOWN);
  return [['< ', Ink.faint], ...tabs.slice(first, first + MOST_SHOWN), [' >', Ink.faint]];
}

/** Left, Right, Tab and the buttons that turn weapons go round the tabs. Any other key gives 0. */
export function tabStepOf(keys: Bindings, name: string): number {
  const action = menuActionOf(keys, name);
  if (action === 'left' || action === 'previous') return -1;
  return Number(name === 'tab' || action === 'right' || action === 'next');
}

/** The steps from the open tab of a `tabLine` to the one at a column. */
export function stepsToTab(line: readonly Span[], column: number): number {
  const open = line.findIndex(([text]) => text.startsWith('['));
  const wanted = line.findIndex((_, index) => column < widthOf(line.slice(0, index + 1)));
  return wanted === -1 ? 0 : wanted - open;
}
