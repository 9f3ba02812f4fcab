// The offer of the tutorial. It lies on the title and takes none of its keys, so Enter still plays.

import type { App } from '../../app/app.ts';
import { bold, type Canvas } from '../../canvas.ts';
import { inHand } from '../../input/pad-names.ts';
import { Ink } from '../../palette.ts';
import { drawPanel } from '../../widgets/panel.ts';

/** Any run leaves progress, the tutorial included. The first release kept only saves and scores. */
export async function isNewcomer({ progress, store }: App): Promise<boolean> {
  const { met, hints, unlocked, dailies } = progress;
  if ([met, hints, unlocked, dailies].some(({ size }) => size > 0)) return false;
  return (await store.savedNames()).length === 0 && (await store.scores()).length === 0;
}

export function drawWelcome(app: App, canvas: Canvas): void {
  const lines = [
    [inHand(app, 'Space', '<a>'), 'Learn to play, in a one-minute tutorial', bold(Ink.white)],
    [inHand(app, 'Enter', '<start>'), 'Skip it, and begin a run', Ink.text],
  ] as const;
  const { left, top } = drawPanel(canvas, 54, 6, 'First time here?', '');
  for (const [index, [key, words, ink]] of lines.entries())
    canvas.spans(left + 1, top + 1 + index, [
      [key.padEnd(8), bold(Ink.gold)],
      [words, ink],
    ]);
  canvas.cursor = { column: left, row: top + 1 };
}
