// What is known of the player's keyboard, mouse and gamepad, whichever screen is showing.
import { Repeats, type RepeatTiming } from './repeats.ts';
import { type Key, type Pads, type Pointer, padButtonOf, type Report } from './reports.ts';

/** In milliseconds. A smaller change than this in what has been learnt is not worth a write. */
const WORTH_KEEPING = 15;

export class Devices {
  hasKeyUp = false;
  /** Null until the mouse has been heard from. */
  pointer: Pointer | null = null;
  /** Whether the pointer has moved since the last key. */
  isPointing = false;
  hasClicked = false;
  hasFocus = true;
  /** Null at a seat that has no gamepads to hear. */
  pads: Pads | null = null;
  /** Whether a gamepad has been plugged in or pressed since the last key or click. */
  usesPad = false;
  /** Where the stick that aims points, or last did. */
  readonly stick = { angle: 0, isTilted: false };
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
    if (report.type === 'focus') this.hasFocus = report.gained;
    if (report.type === 'pads') {
      const { length } = report.plugged;
      this.usesPad = length > (this.usesPad ? 0 : (this.pads?.plugged.length ?? 0));
      this.pads = report;
    }
    if (report.type === 'stick') {
      this.stick.isTilted = report.angle !== null;
      this.stick.angle = report.angle ?? this.stick.angle;
    }
    if (report.type === 'mouse') {
      this.pointer = { column: report.column, row: report.row };
      this.isPointing = true;
      this.hasClicked ||= report.phase === 'press';
      this.usesPad &&= report.phase !== 'press';
    }
    if (report.type !== 'key') return;
    const isPad = padButtonOf(report.name) !== null;
    this.hasKeyUp ||= !isPad && report.phase !== 'press';
    if (report.phase === 'release') return;
    this.isPointing = false;
    this.usesPad = isPad;
    if (isPad) return;
    // A multiplexer may tell of the focus going, and not of its coming back.
    this.hasFocus = true;
    this.#last = { key: report, at: now };
    if (this.repeats.note(report.name, now) && !this.hasKeyUp) this.#keepTiming();
  }

  /** Ask before `note`. */
  losesPad(report: Report): boolean {
    return report.type === 'pads' && report.plugged.length < (this.pads?.plugged.length ?? 0);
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
