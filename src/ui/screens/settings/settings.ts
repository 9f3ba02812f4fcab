import { clamp } from '../../../core/units.ts';
import {
  type Action,
  BINDABLE_BUTTONS,
  BUTTON_ACTIONS,
  DEFAULT_BINDINGS,
  DEFAULT_BUTTONS,
  describeAction,
  MAIN_ACTIONS,
  rebind,
} from '../../../profile/bindings.ts';
import {
  COLOURS,
  EFFECT_LEVELS,
  PACES,
  RUNNING,
  SPEEDS,
  ZOOMS,
} from '../../../profile/settings.ts';
import type { App } from '../../app/app.ts';
import type { Station } from '../../app/station.ts';
import { bold } from '../../canvas.ts';
import { BUTTON_LABELS, keyLabel } from '../../input/keys.ts';
import { padButtonOf } from '../../input/reports.ts';
import { Ink } from '../../palette.ts';
import { Menu, plain, type Row } from '../../widgets/menu.ts';
import { gamepadRows } from './gamepad.ts';
import { KeyTest } from './key-test.ts';
import { buttonRow, choiceRow, setting } from './rows.ts';
import { soundRows, takeSoundKey } from './sound.ts';

const SPEED_STEP = 0.25;

/** The rows that the pause menu and the title's settings share. */
export const settingRows = (app: App): Row[] => [
  app.hosting?.seated
    ? {
        ...plain('Pace', Ink.dim),
        value: [['realtime', Ink.dim]],
        detail: 'Two play in real time only.',
      }
    : choiceRow(
        app,
        'pace',
        'Pace',
        PACES,
        'In turn pace, time passes only while you act or are in the air.',
      ),
  setting(
    'Speed',
    `x${app.settings.speed}`,
    'Slows or hurries real time. The rules stay the same.',
    (direction) =>
      app.change({
        speed: clamp(
          (Math.round(app.settings.speed / SPEED_STEP) + direction) * SPEED_STEP,
          SPEEDS.slowest,
          SPEEDS.fastest,
        ),
      }),
  ),
  ...soundRows(app),
  ...ownSettingRows(app),
];

/** Those that touch only one person's screen and keys, and so a guest has too. */
export const ownSettingRows = (app: Station): Row[] => [
  choiceRow(
    app,
    'running',
    'Running',
    RUNNING,
    'Latched: one press runs until you press down or the other way.',
  ),
  {
    ...plain('Picture'),
    detail: 'Colours, zoom, effects and plain ASCII.',
    choose: () => app.open(pictureMenu(app)),
  },
  choiceRow(
    app,
    'hints',
    'Hints',
    [true, false],
    'A short hint, the first time that each thing matters.',
  ),
  {
    ...plain('Keys and mouse'),
    detail: 'Bind any action to another key or button, or test your keys.',
    choose: () => app.open(keysMenu(app)),
  },
  ...gamepadRows(app),
];

export const settingsMenu = (app: App): Menu =>
  new Menu(app, {
    title: 'Settings',
    width: 50,
    keys: 'Left/Right change, Esc back',
    rows: () => settingRows(app),
    onKey: (key) => takeSoundKey(app, key),
  });

function pictureMenu(app: Station): Menu {
  return new Menu(app, {
    title: 'Picture',
    width: 50,
    keys: 'Left/Right change, Esc back',
    rows: () => [
      choiceRow(
        app,
        'colours',
        'Colours',
        COLOURS,
        'True is 24-bit. Auto follows your terminal and NO_COLOR.',
      ),
      choiceRow(
        app,
        'zoom',
        'Zoom',
        ZOOMS,
        'At 2, all is twice as large. Auto takes it in a large window.',
      ),
      choiceRow(app, 'effects', 'Effects', EFFECT_LEVELS, 'Calm has no shake, flash or flicker.'),
      choiceRow(
        app,
        'ascii',
        'ASCII only',
        [false, true],
        'Draws frames and the map with plain ASCII too.',
      ),
    ],
  });
}

function mouseMenu(app: Station): Menu {
  return new Menu(app, {
    title: 'Mouse',
    width: 56,
    keys: 'Enter change, Esc back',
    rows: () => [
      choiceRow(
        app,
        'mouse',
        'Mouse',
        [true, false],
        'Off leaves it to the terminal, to select text.',
      ),
      ...BINDABLE_BUTTONS.map((button) =>
        buttonRow(
          app,
          BUTTON_LABELS[button],
          app.settings.buttons[button],
          BUTTON_ACTIONS,
          (action) => app.change({ buttons: { ...app.settings.buttons, [button]: action } }),
        ),
      ),
      { ...plain('Restore the defaults'), choose: () => app.change({ buttons: DEFAULT_BUTTONS }) },
    ],
  });
}

function keysMenu(app: Station): Menu {
  let binding: Action | null = null;
  const actionRow = (action: Action): Row => ({
    ...plain(describeAction(action)),
    value: [
      binding === action
        ? ['press a key', bold(Ink.gold)]
        : [app.settings.keys[action].map(keyLabel).join(', ') || 'none', bold(Ink.text)],
    ],
    choose: () => {
      binding = action;
    },
  });
  return new Menu(app, {
    title: 'Keys',
    width: 50,
    keys: 'Enter rebind, Esc back',
    rows: () => [
      {
        ...plain('Mouse'),
        detail: 'Turn it off, or choose what each button does.',
        choose: () => app.open(mouseMenu(app)),
      },
      {
        ...plain('Test your keys'),
        detail: 'See what the game hears, and what this terminal can do.',
        choose: () => app.open(new KeyTest(app)),
      },
      plain(''),
      ...MAIN_ACTIONS.map(actionRow),
      plain(''),
      ...app.shortCuts.map(actionRow),
      { ...plain('Restore the defaults'), choose: () => app.change({ keys: DEFAULT_BINDINGS }) },
    ],
    onKey: ({ name }) => {
      if (!binding) return false;
      if (name && name !== 'escape' && !padButtonOf(name))
        app.change({ keys: rebind(app.settings.keys, { [binding]: [name] }) });
      binding = null;
      return true;
    },
  });
}
