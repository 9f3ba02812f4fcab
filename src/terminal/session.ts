// Joins the app to this process's terminal and its user's files, and sees that every way out saves and restores.

import { closeSync, writeSync } from 'node:fs';
import { constants } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../core/input-error.ts';
import type { Settings } from '../profile/settings.ts';
import { FileStore } from '../storage/file-store.ts';
import { findHome } from '../storage/home.ts';
import type { App } from '../ui/app/app.ts';
import { createApp } from '../ui/app/routes.ts';
import { invitationScreen } from '../ui/hosting/invitation.ts';
import type { Report } from '../ui/input/reports.ts';
import { passesSequences } from '../ui/input/win32.ts';
import { printable } from '../ui/text/wording.ts';
import { detectAppearance } from './appearance.ts';
import { Cast } from './cast.ts';
import type { Backend } from './display.ts';
import { Gamepad } from './gamepad.ts';
import type { Endpoint } from './hosting/addresses.ts';
import { Reception } from './hosting/reception.ts';
import { Loop } from './loop.ts';
import { chordOf, Seat } from './seat.ts';
import { ENDING_SIGNALS } from './signals.ts';
import { ChildSpeaker } from './speaker.ts';
import { LEAVE, type Streams } from './tty.ts';

export interface SessionOptions {
  backend: Backend;
  /** From flags. They are not stored. */
  overrides: Partial<Settings>;
  cast?: string;
  /** Where to listen for guests from the start. */
  host?: Endpoint;
}

const CRASHED = 70;
/** In milliseconds. */
const SIGNAL_WAIT = 20;

export function requireTerminal(): void {
  const refuse = (cause: string): never => {
    throw new InputError(
      `playing needs a terminal, and ${cause}; use --headless to run without one`,
    );
  };
  if (process.env.TERM === 'dumb') refuse('TERM is "dumb"');
  if (!process.stdin.isTTY) refuse('standard input is not one');
  if (!process.stdout.isTTY) refuse('standard output is not one');
}

const ownStreams = (): Streams => ({
  input: process.stdin,
  output: process.stdout,
  passesSequences: passesSequences(process.platform, process.versions.node),
  setRaw(isRaw) {
    process.stdin.setRawMode(isRaw);
    // Node makes writes to a terminal block, which on a slow link would stop the game.
    const { _handle } = process.stdout as { _handle?: { setBlocking(blocks: boolean): void } };
    _handle?.setBlocking(!isRaw);
  },
});

