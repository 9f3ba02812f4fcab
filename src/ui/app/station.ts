// One person's stack of screens, with their settings and devices. It is all that a guest has: it
// knows nothing of the terminal, and leads to no file.

import { SHORT_CUTS } from '../../profile/bindings.ts';
import type { Progress } from '../../profile/progress.ts';
import type { Settings } from '../../profile/settings.ts';
import type { Run } from '../../replay/run.ts';
import { Soundtrack, type Speaker } from '../../sound/soundtrack.ts';
import type { Canvas } from '../canvas.ts';
import { Devices } from '../input/devices.ts';
import { HeldKey } from '../input/held-key.ts';
import { asBound, keyInLine } from '../input/keys.ts';
import {
  isClick,
  type Key,
  keyOf,
  type Mouse,
  type Pointer,
  type Report,
  wheelStep,
} from '../input/reports.ts';
import { Ink } from '../palette.ts';
import type { Keeper } from './store.ts';

export interface Screen {
  draw(canvas: Canvas): void;
  onKey(key: Key, now: number): void;
  /** Without this, the wheel is Up and Down, and a click on the last lines presses the key that they name. */
  onMouse?(mouse: Mouse, now: number): void;
  /** Shift has gone down by itself. */
  onShift?(now: number): void;
  /** Whether a panel hides this cell. One that does not say hides them all. */
  covers?(pointer: Pointer): boolean;
  /** Says what is drawn at the pointer, while a panel has stopped it. */
  describe?(canvas: Canvas, pointer: Pointer): void;
  /** Only a prompt takes pasted text. */
  onPaste?(text: string): void;
  /** Time passes only for the screen on top, and only while it is live. */
  isLive?(): boolean;
  /** Whether its time goes on under a panel, as when two play. */
  readonly runsUnderPanels?: boolean;
  /** Whether it stops time for everyone, for as long as it is open. */
  readonly pauses?: boolean;
  tick?(now: number): void;
  /** Does a little of any work that can wait. False if there is none. */
  workAhead?(): boolean;
  /** The player cannot see, has stopped the program, or has only looked away. */
  interrupt?(isGlance?: boolean): void;
  /** It is about to be replaced, or the program is ending. */
  leave?(): void;
  /** The run that it shows. */
  readonly run?: Run;
  readonly speed?: number;
}

export interface Host {
  /** Something changed outside a key press or a tick. */
  wake(): void;
  quit(): void;
  /** In milliseconds. */
  now(): number;
  /** Gives a function that calls it off. */
  after(ms: number, act: () => void): () => void;
  /** A guest has none, since it is in the host's room. */
  readonly speaker?: Speaker;
}

export const SMALLEST = { width: 60, height: 18 } as const;

/** In milliseconds. A click as soon as this is the one that gave the window its focus. */
const FOCUS_CLICK = 100;
const KEY_LINES = 3;

export class Station {
  readonly progress: Progress;
  readonly devices: Devices;
  readonly sound: Soundtrack;
  readonly latestKey = new HeldKey();
  /** Those that Help and the menu of keys list. */
  readonly shortCuts = SHORT_CUTS;
  #screens: Screen[] = [];
  #canvas: Canvas | null = null;
  #focusedAt = Number.NEGATIVE_INFINITY;
  #tooSmall = false;

  /** `settings` is the stored ones with any flags on top. */
  constructor(
    readonly store: Keeper,
    readonly settings: Settings,
    readonly host: Host,
  ) {
    this.progress = store.progress;
    this.sound = new Soundtrack(settings, host.speaker);
    this.devices = new Devices(store.repeatTiming, (timing) => store.keepRepeatTiming(timing));
  }

  get base(): Screen | undefined {
    return this.#screens[0];
  }

  get top(): Screen | undefined {
    return this.#screens.at(-1);
  }

  get isLive(): boolean {
    return !this.#tooSmall && (this.timed?.isLive?.() ?? false);
  }

  /** The screen for which time passes. */
  get timed(): Screen | undefined {
    return this.base?.runsUnderPanels ? this.base : this.top;
  }

  get isPaused(): boolean {
    return this.#screens.some(({ pauses }) => pauses);
  }

  get isTooSmall(): boolean {
    return this.#tooSmall;
  }

  /** Replaces every screen. */
  show(screen: Screen): void {
    this.base?.leave?.();
    this.#screens = [screen];
    this.host.wake();
  }

  /** Puts a panel over the current screen. */
  open(panel: Screen): void {
    this.#screens.push(panel);
    this.sound.play('menuOpen');
    this.host.wake();
  }

  close(): void {
    if (this.#screens.length <= 1) return;
    this.#screens.pop();
    this.sound.play('menuClose');
  }

  closePanels(): void {
    this.#screens.splice(1);
  }

  change(changes: Partial<Settings>): void {
    Object.assign(this.settings, changes);
    this.store.keepSettings(changes);
    this.sound.obeySettings();
    this.sound.play('menuChange');
  }

  receive(report: Report, now: number): void {
    if (report.type === 'mouse' && !this.settings.mouse) return;
    const screen = this.#tooSmall ? undefined : this.top;
    if (report.type === 'key') {
      const isShift = report.name === 'shift';
      if (isShift ? report.phase === 'press' : this.devices.revealsShift(report, now))
        screen?.onShift?.(now);
      if (isShift) return;
      this.latestKey.note(report, now);
    }
    if (this.devices.losesPad(report)) this.timed?.interrupt?.();
    this.devices.note(report, now);
    if (report.type === 'focus' && report.gained) this.#focusedAt = now;
    if (report.type === 'focus' && !report.gained) this.top?.interrupt?.(true);
    if (report.type === 'key') screen?.onKey(asBound(this.settings.keys, report), now);
    if (report.type === 'mouse' && screen) this.#point(screen, report, now);
    if (report.type === 'paste') screen?.onPaste?.(report.text);
  }

  #point(screen: Screen, mouse: Mouse, now: number): void {
    if (isClick(mouse) && now - this.#focusedAt < FOCUS_CLICK) return;
    if (isClick(mouse)) this.latestKey.isHeld = false;
    const step = wheelStep(mouse);
    if (screen.onMouse) screen.onMouse(mouse, now);
    else if (step !== 0) screen.onKey(keyOf(step > 0 ? 'down' : 'up'), now);
    else if (isClick(mouse) && this.#canvas && mouse.row >= this.#canvas.height - KEY_LINES) {
      const key = keyInLine(this.#canvas.toText().split('\n')[mouse.row] ?? '', mouse.column);
      if (key) screen.onKey(key, now);
    }
  }

  draw(canvas: Canvas): void {
    this.#canvas = canvas;
    canvas.cursor = null;
    this.#tooSmall = canvas.width < SMALLEST.width || canvas.height < SMALLEST.height;
    if (!this.#tooSmall) {
      this.base?.draw(canvas);
      if (this.top !== this.base) {
        canvas.cursor = null;
        this.top?.draw(canvas);
      }
      const { pointer, isPointing } = this.devices;
      if (pointer && isPointing && this.top?.covers?.(pointer) === false)
        this.base?.describe?.(canvas, pointer);
      return;
    }
    this.timed?.interrupt?.();
    canvas.clearRows(0, canvas.height, Ink.black);
    const notice = ['Too small.', 'Paused.', `Needs ${SMALLEST.width}x${SMALLEST.height}.`];
    for (const [index, line] of notice.entries())
      canvas.centred(Math.max(0, (canvas.height >> 1) - 1) + index, line, Ink.text);
  }
}
