// What outlasts a run: unlocks, what the codex has seen, and the hints that have been given. Each
// only grows, so a write adds to what is in the file, and two games at once lose nothing.

import { realpath } from 'node:fs/promises';
import * as v from 'valibot';
import { DEFAULT_KIT, KIT_IDS, KITS } from '../content/kits/kits.ts';
import { LAST_VICE } from '../content/vices/vices.ts';
import { InputError } from '../core/input-error.ts';
import { conform, salvageJson } from '../core/json.ts';
import type { KitId } from '../engine/ids.ts';
import type { World } from '../engine/world.ts';
import { isDate, isTodaysDaily } from '../profile/daily.ts';
import { parseStored, UnusableHereError } from '../profile/format.ts';
import type { Origin } from '../replay/recorder.ts';
import { isMissing, readStored, replaceFile, setAside } from './files.ts';
import type { Home } from './home.ts';
import { lockFile } from './home.ts';
import { takeLock } from './lock.ts';
import type { RunInfo } from './save.ts';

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

export class Progress {
  /** Such as "kit:mason" and "vice:1". */
  readonly unlocked = new Set<string>();
  /** The keys of the codex's entries. */
  readonly met = new Set<string>();
  readonly hints = new Set<string>();
  /** The dates whose first try has been spent. */
  readonly dailies = new Set<string>();
  /** The kit and the vice that were last chosen for new runs. */
  kit: KitId = DEFAULT_KIT;
  vice: number;
  #kept: string;

  constructor(
    readonly home: Home,
    readonly report: (problem: string) => void,
  ) {
    const { stored, fault } = read(home.progress);
    if (fault) report(fault.message);
    this.#takeIn(stored);
    this.kit = KIT_IDS.find((id) => id === stored.kit) ?? DEFAULT_KIT;
    this.vice = Math.min(stored.vice, LAST_VICE);
    this.#kept = this.#text({});
  }

  hasKit(kit: KitId): boolean {
    return !KITS[kit].feat || this.unlocked.has(`kit:${kit}`);
  }

  hasVice(level: number): boolean {
    return level === 0 || this.unlocked.has(`vice:${level}`);
  }

  /** The daily run lends its kit. */
  allows(origin: Origin): boolean {
    const { kit = DEFAULT_KIT, vice = 0 } = origin;
    return isTodaysDaily(origin) || (this.hasKit(kit) && this.hasVice(vice));
  }

  /** How a new run stands. Any run on a date's seed spends that day's first try. */
  admit(origin: Origin): Pick<RunInfo, 'unranked' | 'daily'> {
    // Another window may have begun the daily since this one opened.
    if (isDate(origin.seed)) this.#takeIn(read(this.home.progress).stored);
    const isTried = this.dailies.has(origin.seed);
    if (isDate(origin.seed)) this.dailies.add(origin.seed);
    if (isTodaysDaily(origin)) return { unranked: isTried ? 'retried' : null, daily: true };
    return { unranked: this.allows(origin) ? null : 'locked' };
  }

  /** A win unlocks the next vice. Gives it if it is new. */
  earnVice({ outcome, vice }: World): number | null {
    if (outcome !== 'won' || vice === LAST_VICE || this.hasVice(vice + 1)) return null;
    this.unlocked.add(`vice:${vice + 1}`);
    return vice + 1;
  }

  /** Unlocks the kits whose feats this world has done, and gives those that are new. */
  earnKits(world: World): KitId[] {
    const earned = KIT_IDS.filter((kit) => !this.hasKit(kit) && KITS[kit].feat?.isDone(world));
    for (const kit of earned) this.unlocked.add(`kit:${kit}`);
    return earned;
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
      if (fault) this.report(`The faulty progress is kept as ${await setAside(file, 'damaged')}`);
      this.#takeIn(stored);
      const kept = this.#text({});
      await replaceFile(file, this.#text(stored));
      this.#kept = kept;
    } finally {
      await lock?.close();
    }
  }

  #takeIn(stored: Stored): void {
    for (const name of LISTS) for (const entry of stored[name]) this[name].add(entry);
  }

  #text(others: object): string {
    const lists = Object.fromEntries(LISTS.map((name) => [name, [...this[name]].sort()]));
    return `${JSON.stringify({ ...others, format: PROGRESS_FORMAT, kit: this.kit, vice: this.vice, ...lists }, null, 2)}\n`;
  }
}
