// The one adapter over blessed and neo-blessed. It turns a canvas into the escape codes for what
// has changed. Blessed is given streams of our own, so it never touches the real terminal.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { PassThrough } from 'node:stream';
import type { Canvas, Scrolling } from '../ui/canvas.ts';
import type { Appearance } from './appearance.ts';
import { Changes } from './changes.ts';

export type Backend = 'neo-blessed' | 'blessed';

type Line = [attributes: number, text: string][] & { dirty: boolean };

/** The few parts of blessed that we use. */
interface Screen {
  program: { cols: number; rows: number; useBuffer: boolean; flush(): void };
  tput: {
    brokenACS: boolean;
    cup(row: number, column: number): string;
    cuf(count: number): string;
    dch(count: number): string;
    ich(count: number): string;
  };
  /** The cells to draw, and those that it drew last. */
  lines: Line[];
  olines: Line[];
  /** Codes that go out ahead of the next frame. */
  _buf: string;
  insertLine(count: number, at: number, top: number, bottom: number): void;
  deleteLine(count: number, at: number, top: number, bottom: number): void;
  render(): void;
  realloc(): void;
}

/** All that drawing needs of terminfo. Blessed compiles each one that it is given as it starts. */
const CAPABILITIES = [
  'clear_screen',
  'cursor_address',
  'parm_right_cursor',
  'save_cursor',
  'restore_cursor',
  'change_scroll_region',
  'insert_line',
  'delete_line',
  'parm_insert_line',
  'parm_delete_line',
  'parm_ich',
  'parm_dch',
];
const [HIDE_CURSOR, SHOW_CURSOR] = ['\x1b[?25l', '\x1b[?25h'];
/** Blessed goes to the start of each row that it paints, and then at once to its first changed cell. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are escape codes.
const ROW_START = /\x1b\[\d+;1H(?=\x1b\[\d+;\d+H)/g;
const require = createRequire(import.meta.url);

function createScreen(backend: Backend, write: (text: string) => void): Screen {
  const [Tput, Program, BlessedScreen] = ['tput', 'program', 'widgets/screen'].map((part) =>
    require(`${backend}/lib/${part}`),
  );
  // Both misread modern terminfo, so they get the xterm entry that they ship with.
  const terminfo = require.resolve(`${backend}/usr/xterm-256color`);
  Tput.prototype.readTerminfo = function read(this: {
    parseTerminfo(data: Buffer, file: string): { strings: Record<string, string> };
  }): unknown {
    const entry = this.parseTerminfo(readFileSync(terminfo), terminfo);
    const strings = Object.fromEntries(CAPABILITIES.map((name) => [name, entry.strings[name]]));
    return { ...entry, strings };
  };
  // Unbound, they are in no global list, so a display that is dropped is freed. Nor do they set
  // handlers, which would exit on a signal without saving, and restore only half the terminal.
  BlessedScreen.bind = () => {};
  Program.bind = () => {};
  // Under tmux they would spawn it to ask its version.
  const { TMUX } = process.env;
  delete process.env.TMUX;
  const output = Object.assign(new PassThrough(), { write, columns: 1, rows: 1, isTTY: true });
  const program = new Program({
    input: new PassThrough(),
    output,
    terminal: 'xterm-256color',
    tput: false,
    forceUnicode: true,
  });
  if (TMUX !== undefined) process.env.TMUX = TMUX;

  // The terminal is set up elsewhere, and on Windows their own setting up would spawn `cls`.
  BlessedScreen.prototype.enter = BlessedScreen.prototype.alloc;
  const screen: Screen = new BlessedScreen({ program });
  screen.tput.brokenACS = true;
  // A frame has hundreds of these, and those that it compiles from terminfo are slow.
  screen.tput.cup = (row, column) => `\x1b[${row + 1};${column + 1}H`;
  screen.tput.cuf = (count) => `\x1b[${count}C`;
  screen.program.flush();
  // Its buffer queues a callback for each frame, and those pile up while a cast is written.
  screen.program.useBuffer = false;
  return screen;
}

export class Display {
  readonly #screen: Screen;
  #output = '';
  /** The cells of blessed's that this frame has written to. */
  readonly #written: Line[number][] = [];
  #changes: Changes | null = null;
  #scrolling: Scrolling | null = null;
  /** The codes that last put the cursor on show. Empty while it is hidden. */
  #cursor = '';

  constructor(backend: Backend) {
    this.#screen = createScreen(backend, (text) => {
      this.#output += text;
    });
  }

  /** Whether the last frame gave up shades to keep to its budget. Another frame will restore them. */
  get isRough(): boolean {
    return this.#changes?.isRough ?? false;
  }

  /** Makes the next frame a whole one, as after a suspend. */
  forget(): void {
    this.#changes = null;
  }

  /** The codes that bring the screen up to date, in about `budget` bytes. Empty if nothing has changed. */
  render(canvas: Canvas, appearance: Appearance, budget = Number.POSITIVE_INFINITY): string {
    const screen = this.#screen;
    this.#output = '';
    if (!this.#changes?.suits(canvas, appearance)) {
      this.#changes = new Changes(canvas.width, canvas.height, appearance);
      this.#scrolling = null;
      screen.program.cols = canvas.width;
      screen.program.rows = canvas.height;
      screen.realloc();
    }
    // The oldest terminals cannot insert cells, and a frame with few colours is small anyway.
    if (appearance.colours === 'true' || appearance.colours === 256)
      this.#scroll(canvas, this.#changes);
    this.#changes.find(canvas, budget, this.#setCell);
    if (this.#written.length > 0) screen.render();
    // Blessed need not keep the text, since `Changes` knows what is shown. Kept, it would slow the collector.
    for (let cell = this.#written.pop(); cell; cell = this.#written.pop()) cell[1] = ' ';
    return this.#withCursor(this.#output.replace(ROW_START, ''), canvas);
  }

  /** It is hidden while cells are painted, or it would be seen to dart about. */
  #withCursor(codes: string, { cursor }: Canvas): string {
    const before = this.#cursor;
    this.#cursor = cursor ? this.#screen.tput.cup(cursor.row, cursor.column) + SHOW_CURSOR : '';
    if (codes === '' && this.#cursor === before) return '';
    return (before && HIDE_CURSOR) + codes + this.#cursor;
  }

  /**
   * Blessed's attributes have nine bits for a colour, and it spells both colours at each change of
   * either. So they stay at their default, and a cell's text carries its own colour code.
   */
  readonly #setCell = (column: number, row: number, text: string): void => {
    const line = this.#screen.lines[row] as Line;
    const cell = line[column] as Line[number];
    const drawn = (this.#screen.olines[row] as Line)[column] as Line[number];
    cell[1] = text;
    drawn[1] = '';
    line.dirty = true;
    this.#written.push(cell, drawn);
  };

  /** Has the terminal move what it already shows, so that only the new edge needs painting. */
  #scroll({ scrolling, width }: Canvas, changes: Changes): void {
    const screen = this.#screen;
    const before = this.#scrolling;
    this.#scrolling = scrolling;
    if (!scrolling || before?.top !== scrolling.top || before.height !== scrolling.height) return;
    const { top, height } = scrolling;
    const right = scrolling.column - before.column;
    const down = scrolling.row - before.row;
    if (Math.abs(right) > width / 2 || Math.abs(down) > height / 2) return;
    if (down > 0) screen.deleteLine(down, top, top, top + height - 1);
    if (down < 0) screen.insertLine(-down, top, top, top + height - 1);
    if (down !== 0) changes.moveRows(top, height, down);
    if (right === 0) return;
    const { tput } = screen;
    for (let row = top; row < top + height; row++) {
      if (!changes.slideRow(row, right)) continue;
      // A cast may be played in a wider window, where what is pushed past our edge would stay.
      if (right < 0) screen._buf += tput.cup(row, width + right) + tput.dch(-right);
      screen._buf += tput.cup(row, 0) + (right > 0 ? tput.dch(right) : tput.ich(-right));
    }
  }
}
