// What is known of the player's keyboard and mouse, whichever screen is showing.
import { Repeats, type RepeatTiming } from './repeats.ts';
import type { Key, Pointer, Report } from './reports.ts';

/** In milliseconds. A smaller change than this in what has been learnt is not worth a write. */
const WORTH_KEEPING = 15;

export class Devices {
  hasKeyUp = false;
  /** Null until the mouse has been heard from. */
  pointer: Pointer | null = null;
  /** Whether the pointer has moved since the last key. */
  isPointing = false;
  hasClicked = false;
  readonly repeats = new Repeats();
  #kept: RepeatTiming;
  #last: { key: Key; at: number } | null = null;

  constructor(
    learnt: RepeatTiming | null,
    readonly keep: (timing: RepeatTiming) => void,
  ) {
    this.repeats.learnt = learnt;
    this.#kept = learnt ?? { delay: 0, interval: 0 };
  }

  note(report: Report, now: number): void {
    if (report.type === 'keyUp') this.hasKeyUp = true;
    if (report.type === 'mouse') {
      this.pointer = { column: report.column, row: report.row };
      this.isPointing = true;
      this.hasClicked ||= report.phase === 'press';
    }
    if (report.type !== 'key') return;
    this.hasKeyUp ||= report.phase !== 'press';
    if (report.phase === 'release') return;
    this.isPointing = false;
    this.#last = { key: report, at: now };
    if (this.repeats.note(report.name, now) && !this.hasKeyUp) this.#keepTiming();
  }

  /** With no key-up, Shift is heard only as a held letter that turns into a capital. Ask before `note`. */
  revealsShift({ name, text }: Key, now: number): boolean {
    const last = this.#last;
    if (this.hasKeyUp || last?.key.name !== name || now - last.at > this.repeats.gap) return false;
    return text !== last.key.text && text === last.key.text.toUpperCase();
  }

  #keepTiming(): void {
    const { delay, interval } = this.repeats.learnt ?? this.#kept;
    const change = Math.abs(delay - this.#kept.delay) + Math.abs(interval - this.#kept.interval);
    if (change < WORTH_KEEPING) return;
    this.#kept = { delay, interval };
    this.keep(this.#kept);
  }
}
