// What a screen offers by a key of its own. The use button lists it all, so no key has to be known.

import type { Station } from '../app/station.ts';
import { keyLabel, menuActionOf } from '../input/keys.ts';
import type { Key } from '../input/reports.ts';
import { Ink } from '../palette.ts';
import { Menu, plain } from './menu.ts';

export type ScreenOption = readonly [key: string, label: string, act: () => void];

export const optionsMenu = (app: Station, title: string, options: readonly ScreenOption[]): Menu =>
  new Menu(app, {
    title,
    width: 44,
    keys: 'Enter choose, Esc back',
    toggle: 'use',
    rows: () =>
      options.map(([key, label, act]) => ({
        ...plain(label),
        value: app.devices.usesPad ? [] : [[keyLabel(key), Ink.dim]],
        choose() {
          app.close();
          act();
        },
      })),
  });

/** True if the key was an option's, or has listed them. */
export function takeOption(
  app: Station,
  title: string,
  options: readonly ScreenOption[],
  { name }: Key,
): boolean {
  const isUse = menuActionOf(app.settings.keys, name) === 'use';
  const own = options.find(([key]) => key === name);
  if (own) own[2]();
  else if (isUse) app.open(optionsMenu(app, title, options));
  return own !== undefined || isUse;
}
