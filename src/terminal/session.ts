// Joins the app to the real terminal, and sees that every way out saves and restores.

import { constants } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../core/input-error.ts';
import type { Settings } from '../profile/settings.ts';
import { workAhead } from '../run/levels.ts';
import { findHome } from '../storage/home.ts';
import { SettingsFile } from '../storage/settings-file.ts';
import type { App } from '../ui/app/app.ts';
import { createApp } from '../ui/app/routes.ts';
import { Canvas } from '../ui/canvas.ts';
import type { Report } from '../ui/input/decoder.ts';
import { printable } from '../ui/text/wording.ts';
import { appearanceOf, detectAppearance } from './appearance.ts';
import { Cast } from './cast.ts';
import { type Backend, Display } from './display.ts';
import { Loop } from './loop.ts';
import { Tty } from './tty.ts';

export interface SessionOptions {
  backend: Backend;
  /** From flags. They are not stored. */
  overrides: Partial<Settings>;
  cast?: string;
}

const CRASHED = 70;
/** In milliseconds. */
const SIGNAL_WAIT = 20;
const REFINE_WAIT = 16;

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

/** Runs until the player leaves. `begin` shows the first screen. The cast is left open. */
export async function runSession(
  options: SessionOptions,
  begin: (app: App) => Promise<void> | void,
): Promise<{ app: App; status: number; cast: Cast | null }> {
  const home = findHome();
  const settingsFile = new SettingsFile(home.settings);
  await settingsFile.load();

  let state: 'running' | 'suspended' | 'over' = 'running';
  let end: (status: number, crash?: unknown) => void = () => {};
  const ended = new Promise<{ status: number; crash?: unknown }>((resolve) => {
    end = (status, crash) => {
      state = 'over';
      loop.stop();
      resolve({ status, crash });
    };
  });
  const display = new Display(options.backend);
  const tty = new Tty({
    onReport,
    onReady: () => frameOwed && loop.wake(),
    onClosed: () => end(128 + constants.signals.SIGHUP),
  });
  const loop = new Loop({
    isLive: () => app.isLive,
    speed: () => app.top?.speed ?? 1,
    tick: (now) => app.top?.tick?.(now),
    draw,
    workAhead: () => {
      const world = app.base?.run?.world;
      return world !== undefined && workAhead(world);
    },
  });
  const host = { wake: () => loop.wake(), quit: () => end(0) };
  const app: App = createApp(home, settingsFile, options.overrides, host);
  const cast =
    options.cast === undefined ? null : new Cast(options.cast, tty.size.width, tty.size.height);
  let canvas = new Canvas(0, 0);
  let frameOwed = false;
  const detected = detectAppearance();

  function draw(): void {
    // The terminal's replies can wake the loop before there is a screen.
    if (!app.top) return;
    tty.reportMouse(app.settings.mouse);
    frameOwed = !tty.isReady || app.holdsFrames;
    if (frameOwed) return;
    const { width, height } = tty.size;
    if (width !== canvas.width || height !== canvas.height) canvas = new Canvas(width, height);
    canvas.isRationed = tty.link.isSlow;
    app.draw(canvas);
    const codes = display.render(canvas, appearanceOf(app.settings, detected), tty.link.budget);
    if (codes) tty.sendFrame(codes);
    // A picture that stands still needs more frames to get the shades that were left out.
    if (display.isRough) setTimeout(() => loop.wake(), REFINE_WAIT).unref();
    cast?.add(performance.now() / 1000, codes, canvas);
  }

  function redraw(): void {
    display.forget();
    loop.wake();
  }

  function onReport(report: Report): void {
    if (state === 'over') return;
    const chord =
      report.type === 'key' && report.ctrl && report.phase === 'press' ? report.name : null;
    if (chord === 'c' || chord === 'd') end(0);
    // The whole group is stopped, or under `npm start` the shell would not get its prompt back.
    else if (chord === 'z' && process.platform !== 'win32') void suspend(0);
    else if (chord === 'l') redraw();
    else if (report.type === 'wideGlyphs') detected.ascii = true;
    else app.receive(report, performance.now());
    loop.wake();
  }

  const onStopSignal = (): void => void suspend(process.pid);
  async function suspend(target: number): Promise<void> {
    if (state !== 'running') return;
    state = 'suspended';
    app.top?.interrupt?.();
    await Promise.all([tty.leave(), app.archive.settled()]);
    if (state !== 'suspended') return;
    process.off('SIGTSTP', onStopSignal);
    process.kill(target, 'SIGTSTP');
    process.on('SIGTSTP', onStopSignal);
    // A shell wakes a job to kill it, too. Taking the terminal then would stop it again.
    await sleep(SIGNAL_WAIT);
    if (state !== 'suspended') return;
    state = 'running';
    tty.enter();
    // A stopped job does not hear that the window has changed.
    process.kill(process.pid, 'SIGWINCH');
    redraw();
  }

  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const)
    process.on(signal, () => end(128 + constants.signals[signal]));
  process.on('SIGTSTP', onStopSignal);
  const onCrash = (error: unknown): void => end(CRASHED, error);
  process.on('uncaughtException', onCrash);
  process.stdout.on('resize', redraw);
  tty.enter(!appearanceOf(app.settings, detected).ascii);
  for (const { message } of settingsFile.faults) app.report(message);
  await app.devices.load();
  await (async () => begin(app))().catch(onCrash);

  const { status, crash } = await ended;
  const run = app.base?.run;
  const crashFile = crash && run ? await app.archive.keepCrash(run) : null;
  try {
    app.base?.leave?.();
  } finally {
    await Promise.all([tty.leave(), app.archive.settled()]);
    process.off('uncaughtException', onCrash);
  }
  for (const problem of app.problems) console.error(`vitium: ${printable(problem)}`);
  if (crash) console.error(crashReport(crash, crashFile));
  if (app.farewell) console.log(app.farewell);
  return { app, status, cast };
}

function crashReport(crash: unknown, file: string | null): string {
  const lines = [
    'Vitium crashed. This is a bug in the game.',
    crash instanceof Error ? crash.stack : String(crash),
  ];
  if (file) lines.push(`This recording plays up to the crash: ${file}`);
  return lines.join('\n');
}
