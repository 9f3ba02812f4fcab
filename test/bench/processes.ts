// Runs the built game as a user does: to its end, or in a pseudo-terminal.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as pty from '@lydell/node-pty';
import { inProject, ms, percentile, rounded, under } from './measure.ts';

export const VITIUM = inProject('bin/vitium.js');
export const BARE_NODE = ['-e', '0'];
export const PROBED = ['--require', inProject('test/bench/probe.cjs')];

const scratch = mkdtempSync(join(tmpdir(), 'vitium-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export function scratchFile(name, text) {
  writeFileSync(join(scratch, name), text);
  return join(scratch, name);
}

function newEnvironment() {
  const home = mkdtempSync(join(scratch, 'home-'));
  const { NO_COLOR: _, ...inherited } = process.env;
  const terminal = { TERM: 'xterm-256color', COLORTERM: 'truecolor', LC_ALL: 'C.UTF-8' };
  return { ...inherited, ...terminal, VITIUM_HOME: home, VITIUM_PROBE: `${home}.probe` };
}

/** Runs Node to its end. Gives the time by the clock, its output and, if it was probed, what it used. */
export function runNode(words) {
  const env = newEnvironment();
  const began = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, words, {
    env,
    maxBuffer: 2 ** 28,
  });
  const elapsed = performance.now() - began;
  if (status !== 0) throw new Error(`node ${words.join(' ')} failed:\n${stderr}`);
  const used = existsSync(env.VITIUM_PROBE) ? JSON.parse(readFileSync(env.VITIUM_PROBE)) : {};
  return { elapsed, output: String(stdout), ...used };
}

/** The line for the frames of a probed process. */
export const longestFrame = (how, including, frames) =>
  under(
    `${how}: longest frame, ${including} included`,
    ms,
    Math.max(...frames),
    16,
    `99% within ${ms(percentile(frames, 99))}; ${frames.filter((frame) => frame >= 16).length} of ${rounded(frames.length)} over`,
  );

/** Node in a pseudo-terminal that acknowledges each frame at once, as a local terminal does. */
export class Terminal {
  bytes = 0;
  frames = 0;
  lastOutputAt = 0;
  /** All that came up to the end of the frame that was last waited for. */
  seen = '';
  #env = newEnvironment();
  #child;
  #afterLag;
  #waiter = null;
  #unread = '';

  /** `lag` is the round trip, in milliseconds, of a link between the program and its terminal. */
  constructor(words, cols = 80, rows = 24, env = {}, { program = process.execPath, lag = 0 } = {}) {
    this.#afterLag = (act) => (lag ? void setTimeout(act, lag / 2) : act());
    this.startedAt = performance.now();
    this.#child = pty.spawn(program, words, { cols, rows, env: { ...this.#env, ...env } });
    this.pid = this.#child.pid;
    this.exited = new Promise((resolve) => this.#child.onExit(() => resolve(performance.now())));
    const hear = (text) => {
      this.lastOutputAt = performance.now();
      this.bytes += Buffer.byteLength(text);
      this.#waiter?.(text);
      // A question may be split between two reads.
      const parts = (this.#unread + text).split('\x1b[5n');
      this.#unread = parts.pop().slice(-3);
      this.frames += parts.length;
      for (const _ of parts) this.type('\x1b[0n');
    };
    this.#child.onData((text) => this.#afterLag(() => hear(text)));
  }

  type(keys) {
    this.#afterLag(() => this.#child.write(keys));
  }

  /** Resolves to the time at which a frame that holds `wanted` has arrived whole. */
  frame(wanted = '') {
    const arrived = new Promise((resolve) => {
      let output = '';
      this.#waiter = (text) => {
        output += text;
        if (!output.includes(wanted) || !output.includes('\x1b[?2026l', output.indexOf(wanted)))
          return;
        this.#waiter = null;
        this.seen = output;
        resolve(this.lastOutputAt);
      };
    });
    const gone = Promise.race([this.exited, sleep(60_000, null, { ref: false })]).then(() => {
      throw new Error(`no frame with "${wanted}" came`);
    });
    return Promise.race([arrived, gone]);
  }

  /** What a probed process has used so far, and its frames since the last call. */
  async usage() {
    const file = this.#env.VITIUM_PROBE;
    rmSync(file, { force: true });
    process.kill(this.#child.pid, 'SIGURG');
    while (!existsSync(file)) await sleep(5);
    return { ...JSON.parse(readFileSync(file)), bytes: this.bytes };
  }

  /** What a probed process uses while `work` goes on. */
  async during(work) {
    const before = await this.usage();
    await work();
    const { at, cpu, bytes, frames, peak } = await this.usage();
    const elapsed = at - before.at;
    const core = (100 * (cpu - before.cpu)) / elapsed;
    return { core, bytesASecond: (1000 * (bytes - before.bytes)) / elapsed, frames, peak };
  }

  async quit() {
    this.type('\x03');
    await this.exited;
  }
}
