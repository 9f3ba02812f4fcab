import type { App } from '../../app/app.ts';
import { withKeys } from '../../input/keys.ts';
import { inHand, namedKeys } from '../../input/pad-names.ts';
import { Ink } from '../../palette.ts';
import { Menu, paragraph, plain } from '../../widgets/menu.ts';
import { startFresh } from './fresh-run.ts';

const IN_MENUS =
  'Those buttons play the whole game. In a menu, {jump} chooses and {dash} goes back.';
const IN_MENUS_BY_PAD =
  'Those buttons play the whole game, and the right stick aims. In a menu, Enter chooses and Esc goes back.';
const IF_TOO_QUICK =
  'If a run is too quick, {pause} can slow it, or have time wait for you. {inspect} explains whatever is in view.';

export const tutorialEnding = (app: App): Menu =>
  new Menu(app, {
    title: 'You are ready',
    width: 60,
    keys: 'Enter choose, Esc title',
    rows: (width) => [
      ...[inHand(app, IN_MENUS, IN_MENUS_BY_PAD), IF_TOO_QUICK].flatMap((words) => [
        ...paragraph(withKeys(namedKeys(app), words), width, Ink.exit),
        plain(''),
      ]),
      { ...plain('Begin a run'), choose: () => startFresh(app) },
      { ...plain('Go to the title'), choose: app.go.title },
    ],
    onClose: app.go.title,
  });
