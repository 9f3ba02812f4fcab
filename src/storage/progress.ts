// What outlasts a run: unlocks, what the codex has seen, and the hints that have been given. Each
// only grows, so a write adds to what is in the file, and two games at once lose nothing.

import { realpath } from 'node:fs/promises';
import * as v from 'valibot';
import { DEFAULT_KIT, KIT_IDS, KITS } from '../content/kits/kits.ts';
import { InputError } from '../core/input-error.ts';
import { conform, salvageJson } from '../core/json.ts';
import type { KitId } from '../engine/ids.ts';
import type { World } from '../engine/world.ts';
import { isMissing, readStored, replaceFile, setAside } from './files.ts';
import { parseStored, UnusableHereError } from './format.ts';
import type { Home } from './home.ts';
import { lockFile } from './home.ts';
import { takeLock } from './lock.ts';

const PROGRESS_FORMAT = 1;
const MOST_BYTES = 2 ** 20;
const LISTS = ['unlocked', 'met', 'hints'] as const;

const list = v.optional(v.array(v.string()), []);
/** Entries and fields that this release does not know are kept. */
const Schema = v.looseObject({
  kit: v.optional(v.string()),
  unlocked: list,
  met: list,
  hints: list,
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
    const stored = v.parse(Schema, {});
    for (const name of LISTS)
      stored[name] = [salvaged[name]].flat().filter((entry) => typeof entry === 'string');
    if (!fault.message.startsWith(file)) fault.message = `${file}: ${fault.message}`;
    return isMissing(fault) ? { stored } : { stored, fault };
  }
}

export class Progress {
  /** Such as "kit:mason". */
  readonly unlocked = new Set<string>();
  /** The keys of the codex's entries. */
  readonly met = new Set<string>();
  readonly hints = new Set<string>();
  /** The kit that was last chosen for new runs. */
  kit: KitId = DEFAULT_KIT;
  #kept: string;

  constructor(
    readonly home: Home,
    readonly report: (problem: string) => void,
  ) {
    const { stored, fault } = read(home.progress);
    if (fault) report(fault.message);
    this.#takeIn(stored);
    this.kit = KIT_IDS.find((id) => id === stored.kit) ?? DEFAULT_KIT;
    this.#kept = this.#text({});
  }

  hasKit(kit: KitId): boolean {
    return !KITS[kit].feat || this.unlocked.has(`kit:${kit}`);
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
    return `${JSON.stringify({ ...others, format: PROGRESS_FORMAT, kit: this.kit, ...lists }, null, 2)}\n`;
  }
}
