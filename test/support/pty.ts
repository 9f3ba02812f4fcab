// The built game in a real pseudo-terminal, read by a terminal emulator.
//   await inTerminal(['--seed', '1'], {}, async (game) => {
//     await game.waitFor('HP');
//     await game.press('?', 'Help');
//   });
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { spawn } from '@lydell/node-pty';
import xterm from '@xterm/headless';
import * as assert from 'uvu/assert';
import { BIN, environment, vitium } from './cli.ts';
import { fileOf, scratch } from './home.ts';
import { KEY, SCREEN } from './screens.ts';
import { until } from './wait.ts';

export class Pty {
  /** All that the program has written to the terminal. */
  output = '';
  /** Its exit status, or 128 plus the signal that killed it. Null while it runs. */
  status = null;
  #errorFile = fileOf('stderr', '');
  #cursorHidden = false;
  #kittyDepth = 0;
  #sendsRecords = false;
  #isInFrame = false;

  /**
   * With `kitty`, the terminal says that it reports key-up. `command` replaces the game, and
   * `link` carries its output to the screen.
   */
  constructor(args, options = {}) {
    const { cols = 80, rows = 24, home = scratch(), env = {}, kitty = false } = options;
    const { command = [process.execPath, BIN], link = (data, show) => show(data) } = options;
    this.home = home;
    this.terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true, logLevel: 'off' });
    const variables = environment(home, env);
    this.child = spawn('sh', ['-c', 'exec "$@" 2>"$0"', this.#errorFile, ...command, ...args], {
      cols,
      rows,
      name: variables.TERM,
      env: variables,
    });
    this.child.onData((data) => {
      this.output += data;
      link(data, (arrived) => this.terminal.write(arrived));
    });
    this.child.onExit(({ exitCode, signal }) =>
      this.terminal.write('', () => {
        this.status = signal ? 128 + signal : exitCode;
      }),
    );
    this.terminal.onData((reply) => this.send(reply));

    const on = (prefix, final, hear) =>
      this.terminal.parser.registerCsiHandler({ prefix, final }, (parameters) => {
        hear(parameters);
        return false;
      });
    on('>', 'u', () => this.#kittyDepth++);
    on('<', 'u', () => this.#kittyDepth--);
    on('?', 'u', () => kitty && this.send('\x1b[?15u'));
    for (const final of 'hl') {
      on('?', final, (modes) => {
        if (modes.includes(2026)) this.#isInFrame = final === 'h';
        if (modes.includes(9001)) this.#sendsRecords = final === 'h';
        if (modes.includes(25)) this.#cursorHidden = final === 'l';
      });
    }
  }

  /** The screen as text. Blanks at the end of a row are dropped, whether or not they have been drawn yet. */
  get text() {
    const { active } = this.terminal.buffer;
    return Array.from({ length: this.terminal.rows }, (_, row) =>
      active
        .getLine(active.baseY + row)
        .translateToString(true)
        .trimEnd(),
    ).join('\n');
  }

  get cells() {
    const { cols, rows, buffer } = this.terminal;
    return Array.from({ length: cols * rows }, (_, index) =>
      buffer.active.getLine(Math.floor(index / cols)).getCell(index % cols),
    );
  }

  /** Standard error, which is kept off the screen. */
  get errors() {
    return readFileSync(this.#errorFile, 'utf8');
  }

  /** The modes that a shell would not want to find. */
  get modesLeftOn() {
    const { buffer, modes } = this.terminal;
    const all = {
      'alternate screen': buffer.active.type === 'alternate',
      'hidden cursor': this.#cursorHidden,
      'no wrapping': !modes.wraparoundMode,
      'focus reports': modes.sendFocusMode,
      'marked pastes': modes.bracketedPasteMode,
      'mouse reports': modes.mouseTrackingMode !== 'none',
      'Windows key records': this.#sendsRecords,
      'kitty keys': this.#kittyDepth !== 0,
    };
    return Object.keys(all).filter((name) => all[name]);
  }

  send(keys) {
    if (this.status === null) this.child.write(keys);
  }

  /** Waits for a text, a pattern, or a function of the screen's text. Half a frame never counts. */
  waitFor(wanted) {
    const isSeen = () => {
      if (typeof wanted === 'function') return wanted(this.text);
      return typeof wanted === 'string' ? this.text.includes(wanted) : wanted.exec(this.text);
    };
    const describe = () => `${wanted} on this screen:\n${this.text}\n${this.errors}`;
    return until(() => {
      if (this.status === null) return !this.#isInFrame && isSeen();
      return (
        isSeen() || assert.unreachable(`it ended with status ${this.status} before ${describe()}`)
      );
    }, describe);
  }

  press(keys, wanted) {
    this.send(keys);
    return this.waitFor(wanted);
  }

  resize(cols, rows) {
    this.terminal.resize(cols, rows);
    this.child.resize(cols, rows);
  }

  /** Gives the exit status. */
  async exited() {
    await this.waitFor(() => this.status !== null);
    return this.status;
  }

  /** Runs lines at the console, and closes it. */
  async command(...lines) {
    await this.press(KEY.f1, SCREEN.console);
    await this.press(`${lines.join('\r')}\r${KEY.f1}`, (text) => !text.includes(SCREEN.console));
  }

  /** Moves down a menu to the row with this label, and presses Enter. */
  async choose(label, wanted) {
    const selected = () => this.text.match(/│>(.*)│/)?.[1];
    const first = await this.waitFor(selected);
    for (let row = first; !row.includes(label); row = selected()) {
      await this.press(KEY.down, () => selected() !== row);
      assert.is.not(selected(), first, `no row says ${label}`);
    }
    return this.press('\r', wanted);
  }

  /** Ctrl-C. */
  quit() {
    this.send('\x03');
    return this.exited();
  }
}

/** Runs `use` on a game, which is killed afterwards if it still runs. */
export async function inTerminal(args, options, use) {
  const game = new Pty(args, options);
  try {
    return await use(game);
  } finally {
    if (game.status === null) game.child.kill('SIGKILL');
    await game.exited();
  }
}

/** A game in a terminal, and the summary of its `--record` file when replayed with none. */
export async function recorded(args, options, use) {
  const file = join(scratch(), 'run.txt');
  await inTerminal([...args, '--record', file], options, async (game) => {
    await use(game);
    await game.quit();
    assert.is(game.errors, '');
  });
  const { status, err, json } = await vitium(['--headless', '--json', '--events', file]);
  assert.is(status, 0, err);
  return { file, script: readFileSync(file, 'utf8'), summary: json.pop(), events: json };
}
