import { todaysDaily } from '../../../profile/daily.ts';
import type { App } from '../../app/app.ts';
import { Menu, paragraph, plain } from '../../widgets/menu.ts';

/** The first try is spent as it begins, so one stray key must not begin it. */
export function dailyMenu(app: App): Menu {
  const daily = todaysDaily();
  return new Menu(app, {
    title: `Daily run, ${daily.seed}`,
    width: 56,
    keys: 'Enter choose, Esc back',
    rows: (width) => [
      ...paragraph(
        'Everyone gets the same floors and kit today. Only your first try ranks.',
        width,
      ),
      plain(''),
      { ...plain('Begin'), choose: () => app.go.newRun({ ...daily, depth: 1, map: null }) },
      { ...plain('Not now'), choose: () => app.close() },
    ],
  });
}
