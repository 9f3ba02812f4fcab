// Polls this computer's gamepads for the one who sits at it. The loop sets no timer in a menu, so this has its own.
import { isDeepStrictEqual } from 'node:util';
import type { App } from '../ui/app/app.ts';
import { PAD_AT_REST, Pad } from '../ui/input/pad.ts';
import type { PadFault, PluggedPad, Report } from '../ui/input/reports.ts';
import { openSdl, Sdl } from './sdl.ts';

/** In milliseconds, while there is a pad to hear, and while there is only one to look for. */
const POLL_EVERY = { listening: 8, looking: 250 };

export class Gamepad {
  readonly #pad = new Pad();
  #sdl: Sdl | PadFault | null = null;
  #timer: NodeJS.Timeout | null = null;

  constructor(
    readonly app: App,
    readonly onReport: (report: Report) => void,
  ) {}

  /** Call once there is a picture, since SDL2 takes a moment to load. Later calls do nothing. */
  start(): void {
    this.#timer ??= setTimeout(() => this.#poll(), 0).unref();
  }

  #poll(): void {
    const { app } = this;
    const sdl = this.#followSetting();
    const plugged = sdl?.update() ?? [];
    // SDL2 hears a pad whichever window it is meant for.
    const listens = sdl && plugged.length > 0 && app.devices.hasFocus;
    const state = listens ? sdl.state : PAD_AT_REST;
    const isFourWay = app.top?.run === undefined;
    const reports = [...this.#pad.read(state, app.host.now(), isFourWay), ...this.#news(plugged)];
    for (const report of reports) this.onReport(report);
    if (reports.length > 0) app.host.wake();
    const wait = plugged.length > 0 ? POLL_EVERY.listening : POLL_EVERY.looking;
    this.#timer = setTimeout(() => this.#poll(), wait).unref();
  }

  #followSetting(): Sdl | null {
    if (this.app.settings.gamepad) this.#sdl ??= openSdl();
    else {
      if (this.#sdl instanceof Sdl) this.#sdl.close();
      this.#sdl = null;
    }
    return this.#sdl instanceof Sdl ? this.#sdl : null;
  }

  #news(plugged: PluggedPad[]): Report[] {
    const fault = this.#sdl instanceof Sdl ? null : this.#sdl;
    const pads = { type: 'pads', plugged, fault } as const;
    return isDeepStrictEqual(pads, this.app.devices.pads) ? [] : [pads];
  }
}
