// Turning sound on and off, and its volume.
import { clamp } from '../../../core/units.ts';
import { MAIN_ACTIONS } from '../../../profile/bindings.ts';
import type { Station } from '../../app/station.ts';
import { menuActionOf } from '../../input/keys.ts';
import { inHand } from '../../input/pad-names.ts';
import type { Key } from '../../input/reports.ts';
import type { Row } from '../../widgets/menu.ts';
import type { ScreenOption } from '../../widgets/options.ts';
import { choiceRow, setting } from './rows.ts';

const SOUND_KEY = 'm';
const VOLUME_STEP = 10;
const WHAT_IT_TELLS = 'Each attack has its warning, and then a count of two.';

const toggle = (app: Station): void => app.change({ sound: !app.settings.sound });

export const soundOption = (app: Station): ScreenOption => [
  SOUND_KEY,
  `Turn sound ${app.settings.sound ? 'off' : 'on'}`,
  () => toggle(app),
];

/** As for `keyLine`. */
export function soundKeyLine({ settings, sound }: Station): string {
  const state = sound.speaker?.fault ? 'failed: see the settings' : settings.sound ? 'on' : 'off';
  return `${SOUND_KEY.toUpperCase()} sound ${state}`;
}

/** For a menu. True if it was the sound's key, unless the player moves or chooses with that. */
export function takeSoundKey(app: Station, { name }: Key): boolean {
  const action = menuActionOf(app.settings.keys, name);
  const isTaken = name === SOUND_KEY && !(action && MAIN_ACTIONS.includes(action));
  if (isTaken) toggle(app);
  return isTaken;
}

export function soundRows(app: Station): Row[] {
  const label = inHand(app, `Sound (${SOUND_KEY.toUpperCase()})`, 'Sound');
  const { volume } = app.settings;
  return [
    choiceRow(app, 'sound', label, [false, true], app.sound.speaker?.fault ?? WHAT_IT_TELLS),
    setting('Volume', String(volume), 'Of the music and all else together.', (direction) =>
      app.change({ volume: clamp(volume + direction * VOLUME_STEP, 0, 100) }),
    ),
  ];
}
