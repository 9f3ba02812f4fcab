// What was dropped or guessed at in a map. Standard error has it too, but is hidden during play.

import type { App } from '../../app/app.ts';
import { menuActionOf } from '../../input/keys.ts';
import { printable } from '../../text/wording.ts';
import { Menu, paragraph } from '../../widgets/menu.ts';

const withoutFolder = (doubt: string): string => doubt.replace(/^(\w:)?[^:"]*[\\/]/, '');

export const doubtsNotice = (app: App, doubts: readonly string[]): Menu =>
  new Menu(app, {
    title: 'How the map was read',
    width: 78,
    keys: 'Enter play',
    rows: (width) =>
      doubts.flatMap((doubt) => paragraph(`- ${printable(withoutFolder(doubt))}`, width)),
    // One who has read it before just starts to play.
    onKey({ name }) {
      const isScrolling = /^(up|down|pageup|pagedown)$/.test(
        menuActionOf(app.settings.keys, name) ?? name,
      );
      if (!isScrolling) app.close();
      return !isScrolling;
    },
  });
