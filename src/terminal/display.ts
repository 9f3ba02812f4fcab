// The one adapter over blessed and neo-blessed. It turns a canvas into the escape codes for what
// has changed. Blessed is given streams of our own, so it never touches the real terminal.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { PassThrough } from 'node:stream';
import { backgroundOf, type Canvas, FAINT, type Style, style } from '../ui/canvas.ts';
import { asAscii, type ColourDepth, DEFAULT_COLOUR, styleFitter } from '../ui/colour.ts';

export type Backend = 'neo-blessed' | 'blessed';

export interface Appearance {
  colours: ColourDepth;
  ascii: boolean;
}

type Line = [style: number, glyph: string][] & { dirty: boolean };

/** The few parts of blessed that we use. */
interface Screen {
  program: { cols: number; rows: number; useBuffer: boolean; flush(): void };
  tput: { brokenACS: boolean };
  lines: Line[];
  render(): void;
  realloc(): void;
}

const SPACE = 32;
/** All that drawing needs of terminfo. Blessed compiles each one that it is given as it starts. */
const CAPABILITIES = [
  'clear_screen',
  'cursor_address',
  'parm_right_cursor',
  'save_cursor',
  'restore_cursor',
];
const require = createRequire(import.meta.url);

function createScreen(
  backend: Backend,
  write: (text: string) => void,
): { screen: Screen; element: { render(): void } } {
  const [Tput, Program, BlessedScreen, Node] = [
    'tput',
    'program',
    'widgets/screen',
    'widgets/node',
  ].map((part) => require(`${backend}/lib/${part}`));
  // Both misread modern terminfo, so they get the xterm entry that they ship with.
  const terminfo = require.resolve(`${backend}/usr/xterm-256color`);
  Tput.prototype.readTerminfo = function read(this: {
    parseTerminfo(data: Buffer, file: string): { strings: Record<string, string> };
  }): unknown {
    const entry = this.parseTerminfo(readFileSync(terminfo), terminfo);
    const strings = Object.fromEntries(CAPABILITIES.map((name) => [name, entry.strings[name]]));
    return { ...entry, strings };
  };
  // Their own handlers would exit on a signal without saving, and restore only half the terminal.
  BlessedScreen._bound = true;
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

  const screen: Screen = new BlessedScreen({ program });
  screen.tput.brokenACS = true;
  screen.program.flush();
  // Its buffer queues a callback for each frame, and those pile up while a cast is written.
  screen.program.useBuffer = false;
  return { screen, element: new Node({ screen, parent: screen }) };
}

export class Display {
  readonly #screen: Screen;
  #output = '';
  #canvas: Canvas | null = null;
  #shown = { glyphs: new Uint16Array(), styles: new Uint32Array() };
  #appearance: Appearance = { colours: 256, ascii: false };
  #fit: (packed: Style) => Style = styleFitter(256);

  constructor(backend: Backend) {
    const { screen, element } = createScreen(backend, (text) => {
      this.#output += text;
    });
    this.#screen = screen;
    element.render = () => this.#canvas && this.#copyChanges(this.#canvas);
  }

  /** Makes the next frame a whole one, as after a suspend. */
  forget(): void {
    this.#canvas = null;
  }

  /** The codes that bring the screen up to date. Empty if nothing has changed. */
  render(canvas: Canvas, appearance: Appearance): string {
    const { program } = this.#screen;
    this.#output = '';
    const restyled =
      appearance.colours !== this.#appearance.colours ||
      appearance.ascii !== this.#appearance.ascii;
    if (
      !this.#canvas ||
      restyled ||
      canvas.width !== program.cols ||
      canvas.height !== program.rows
    ) {
      this.#appearance = appearance;
      this.#fit = styleFitter(appearance.colours);
      this.#shown = {
        glyphs: new Uint16Array(canvas.glyphs.length),
        styles: new Uint32Array(canvas.glyphs.length),
      };
      program.cols = canvas.width;
      program.rows = canvas.height;
      this.#screen.realloc();
    }
    this.#canvas = canvas;
    this.#screen.render();
    return this.#output;
  }

  /** Writes straight into blessed's own cells, which is many times quicker than `setContent`. */
  #copyChanges({ width, height, glyphs, styles }: Canvas): void {
    const shown = this.#shown;
    const hidden = this.#appearance.colours === 0 ? FAINT : 0;
    for (let row = 0, at = 0; row < height; row++) {
      const line = this.#screen.lines[row] as Line;
      for (let column = 0; column < width; column++, at++) {
        const packed = styles[at] as number;
        const code = packed & hidden ? SPACE : (glyphs[at] as number);
        if (code === shown.glyphs[at] && packed === shown.styles[at]) continue;
        shown.glyphs[at] = code;
        shown.styles[at] = packed;
        const cell = line[column] as Line[number];
        const glyph = String.fromCharCode(code);
        // A blank needs no foreground, and leaving it out saves bytes.
        cell[0] =
          code === SPACE
            ? style(DEFAULT_COLOUR, backgroundOf(this.#fit(packed)))
            : this.#fit(packed);
        cell[1] = code > 126 && this.#appearance.ascii ? asAscii(glyph) : glyph;
        line.dirty = true;
      }
    }
  }
}
