// Which of the viewer's keys a press stands for, and the line that names them.

import type { Action, Bindings } from '../../../profile/bindings.ts';
import type { Station } from '../../app/station.ts';
import type { Span } from '../../canvas.ts';
import { keyLine } from '../../hud/key-line.ts';
import { menuActionOf } from '../../input/keys.ts';
import { inHand } from '../../input/pad-names.ts';
import { padKey } from '../../input/reports.ts';

const OWN_KEYS = /^(space|enter|[p.,+=\-[\]\d])$/;
const KEY_OF_ACTION: Partial<Record<Action, string>> = {
  left: 'left',
  right: 'right',
  up: 'up',
  down: 'down',
  jump: 'space',
  light: 'space',
  next: ']',
  previous: '[',
};
const KEY_OF_PAD: Record<string, string> = {
  [padKey('b')]: 'escape',
  [padKey('start')]: 'space',
  [padKey('lt')]: ',',
  [padKey('rt')]: '.',
};

/** The directions and the eight buttons stand in for the viewer's own keys. */
export function viewerKeyOf(keys: Bindings, name: string): string {
  const action = OWN_KEYS.test(name) ? undefined : menuActionOf(keys, name);
  return KEY_OF_PAD[name] ?? (action && KEY_OF_ACTION[action]) ?? name;
}

export function viewerKeyLine(app: Station, canRewind: boolean): Span[] {
  const keys = canRewind
    ? 'Space pause, Arrows seek/speed, ,/. step, [/] floor, 0-9 go, T take over, Q quit'
    : 'Space pause, Up/Down speed, . step, Right skip, T take over, Q quit';
  const padKeys = canRewind
    ? 'Enter pause, Stick seek/speed, <lb>/<rb> floor, <y> more, Esc quit, <lt>/<rt> step'
    : 'Enter pause, Up/Down speed, <rt> step, Right skip, <y> more, Esc quit';
  return keyLine(inHand(app, keys, padKeys)).map(
    ([text, ink]): Span => [text.replace(/ {2}$/, ' '), ink],
  );
}
