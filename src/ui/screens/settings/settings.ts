import { clamp } from '../../../core/units.ts';
import {
  BINDABLE_BUTTONS,
  BUTTON_ACTIONS,
  type ButtonBindings,
  DEFAULT_BUTTONS,
  rebind,
} from '../../../profile/bindings.ts';
import {
  COLOURS,
  EFFECT_LEVELS,
  PACES,
  RUNNING,
  type Settings,
  SPEEDS,
  ZOOMS,
} from '../../../profile/settings.ts';
import type { App } from '../../app/app.ts';
import type { Station } from '../../app/station.ts';
import { bold } from '../../canvas.ts';
import {
  type Action,
  BUTTON_LABELS,
  DEFAULT_BINDINGS,
  describeAction,
  describeButton,
  keyLabel,
  MAIN_ACTIONS,
  SHORT_CUTS,
} from '../../input/keys.ts';
import { Ink } from '../../palette.ts';
import { Menu, plain, type Row } from '../../widgets/menu.ts';
import { KeyTest } from './key-test.ts';

const SPEED_STEP = 0.25;

const setting = (label: string, shown: string, detail: string, adjust: Row['adjust']): Row => ({
  ...plain(label),
  value: [[`< ${shown} >`, bold(Ink.text)]],
  detail,
  adjust,
});

function choiceRow<K extends keyof Settings>(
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

/** The rows that the pause menu and the title's settings share. */
export const settingRows = (app: App): Row[] => [
  choiceRow(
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
];

export const settingsMenu = (app: App): Menu =>
  new Menu(app, {
    title: 'Settings',
    width: 50,
    keys: 'Left/Right change, Esc back',
    rows: () => settingRows(app),
  });

function buttonRow(app: Station, button: keyof ButtonBindings): Row {
  const { buttons } = app.settings;
  const selected = BUTTON_ACTIONS.indexOf(buttons[button]);
  const actionRow = (action: Action | 'none'): Row => ({
    ...plain(describeButton(action)),
    choose() {
      app.change({ buttons: { ...buttons, [button]: action } });
      app.close();
    },
  });
  const title = BUTTON_LABELS[button];
  const rows = (): Row[] => BUTTON_ACTIONS.map(actionRow);
  return {
    ...plain(title),
    value: [[describeButton(buttons[button]), bold(Ink.text)]],
    choose: () =>
      app.open(new Menu(app, { title, width: 40, keys: 'Enter bind, Esc back', selected, rows })),
  };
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
      ...BINDABLE_BUTTONS.map((button) => buttonRow(app, button)),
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
      ...SHORT_CUTS.map(actionRow),
      { ...plain('Restore the defaults'), choose: () => app.change({ keys: DEFAULT_BINDINGS }) },
    ],
    onKey: ({ name }) => {
      if (!binding) return false;
      if (name !== 'escape') app.change({ keys: rebind(app.settings.keys, { [binding]: [name] }) });
      binding = null;
      return true;
    },
  });
}
