import type { App } from '../../app/app.ts';
import { withKeys } from '../../input/keys.ts';
import { Ink } from '../../palette.ts';
import { Menu, paragraph, plain } from '../../widgets/menu.ts';
import { startFresh } from './fresh-run.ts';

const LAST_WORDS = [
  'Those buttons play the whole game. In a menu, {jump} chooses and {dash} goes back.',
  'If a run is too quick, {pause} can slow it, or have time wait for you. {inspect} explains whatever is in view.',
];

export const tutorialEnding = (app: App): Menu =>
  new Menu(app, {
    title: 'You are ready',
    width: 60,
    keys: 'Enter choose, Esc title',
    rows: (width) => [
      ...LAST_WORDS.flatMap((words) => [
        ...paragraph(withKeys(app.settings.keys, words), width, Ink.exit),
        plain(''),
      ]),
      { ...plain('Begin a run'), choose: () => startFresh(app) },
      { ...plain('Go to the title'), choose: app.go.title },
    ],
    onClose: app.go.title,
  });
