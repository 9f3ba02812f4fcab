// A row of tabs at the head of a menu.

import type { Span } from '../canvas.ts';
import { bold } from '../canvas.ts';
import type { Key } from '../input/decoder.ts';
import { menuActionOf } from '../input/keys.ts';
import { Ink } from '../palette.ts';
import type { App } from './app.ts';

export const tabLine = (names: readonly string[], open: number): Span[] =>
  names.map((name, index) =>
    index === open ? [`[${name}]`, bold(Ink.gold)] : [` ${name} `, Ink.dim],
  );

/** Left, Right and Tab go round the tabs. */
export function tabAfter(app: App, { name }: Key, open: number, count: number): number {
  const action = menuActionOf(app.settings.keys, name);
  const step = action === 'left' ? -1 : Number(name === 'tab' || action === 'right');
  return (open + step + count) % count;
}
