// The whole app with no terminal: keys go in through the real decoder, and time passes on request.

import { Timeline } from '../../src/replay/timeline.ts';
import { FileStore } from '../../src/storage/file-store.ts';
import { findHome } from '../../src/storage/home.ts';
import { openScript } from '../../src/storage/open-script.ts';
import { createApp } from '../../src/ui/app/routes.ts';
import { Canvas } from '../../src/ui/canvas.ts';
import { Decoder } from '../../src/ui/input/decoder.ts';
import { PAD_AT_REST, Pad } from '../../src/ui/input/pad.ts';
import { startRun } from '../../src/ui/screens/play/start-run.ts';
import { showTitle } from '../../src/ui/screens/title/title.ts';
import { watch } from '../../src/ui/screens/viewer/watch.ts';
import { fileOf, scratch } from './home.ts';
import { startOn } from './replay.ts';
import { until } from './wait.ts';

/** A real app lasts as long as its process. One that was collected would drop its run's lock at random. */
const OPENED = [];

export class Desk {
  hasQuit = false;
  canvas = new Canvas(80, 24);
  /** It keeps all that it is sent. */
  speaker = {
    fault: null,
    isOn: false,
    heard: [],
    turn: (isOn) => Object.assign(this.speaker, { isOn }),
    send: (heard) => this.speaker.heard.push(heard),
  };
  #decoder = new Decoder();
  #pad = new Pad();
  #now = 0;

  /** `root` stands for VITIUM_HOME. */
  static async open(root = scratch(), overrides = {}) {
    const desk = new Desk();
    const home = findHome(root);
    const store = await FileStore.open(home, () => {});
    const app = createApp(store, overrides, {
      speaker: desk.speaker,
      wake() {},
      quit() {
        desk.hasQuit = true;
      },
      now: () => performance.now(),
      after(ms, act) {
        const timer = setTimeout(act, ms).unref();
        return () => clearTimeout(timer);
      },
    });
    OPENED.push(desk);
    return Object.assign(desk, { root, home, app });
  }

  static async playing(start = startOn(), root = undefined, overrides = {}) {
    const desk = await Desk.open(root, overrides);
    startRun(desk.app, start);
    return desk;
  }

  static async atTitle(root) {
    const desk = await Desk.open(root);
    await showTitle(desk.app);
    return desk;
  }

  static async watching(script) {
    const desk = await Desk.open();
    const { replayer, caveats } = await openScript(fileOf('run.txt', script), {
      records: true,
      warn() {},
    });
    watch(desk.app, new Timeline(replayer), caveats, () => {});
    return desk;
  }

  /** Enter on the title. */
  static async resuming(root) {
    return (await Desk.atTitle(root)).open('\r');
  }

  get run() {
    return this.app.base.run;
  }

  get world() {
    return this.run.world;
  }

  get text() {
    this.app.draw(this.canvas);
    return this.canvas.toText();
  }

  /** Each argument is what the terminal sends in one piece. */
  press(...chunks) {
    for (const chunk of chunks) {
      for (const report of [...this.#decoder.feed(chunk), ...this.#decoder.flush()])
        this.app.receive(report, this.#now);
    }
    return this;
  }

  /** A gamepad is plugged in, or with no family, pulled out. */
  plug(family) {
    const plugged = family ? [{ name: 'Test pad', family }] : [];
    this.app.receive({ type: 'pads', plugged, fault: null }, this.#now);
    return this;
  }

  /** The gamepad is now held so, and is otherwise at rest. */
  hold(state = {}) {
    const isFourWay = !this.app.top.run;
    for (const report of this.#pad.read({ ...PAD_AT_REST, ...state }, this.#now, isFourWay))
      this.app.receive(report, this.#now);
    return this;
  }

  /** Presses and lets go of each of these buttons of the gamepad. */
  tap(...buttons) {
    for (const button of buttons) this.hold({ buttons: [button] }).hold();
    return this;
  }

  /** Presses a key that reads files before it brings up another screen. */
  async open(key) {
    const { top } = this.app;
    this.press(key);
    await until(() => this.app.top !== top);
    return this;
  }

  /** Runs lines at the console, and closes it. */
  command(...lines) {
    return this.press('`', ...lines.map((line) => `${line}\r`), '\x1b');
  }

  tick(count = 1) {
    for (let left = count; left > 0; left--, this.#now += 1000 / 60)
      if (this.app.isLive) this.app.timed.tick(this.#now);
    return this;
  }

  /** Ends the app as a session does. */
  async leave() {
    this.app.base.leave?.();
    await this.app.store.settled();
  }
}
