import { bold, type Span } from '../../view/canvas.ts';
import { ACTION_NAMES, type Action, describeAction, keyLabel, withKeys } from '../../view/keys.ts';
import { Ink } from '../../view/palette.ts';
import type { App } from '../app.ts';
import { Menu, paragraph, plain, type Row } from './menu.ts';

const GOAL = 'Go down nine depths and destroy Vitium. Walk over things to take them.';
const NO_KEY_UP =
  'This terminal does not say when a key comes up. So: tap to step, hold to run, and {jump} while moving to leap that way. After a jump or an attack, press the direction again. {down} stops you.';

export function helpPage(app: App): Menu {
  const rows = (width: number): Row[] => {
    const { keys } = app.settings;
    const half = Math.ceil(ACTION_NAMES.length / 2);
    const entry = (action: Action | undefined): Span[] => {
      if (!action) return [];
      return [
        [keys[action].map(keyLabel).join(' ').padEnd(9), bold(Ink.text)],
        [describeAction(action).padEnd((width >> 1) - 9), Ink.dim],
      ];
    };
    const table = ACTION_NAMES.slice(0, half).map((action, index) => ({
      label: [...entry(action), ...entry(ACTION_NAMES[half + index])],
    }));
    return [
      ...paragraph(GOAL, width, Ink.exit),
      plain(''),
      ...table,
      ...(app.hasKeyUp ? [] : [plain(''), ...paragraph(withKeys(keys, NO_KEY_UP), width)]),
    ];
  };
  return new Menu(app, { title: 'Help', width: 78, keys: 'Esc back', toggle: 'help', rows });
}
