import { realpath } from 'node:fs/promises';
import * as v from 'valibot';
import { InputError, quote, unknownWord, within } from '../core/input-error.ts';
import { caseless, conform } from '../core/json.ts';
import {
  ACTION_NAMES,
  type Action,
  type Bindings,
  DEFAULT_BINDINGS,
  NAMED_KEYS,
  rebind,
} from '../ui/input/keys.ts';
import { isMissing, readText, replaceFile, setAside } from './files.ts';
import { NewerFormatError, parseStored } from './format.ts';

const SETTINGS_FORMAT = 1;
const MOST_BYTES = 2 ** 20;
export const SPEEDS = { slowest: 0.25, fastest: 2 } as const;
export const PACES = ['realtime', 'turn'] as const;
export const RUNNING = ['hold', 'latched'] as const;
export const COLOURS = ['auto', '256', '16', 'none'] as const;

const word = v.pipe(
  v.union([v.string(), v.number()]),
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

const Schema = caseless({
  pace: choice(PACES),
  speed: v.optional(v.pipe(v.number(), v.minValue(SPEEDS.slowest), v.maxValue(SPEEDS.fastest)), 1),
  running: choice(RUNNING),
  colours: choice(COLOURS),
  ascii: v.optional(v.boolean(), false),
  hints: v.optional(v.boolean(), true),
  keys: v.optional(v.record(v.string(), keys), {}),
});

export type Settings = Omit<v.InferOutput<typeof Schema>, 'keys'> & { keys: Bindings };

export function parseSettings(text: string): Settings {
  const stored = parseStored(text, SETTINGS_FORMAT);
  const settings = conform(Schema, stored);
  const known = ['format', ...Object.keys(settings)];
  const stray = Object.keys(stored as object).find(
    (name) => !known.includes(name.trim().toLowerCase()),
  );
  if (stray !== undefined) throw new InputError(unknownWord('setting', stray, known));
  return { ...settings, keys: bindingsFrom(settings.keys) };
}

function bindingsFrom(given: Record<string, string[]>): Bindings {
  let bindings = DEFAULT_BINDINGS;
  const taken = new Set<string>();
  for (const [name, keys] of Object.entries(given)) {
    const action = name.trim().toLowerCase() as Action;
    if (!ACTION_NAMES.includes(action))
      throw new InputError(`keys: ${unknownWord('action', name, ACTION_NAMES)}`);
    const twice = keys.find((key) => taken.has(key));
    if (twice)
      throw new InputError(`keys.${action}: ${quote(twice)} is already bound to another action`);
    for (const key of keys) taken.add(key);
    bindings = rebind(bindings, action, keys);
  }
  return bindings;
}

export const defaultSettings = (): Settings => parseSettings('{}');

/** One line to a setting and to a key, for editing by hand. */
function formatSettings(settings: Settings): string {
  const text = JSON.stringify({ format: SETTINGS_FORMAT, ...settings }, null, 2);
  return `${text.replace(/\[\n\s+([\s\S]*?)\n\s+\]/g, (_, items: string) => `[${items.replace(/\n\s+/g, ' ')}]`)}\n`;
}

/** The settings file. One that cannot be read never stops the game, and is never overwritten. */
export class SettingsFile {
  stored = defaultSettings();
  /** Why the defaults are in use. */
  problem: InputError | null = null;

  constructor(readonly file: string) {}

  async load(): Promise<void> {
    this.problem = null;
    try {
      const text = await readText(this.file, MOST_BYTES);
      this.stored = within(this.file, () => parseSettings(text));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (!isMissing(error)) this.problem = error;
    }
  }

  async change(changes: Partial<Settings>): Promise<void> {
    // The file may have been edited, or changed by another instance, since it was read.
    await this.load();
    if (this.problem instanceof NewerFormatError) throw this.problem;
    const text = formatSettings({ ...this.stored, ...changes });
    // A key that the file cannot name is refused here, or it would cost every setting next time.
    this.stored = parseSettings(text);
    if (this.problem) await setAside(this.file);
    // A link to a file kept elsewhere stays a link.
    await replaceFile(await realpath(this.file).catch(() => this.file), text);
  }
}
