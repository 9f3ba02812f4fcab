// The file of progress. Its lists only grow, so a write adds to what is there, and two games at once
// lose nothing.

import { realpath } from 'node:fs/promises';
import * as v from 'valibot';
import { DEFAULT_KIT, KIT_IDS } from '../content/kits/kits.ts';
import { LAST_VICE } from '../content/vices/vices.ts';
import { InputError } from '../core/input-error.ts';
import { conform, salvageJson } from '../core/json.ts';
import { parseStored, UnusableHereError } from '../profile/format.ts';
import { Progress } from '../profile/progress.ts';
import { draftFile, isMissing, readStored, setAside } from './files.ts';
import { type Home, lockFile } from './home.ts';
import { takeLock } from './lock.ts';

const PROGRESS_FORMAT = 1;
const MOST_BYTES = 2 ** 20;
const LISTS = ['unlocked', 'met', 'hints', 'dailies'] as const;

const list = v.optional(v.array(v.string()), []);
/** Entries and fields that this release does not know are kept. */
const Schema = v.looseObject({
  kit: v.optional(v.string()),
  vice: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)), 0),
  unlocked: list,
  met: list,
  hints: list,
  dailies: list,
  // It only chooses a few words of the story, so one that is faulty is just forgotten.
  last: v.fallback(
    v.optional(
      v.object({
        outcome: v.picklist(['died', 'won']),
        depth: v.number(),
        cause: v.nullable(v.pipe(v.string(), v.regex(/^\w{1,40}$/))),
        bosses: v.array(v.string()),
      }),
    ),
    undefined,
  ),
});
type Stored = v.InferOutput<typeof Schema>;

/** What can be made out of the file, and what is wrong with it. */
function read(file: string): { stored: Stored; fault?: InputError } {
  let text = '';
  try {
    text = readStored(file, MOST_BYTES);
    return { stored: conform(Schema, parseStored(text, PROGRESS_FORMAT)) };
  } catch (fault) {
    if (!(fault instanceof InputError)) throw fault;
    const salvaged = Object(salvageJson(text)) as Record<string, unknown>;
    const { kit, vice } = Schema.entries;
    const stored = v.parse(Schema, {
      kit: v.is(kit, salvaged.kit) ? salvaged.kit : undefined,
      vice: v.is(vice, salvaged.vice) ? salvaged.vice : undefined,
    });
    for (const name of LISTS)
      stored[name] = [salvaged[name]].flat().filter((entry) => typeof entry === 'string');
    if (!fault.message.startsWith(file)) fault.message = `${file}: ${fault.message}`;
    return isMissing(fault) ? { stored } : { stored, fault };
  }
}

export class ProgressFile {
  readonly progress = new Progress();
  #kept: string;

  constructor(
    readonly home: Home,
    readonly report: (problem: string) => void,
  ) {
    const { stored, fault } = read(home.progress);
    if (fault) report(fault.message);
    this.#takeIn(stored);
    this.progress.kit = KIT_IDS.find((id) => id === stored.kit) ?? DEFAULT_KIT;
    this.progress.vice = Math.min(stored.vice, LAST_VICE);
    this.progress.last = stored.last ?? null;
    this.#kept = this.#text({});
  }

  /** Writes whatever is new. A faulty file is set aside first, and a newer game's is left alone. */
  async write(): Promise<void> {
    if (this.#text({}) === this.#kept) return;
    const lock = await takeLock(lockFile(this.home, 'progress')).catch(() => undefined);
    if (lock === null) throw new InputError('another game is writing it');
    try {
      // A link to a file kept elsewhere stays a link.
      const file = await realpath(this.home.progress).catch(() => this.home.progress);
      const { stored, fault } = read(file);
      if (fault instanceof UnusableHereError || fault?.cause) throw fault;
      this.#takeIn(stored);
      const kept = this.#text({});
      const commit = await draftFile(file, this.#text(stored));
      if (fault) this.report(`The faulty progress is kept as ${await setAside(file, 'damaged')}`);
      await commit();
      this.#kept = kept;
    } finally {
      await lock?.close();
    }
  }

  #takeIn(stored: Stored): void {
    for (const name of LISTS) for (const entry of stored[name]) this.progress[name].add(entry);
  }

  #text(others: object): string {
    const { kit, vice, last } = this.progress;
    const lists = Object.fromEntries(LISTS.map((name) => [name, [...this.progress[name]].sort()]));
    return `${JSON.stringify({ ...others, format: PROGRESS_FORMAT, kit, vice, ...lists, ...(last && { last }) }, null, 2)}\n`;
  }
}
