import { actionOf } from '../input/keys.ts';
import type { App } from './app.ts';
import { helpPage } from './help.ts';
import { Menu, plain, type Row } from './menu.ts';
import { settingRows } from './settings.ts';
import { showTitle } from './title.ts';

/** With `quitting`, it opens on "Save and quit", and the quit key again confirms. */
export function pauseMenu(app: App, quitting: boolean): Menu {
  const rows = (): Row[] => [
    { ...plain('Resume'), choose: () => app.close() },
    ...settingRows(app),
    { ...plain('Help'), choose: () => app.open(helpPage(app)) },
    { ...plain('Save and go to the title'), choose: () => void showTitle(app) },
    {
      ...plain('Save and quit'),
      detail: 'Enter on the title screen continues this run.',
      choose: () => app.host.quit(),
    },
  ];
  const last = rows().length - 1;
  return new Menu(app, {
    title: 'Paused',
    width: 50,
    keys: 'Enter choose, Left/Right change, Esc resume',
    toggle: 'pause',
    selected: quitting ? last : 0,
    rows,
    onKey: ({ name }, selected) => {
      const action = actionOf(app.settings.keys, name);
      if (action === 'help') app.open(helpPage(app));
      if (action !== 'quit') return false;
      if (selected === last) app.host.quit();
      else {
        app.close();
        app.open(pauseMenu(app, true));
      }
      return true;
    },
  });
}
