import * as v from 'valibot';
import { InputError, oneOf, quote, unknownWord, within } from '../core/input-error.ts';
import { conform, isObject, salvageJson } from '../core/json.ts';
import {
  ACTION_NAMES,
  type Bindings,
  BUTTON_ACTIONS,
  type ButtonBindings,
  DEFAULT_BINDINGS,
  DEFAULT_BUTTONS,
  NAMED_KEYS,
  rebind,
} from './bindings.ts';
import { parseStored, refuseNewerFormat } from './format.ts';
import { DEFAULT_PAD, PAD_ACTIONS, type PadBindings } from './pad-bindings.ts';

const SETTINGS_FORMAT = 1;
export const SPEEDS = { slowest: 0.25, fastest: 2 } as const;
export const PACES = ['realtime', 'turn'] as const;
export const RUNNING = ['hold', 'latched'] as const;
export const COLOURS = ['auto', 'true', '256', '16', 'none'] as const;
export const ZOOMS = ['auto', '1', '2'] as const;
export const EFFECT_LEVELS = ['full', 'calm'] as const;

const word = v.pipe(
  v.union([v.string(), v.number(), v.literal(true)]),
  v.transform((value) => String(value).trim().toLowerCase()),
);
const choice = <const T extends readonly [string, ...string[]]>(options: T) =>
  v.optional(v.pipe(word, v.picklist(options)), options[0]);
const key = v.pipe(
  word,
  v.check(
    (name) => [...name].length === 1 || NAMED_KEYS.includes(name),
    ({ input }) => unknownWord('key', input, NAMED_KEYS),
  ),
);
const keys = v.pipe(
  v.unknown(),
  v.transform((value) => [value].flat()),
  v.array(key),
);

const Schema = v.object({
  pace: choice(PACES),
  speed: v.optional(v.pipe(v.number(), v.minValue(SPEEDS.slowest), v.maxValue(SPEEDS.fastest)), 1),
  running: choice(RUNNING),
  colours: choice(COLOURS),
  zoom: choice(ZOOMS),
  effects: choice(EFFECT_LEVELS),
  ascii: v.optional(v.boolean(), false),
  hints: v.optional(v.boolean(), true),
  mouse: v.optional(v.boolean(), true),
  sound: v.optional(v.boolean(), false),
  volume: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(100)), 80),
  gamepad: v.optional(v.boolean(), true),
});
const NAMES = ['format', 'keys', 'buttons', 'pad', ...Object.keys(Schema.entries)];
const Entries = v.custom<object>(isObject, 'expected an object');

export type Settings = v.InferOutput<typeof Schema> & {
  keys: Bindings;
  buttons: ButtonBindings;
  pad: PadBindings;
};

export const defaultSettings = (): Settings => ({
  ...v.parse(Schema, {}),
  keys: DEFAULT_BINDINGS,
  buttons: DEFAULT_BUTTONS,
  pad: DEFAULT_PAD,
});

/** Every setting that can be understood. A fault costs only the setting that it is in. */
export function readSettings(text: string): { settings: Settings; faults: InputError[] } {
  const faults: InputError[] = [];
  const attempt = <T>(read: () => T): T | undefined => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      faults.push(error);
      return undefined;
    }
  };
  const eachEntry = (value: unknown, read: (name: string, value: unknown) => void): void => {
    for (const [name, item] of Object.entries(conform(Entries, value)))
      if (item !== null) attempt(() => read(name.trim(), item));
  };

  const stored = attempt(() => parseStored(text, Number.POSITIVE_INFINITY)) ?? salvageJson(text);
  const good: Record<string, unknown> = {};
  const bound: Partial<Bindings> = {};
  const buttons: ButtonBindings = { ...DEFAULT_BUTTONS };
  const pad: PadBindings = { ...DEFAULT_PAD };
  attempt(() => refuseNewerFormat(stored, SETTINGS_FORMAT));
  attempt(() =>
    eachEntry(stored, (given, value) => {
      const name = oneOf('setting', given, NAMES);
      if (name === 'keys')
        within(name, () => eachEntry(value, (action, list) => bind(bound, action, list)));
      else if (name === 'buttons')
        within(name, () =>
          eachEntry(value, (button, action) =>
            assign(name, buttons, button, action, BUTTON_ACTIONS),
          ),
        );
      else if (name === 'pad')
        within(name, () =>
          eachEntry(value, (button, action) => assign(name, pad, button, action, PAD_ACTIONS)),
        );
      else if (name !== 'format') {
        conform(Schema, { [name]: value });
        good[name] = value;
      }
    }),
  );
  return {
    settings: { ...v.parse(Schema, good), keys: rebind(DEFAULT_BINDINGS, bound), buttons, pad },
    faults,
  };
}

function bind(bound: Partial<Bindings>, name: string, given: unknown): void {
  const action = within('keys', () => oneOf('action', name, ACTION_NAMES));
  const list = within(`keys.${action}`, () => conform(keys, given));
  const twice = list.find((key) => Object.values(bound).flat().includes(key));
  if (twice)
    throw new InputError(`keys.${action}: ${quote(twice)} is already bound to another action`);
  bound[action] = list;
}

function assign(
  setting: string,
  buttons: Record<string, string>,
  name: string,
  given: unknown,
  actions: readonly string[],
): void {
  const button = within(setting, () => oneOf('button', name, Object.keys(buttons)));
  buttons[button] = within(`${setting}.${button}`, () =>
    oneOf('action', conform(word, given), actions),
  );
}

/** As `readSettings`, but the first fault is thrown. */
export function parseSettings(text: string): Settings {
  const { settings, faults } = readSettings(text);
  if (faults[0]) throw faults[0];
  return settings;
}

/** One line to a setting and to a key, for editing by hand. */
export function formatSettings(settings: Settings): string {
  const text = JSON.stringify({ format: SETTINGS_FORMAT, ...settings }, null, 2);
  return `${text.replace(/\[\n\s+([\s\S]*?)\n\s+\]/g, (_, items: string) => `[${items.replace(/\n\s+/g, ' ')}]`)}\n`;
}
