import { dailyOf, today } from '../../../profile/daily.ts';
import type { App } from '../../app/app.ts';
import { Menu, paragraph, plain } from '../../widgets/menu.ts';
import { startRun } from '../play/start-run.ts';

/** The first try is spent as it begins, so one stray key must not begin it. */
export function dailyMenu(app: App): Menu {
  const day = today();
  const start = { ...dailyOf(day), depth: 1, map: null, level: null };
  return new Menu(app, {
    title: `Daily run, ${day}`,
    width: 56,
    keys: 'Enter choose, Esc back',
    rows: (width) => [
      ...paragraph(
        'Everyone gets the same floors and kit today. Only your first try ranks.',
        width,
      ),
      plain(''),
      { ...plain('Begin'), choose: () => startRun(app, start, day) },
      { ...plain('Not now'), choose: () => app.close() },
    ],
  });
}
