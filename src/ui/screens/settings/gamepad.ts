import { describeAction, MAIN_ACTIONS } from '../../../profile/bindings.ts';
import {
  BINDABLE_PAD_BUTTONS,
  type BindablePadButton,
  DEFAULT_PAD,
  PAD_ACTIONS,
  padButtonFor,
  rebindPad,
} from '../../../profile/pad-bindings.ts';
import type { Station } from '../../app/station.ts';
import { bold, type Span } from '../../canvas.ts';
import { padLabel } from '../../input/pad-names.ts';
import { Ink } from '../../palette.ts';
import { shortened } from '../../text/wording.ts';
import { Menu, paragraph, plain, type Row } from '../../widgets/menu.ts';
import { buttonRow, choiceRow } from './rows.ts';

const LONGEST_NAME = 30;
const HOW_PRESSED: Partial<Record<BindablePadButton, string>> = {
  ls: ' (click the left stick)',
  rs: ' (click the right stick)',
  aim: ', pushed all the way',
};

function statusOf({ settings, devices: { pads } }: Station): { brief: Span; advice: string } {
  const pad = pads?.plugged.at(-1);
  if (!settings.gamepad) return { brief: ['off', Ink.dim], advice: 'Gamepads are ignored.' };
  if (pads?.fault) return { brief: [pads.fault.brief, Ink.fire], advice: pads.fault.advice };
  if (!pad) return { brief: ['none', Ink.dim], advice: 'Plug one in at any time.' };
  return {
    brief: [shortened(pad.name, LONGEST_NAME), bold(Ink.good)],
    advice: 'The left stick moves, and the right one aims.',
  };
}

/** None at a seat that has no gamepads to hear, such as a guest's. */
export function gamepadRows(app: Station): Row[] {
  if (!app.devices.pads) return [];
  const { brief, advice } = statusOf(app);
  const choose = (): void => app.open(gamepadMenu(app));
  return [{ ...plain('Gamepad'), value: [brief], detail: advice, choose }];
}

function gamepadMenu(app: Station): Menu {
  const rows = (width: number): Row[] => {
    const { pad } = app.settings;
    const { brief, advice } = statusOf(app);
    const unbound = MAIN_ACTIONS.filter((action) => !padButtonFor(pad, action));
    const warning = `No button for: ${unbound.map(describeAction).join('; ')}.`;
    const rowOf = (button: BindablePadButton): Row =>
      buttonRow(
        app,
        padLabel(app, button) + (HOW_PRESSED[button] ?? ''),
        pad[button],
        PAD_ACTIONS,
        (action) => app.change({ pad: rebindPad(pad, button, action) }),
      );
    return [
      ...paragraph(advice, width, brief[1]),
      ...BINDABLE_PAD_BUTTONS.map(rowOf),
      ...(unbound.length > 0 ? paragraph(warning, width, Ink.fire) : []),
      { ...plain('Restore the defaults'), choose: () => app.change({ pad: DEFAULT_PAD }) },
      choiceRow(app, 'gamepad', 'Gamepad', [true, false], 'It takes a key to turn it on again.'),
    ];
  };
  return new Menu(app, { title: 'Gamepad', width: 64, keys: 'Enter change, Esc back', rows });
}
