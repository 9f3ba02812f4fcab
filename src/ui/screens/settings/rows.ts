// The kinds of row that the settings are made of.

import type { Action } from '../../../profile/bindings.ts';
import type { Settings } from '../../../profile/settings.ts';
import type { Station } from '../../app/station.ts';
import { bold } from '../../canvas.ts';
import { describeButton } from '../../input/keys.ts';
import { Ink } from '../../palette.ts';
import { Menu, plain, type Row } from '../../widgets/menu.ts';

export const setting = (
  label: string,
  shown: string,
  detail: string,
  adjust: Row['adjust'],
): Row => ({
  ...plain(label),
  value: [[`< ${shown} >`, bold(Ink.text)]],
  detail,
  adjust,
});

export function choiceRow<K extends keyof Settings>(
  app: Station,
  name: K,
  label: string,
  choices: readonly Settings[K][],
  detail: string,
): Row {
  const current = app.settings[name];
  const shown = typeof current === 'boolean' ? (current ? 'on' : 'off') : String(current);
  return setting(label, shown, detail, (direction) =>
    app.change({ [name]: choices.at((choices.indexOf(current) + direction) % choices.length) }),
  );
}

/** A button of the mouse or the gamepad. Choosing it lists the actions that it could have. */
export function buttonRow(
  app: Station,
  title: string,
  current: Action | 'none',
  actions: readonly (Action | 'none')[],
  bind: (action: Action | 'none') => void,
): Row {
  const selected = actions.indexOf(current);
  const rows = (): Row[] =>
    actions.map((action) => ({
      ...plain(describeButton(action)),
      choose() {
        bind(action);
        app.close();
      },
    }));
  return {
    ...plain(title),
    value: [[describeButton(current), bold(Ink.text)]],
    choose: () =>
      app.open(new Menu(app, { title, width: 40, keys: 'Enter bind, Esc back', selected, rows })),
  };
}
