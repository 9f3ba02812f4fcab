// While a gamepad is in the player's hands, the screen names its buttons in place of keys.
import { ACTION_NAMES, type Action, type Bindings } from '../../profile/bindings.ts';
import { type PadButton, padButtonFor } from '../../profile/pad-bindings.ts';
import type { Settings } from '../../profile/settings.ts';
import type { Devices } from './devices.ts';
import type { PadFamily } from './reports.ts';

const XBOX: Record<PadButton, string> = {
  ...{ a: 'A', b: 'B', x: 'X', y: 'Y', lb: 'LB', rb: 'RB', lt: 'LT', rt: 'RT' },
  ...{ back: 'Back', start: 'Start', ls: 'L3', rs: 'R3', aim: 'R-stick' },
  ...{ left: 'Left', right: 'Right', up: 'Up', down: 'Down' },
};
const LABELS: Record<PadFamily, typeof XBOX> = {
  xbox: XBOX,
  playStation: {
    ...XBOX,
    ...{ a: 'Cross', b: 'Circle', x: 'Square', y: 'Triangle', back: 'Share', start: 'Options' },
    ...{ lb: 'L1', rb: 'R1', lt: 'L2', rt: 'R2' },
  },
  nintendo: { ...XBOX, lb: 'L', rb: 'R', lt: 'ZL', rt: 'ZR', back: 'Minus', start: 'Plus' },
};

/** The pause menu has the help, and in turn pace time passes while down is held. */
const STAND_INS: Partial<Record<Action, PadButton>> = { help: 'start', wait: 'down' };

interface Holder {
  settings: Pick<Settings, 'keys' | 'pad'>;
  devices: Devices;
}

export const padLabel = ({ devices }: Holder, button: PadButton): string =>
  LABELS[devices.pads?.plugged.at(-1)?.family ?? 'xbox'][button];

/** The bindings that hints should name. An action that the pad has no way to keeps its keys. */
export function namedKeys(holder: Holder): Bindings {
  const { keys, pad } = holder.settings;
  if (!holder.devices.usesPad) return keys;
  const named = { ...keys };
  for (const action of ACTION_NAMES) {
    const button = padButtonFor(pad, action) ?? STAND_INS[action];
    if (button) named[action] = [padLabel(holder, button)];
  }
  return named;
}

/**
 * One of our own texts about a menu's keys. With a pad it is `forPad`, in which each `<button>` is
 * filled in, and Enter and Esc become the buttons that choose and go back.
 */
export function inHand(holder: Holder, forKeys: string, forPad = forKeys): string {
  if (!holder.devices.usesPad) return forKeys;
  return forPad
    .replace(/\bEnter\b/g, '<a>')
    .replace(/\bEsc\b/g, '<b>')
    .replace(/<(\w+)>/g, (_, button: PadButton) => padLabel(holder, button));
}