/** Runs until the player leaves. `begin` shows the first screen. The cast is left open. */
export async function runSession(
  options: SessionOptions,
  begin: (app: App) => Promise<void> | void,
): Promise<{ app: App; status: number; cast: Cast | null }> {
  let wake = (): void => {};
  const store = await FileStore.open(findHome(), () => wake());

  let state: 'running' | 'suspended' | 'over' = 'running';
  let end: (status: number, crash?: unknown) => void = () => {};
  const ended = new Promise<{ status: number; crash?: unknown }>((resolve) => {
    end = (status, crash) => {
      state = 'over';
      loop.stop();
      resolve({ status, crash });
    };
  });
  const loop = new Loop({
    isLive: () => app.isLive || reception.isLive,
    speed: () => app.timed?.speed ?? 1,
    tick(now) {
      if (app.isLive) app.timed?.tick?.(now);
      reception.tick(now);
    },
    draw() {
      reception.company.arrange();
      // The terminal's replies can wake the loop before there is a screen.
      if (app.top && !app.holdsFrames) seat.show((canvas) => app.draw(canvas));
      reception.draw();
    },
    workAhead: () => app.base?.workAhead?.() ?? false,
  });
  wake = () => loop.wake();
  const speaker = new ChildSpeaker(wake);
  const app: App = createApp(store, options.overrides, {
    speaker,
    wake,
    quit: () => end(0),
    now: () => performance.now(),
    after(ms, act) {
      const timer = setTimeout(act, ms).unref();
      return () => clearTimeout(timer);
    },
  });
  const reception = new Reception(app, store.home.hostKey, options.backend);
  app.hosting = reception;
  if (options.host) await reception.invite(options.host.address, options.host.port);
  const detected = detectAppearance(process.env, process.platform === 'win32');
  const seat: Seat = new Seat(ownStreams(), options.backend, detected, {
    settings: app.settings,
    onReport,
    wake,
    onClosed: () => end(128 + constants.signals.SIGHUP),
    onFrame(codes, canvas) {
      cast?.add(performance.now() / 1000, codes, canvas);
      gamepad.start();
    },
  });
  const gamepad = new Gamepad(app, onReport);
  const { tty } = seat;
  const cast =
    options.cast === undefined ? null : new Cast(options.cast, tty.size.width, tty.size.height);

  function onReport(report: Report): void {
    if (state === 'over') return;
    const chord = chordOf(report);
    if (chord === 'c' || chord === 'd') end(0);
    // The whole group is stopped, or under `npm start` the shell would not get its prompt back.
    else if (chord === 'z' && process.platform !== 'win32') void suspend(0);
    else app.receive(report, performance.now());
  }

  const onStopSignal = (): void => void suspend(process.pid);
  async function suspend(target: number): Promise<void> {
    if (state !== 'running') return;
    state = 'suspended';
    app.timed?.interrupt?.();
    await Promise.all([tty.leave(), store.settled()]);
    if (state !== 'suspended') return;
    process.off('SIGTSTP', onStopSignal);
    process.kill(target, 'SIGTSTP');
    process.on('SIGTSTP', onStopSignal);
    // A shell wakes a job to kill it, too. Taking the terminal then would stop it again.
    await sleep(SIGNAL_WAIT);
    if (state !== 'suspended') return;
    state = 'running';
    seat.enter();
    // A stopped job does not hear that the window has changed.
    process.kill(process.pid, 'SIGWINCH');
  }

  for (const signal of ENDING_SIGNALS)
    process.on(signal, () => end(128 + constants.signals[signal]));
  process.on('SIGTSTP', onStopSignal);
  const onCrash = (error: unknown): void => end(CRASHED, error);
  process.on('uncaughtException', onCrash);
  process.on('exit', () => {
    // Node would try to reset a terminal that has gone, and abort.
    if (tty.state === 'closed') for (const descriptor of [0, 1, 2]) closeSync(descriptor);
    // The last resort, for an exit that nothing else saw coming.
    else if (tty.state === 'entered') writeSync(1, LEAVE);
  });
  seat.enter();
  await (async () => begin(app))().catch(onCrash);
  if (options.host) showInvitation(app, reception);

  const { status, crash } = await ended;
  speaker.turn(false);
  const run = app.base?.run;
  const crashFile = crash && run ? await store.keepCrash(run) : null;
  try {
    app.base?.leave?.();
  } finally {
    await Promise.all([tty.leave(), store.retry(), reception.end()]);
    await store.settled();
    process.off('uncaughtException', onCrash);
  }
  for (const problem of store.problems) console.error(`vitium: ${printable(problem)}`);
  if (crash) console.error(crashReport(crash, crashFile));
  if (app.farewell()) console.log(app.farewell());
  return { app, status, cast };
}

/** It makes way when the friend arrives, unless the host is in another window. */
function showInvitation(app: App, reception: Reception): void {
  const screen = invitationScreen(app, reception);
  app.open(screen);
  reception.company.onSeated = () => app.top === screen && app.devices.hasFocus && app.close();
}

function crashReport(crash: unknown, file: string | null): string {
  const lines = [
    'Vitium crashed. This is a bug in the game.',
    crash instanceof Error ? crash.stack : String(crash),
  ];
  if (file) lines.push(`This recording plays up to the crash: ${file}`);
  return lines.join('\n');
}
