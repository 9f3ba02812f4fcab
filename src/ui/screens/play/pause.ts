import type { Autosave } from '../../app/autosave.ts';
import { hostingRows } from '../../hosting/invitation.ts';
import { menuActionOf } from '../../input/keys.ts';
import { inHand } from '../../input/pad-names.ts';
import { confirmation } from '../../widgets/confirm.ts';
import { Menu, plain, type Row } from '../../widgets/menu.ts';
import { codexMenu } from '../guides/codex.ts';
import { helpPage } from '../guides/help.ts';
import { lookAround } from '../panels/look-around.ts';
import { settingRows } from '../settings/settings.ts';
import { takeSoundKey } from '../settings/sound.ts';
import { startFresh } from './fresh-run.ts';
import { type Panels, panelsRow } from './panels.ts';

const WARNING = 'It ends with no score, and cannot be continued. Its recording is kept.';

/** With `quitting`, it opens on "Save and quit", and the quit key again confirms. */
export function pauseMenu(autosave: Autosave, panels: Panels, quitting: boolean): Menu {
  const { app, stored } = autosave;
  const abandonRow = (verb: string, detail: string, next: () => void): Row => ({
    ...plain(`${verb} this run`),
    detail,
    choose: () =>
      app.open(
        confirmation(app, verb, WARNING, () => {
          autosave.isAbandoned = true;
          next();
          // It is still here if the next run could not begin, and then it goes on.
          autosave.isAbandoned = false;
        }),
      ),
  });
  const waysOutOfRun: Row[] = [
    abandonRow('Restart', 'Gives it up, and begins the same seed again.', () =>
      app.go.newRun(stored.info.origin, stored.ghost),
    ),
    abandonRow('Abandon', 'Gives it up, and goes to the title.', app.go.title),
    { ...plain('Save and go to the title'), choose: app.go.title },
    {
      ...plain('Save and quit'),
      detail: inHand(app, 'Enter on the title screen continues this run.'),
      choose: () => app.host.quit(),
    },
  ];
  const waysOutOfTutorial: Row[] = [
    { ...plain('Skip the tutorial, and begin a run'), choose: () => startFresh(app) },
    { ...plain('Go to the title'), choose: app.go.title },
    { ...plain('Quit'), choose: () => app.host.quit() },
  ];
  const rows = (): Row[] => [
    { ...plain('Resume'), choose: () => app.close() },
    panelsRow(app, panels),
    ...(app.hosting && !stored.info.origin.tutorial ? hostingRows(app, app.hosting) : []),
    ...settingRows(app),
    {
      ...plain('Look around'),
      detail: 'Hides this menu, so that the mouse can point at anything.',
      choose: () => app.open(lookAround(app)),
    },
    { ...plain('Help'), choose: () => app.open(helpPage(app)) },
    { ...plain('Codex'), choose: () => app.open(codexMenu(app)) },
    ...(stored.info.origin.tutorial ? waysOutOfTutorial : waysOutOfRun),
  ];
  const last = (): number => rows().length - 1;
  return new Menu(app, {
    title: 'Paused',
    width: 50,
    keys: 'Enter choose, Left/Right change, Esc resume',
    padKeys: 'Enter choose, Esc resume',
    pauses: true,
    toggle: 'pause',
    selected: quitting ? last() : 0,
    rows,
    onKey: (key, selected) => {
      if (takeSoundKey(app, key)) return true;
      const action = menuActionOf(app.settings.keys, key.name);
      if (action === 'help') app.open(helpPage(app));
      if (action !== 'quit') return false;
      if (selected === last()) app.host.quit();
      else {
        app.close();
        app.open(pauseMenu(autosave, panels, true));
      }
      return true;
    },
  });
}
