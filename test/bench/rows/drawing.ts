// The same canvases go through three ways of drawing, each as far as the text for the terminal.
// They are frames of the tour, drawn beforehand. terminal-kit is given only the changed cells, and
// blessed's setContent colour codes, not tags. CPU time.
import { createRequire } from 'node:module';
import { PassThrough } from 'node:stream';
import { Display } from '../../../src/terminal/display.ts';
import { Canvas } from '../../../src/ui/canvas.ts';
import { BOLD } from '../../../src/ui/colour.ts';
import { fitterFor } from '../../../src/ui/fit.ts';
import { View } from '../../../src/ui/view.ts';
import { botRun, TOUR_TICKS, tour } from '../inputs.ts';
import { apart, cpuTime, faster, ms, peer, rounded } from '../measure.ts';

/** Of each five seconds of the tour, the frames of the third are kept. */
const isKept = (tick) => Math.floor(tick / 60) % 5 === 2;
const LEAST_MS = 1000;

const foregroundOf = (style) => (style >> 8) & 255;
const backgroundOf = (style) => style & 255;

/** The peers have only 256 colours, and are given them ready fitted, packed into one number a cell. */
function withStyles(canvas, fit) {
  const cell = {};
  const styles = canvas.foregrounds.map((ink, at) => {
    fit(canvas.glyphs[at], ink, canvas.backgrounds[at], cell);
    return (cell.foreground & BOLD) | ((cell.foreground & 255) << 8) | cell.background;
  });
  return Object.assign(canvas, { styles });
}

function framesOf(width, height) {
  const view = new View();
  const frames = [];
  botRun('1', TOUR_TICKS, tour, (world, events) => {
    view.observe(world, events);
    if (!isKept(world.tick)) return;
    frames.push(new Canvas(width, height));
    view.draw(frames.at(-1), world);
  });
  const fit = fitterFor(256);
  return frames.map((canvas) => withStyles(canvas, fit));
}

function sink(columns, rows, onText) {
  const write = (text) => onText(text) || true;
  return Object.assign(new PassThrough(), { write, columns, rows, isTTY: true });
}

function vitium(_width, _height, onText) {
  const display = new Display('neo-blessed');
  return (canvas) => onText(display.render(canvas, { colours: 256, ascii: false }));
}

/** Each run of cells in one style is handed over as one piece. */
function eachRun({ width, height, glyphs, styles }, onRun) {
  for (let y = 0; y < height; y++) {
    for (let x = 0, end = 0; x < width; x = end) {
      const style = styles[y * width + x];
      let text = '';
      for (; end < width && styles[y * width + end] === style; end++)
        text += String.fromCharCode(glyphs[y * width + end]);
      onRun(x, y, text, style);
    }
  }
}

function terminalKit(width, height, onText) {
  const { createTerminal, ScreenBuffer } = peer('terminal-kit');
  const stdout = sink(width, height, onText);
  const dst = createTerminal({
    stdin: new PassThrough(),
    stdout,
    generic: 'xterm-256color',
    appId: 'xterm-256color',
    isTTY: true,
  });
  const buffer = new ScreenBuffer({ dst, width, height });
  // Attributes as numbers are its quick form.
  const attributes = new Map();
  const attributeOf = (style) => {
    if (!attributes.has(style)) {
      const look = {
        color: foregroundOf(style),
        bgColor: backgroundOf(style),
        bold: style >= BOLD,
      };
      attributes.set(style, ScreenBuffer.object2attr(look));
    }
    return attributes.get(style);
  };
  // It is given only the cells that have changed, as blessed is by the game.
  let last = new Canvas(0, 0);
  return (canvas) => {
    const { glyphs, styles } = canvas;
    for (let at = 0; at < glyphs.length; at++) {
      if (glyphs[at] === last.glyphs[at] && styles[at] === last.styles[at]) continue;
      const place = { x: at % width, y: Math.floor(at / width), attr: attributeOf(styles[at]) };
      buffer.put(place, String.fromCharCode(glyphs[at]));
    }
    last = canvas;
    buffer.draw({ delta: true });
  };
}

function setContent(width, height, onText) {
  const blessed = createRequire(import.meta.url)('blessed');
  const screen = blessed.screen({
    input: new PassThrough(),
    output: sink(width, height, onText),
    terminal: 'xterm',
    forceUnicode: true,
    extended: false,
  });
  screen.tput.colors = 256;
  const box = blessed.box({ parent: screen, width, height, wrap: false });
  // Colour codes in the content are quicker than tags, which it would first turn into codes.
  return (canvas) => {
    let content = '';
    eachRun(canvas, (x, y, text, style) => {
      const code = `0;${style & BOLD ? '1;' : ''}38;5;${foregroundOf(style)};48;5;${backgroundOf(style)}`;
      content += `${x === 0 && y > 0 ? '\n' : ''}\x1b[${code}m${text}`;
    });
    box.setContent(content);
    screen.render();
    screen.program.flush();
  };
}

const WAYS = { Vitium: vitium, 'terminal-kit': terminalKit, '`setContent`': setContent };

/** CPU milliseconds and bytes a frame, after a pass to warm up. */
export function measure(name, width, height) {
  const frames = framesOf(width, height);
  let bytes = 0;
  const draw = WAYS[name](width, height, (text) => {
    bytes += Buffer.byteLength(text);
  });
  const warmUntil = performance.now() + LEAST_MS;
  for (let at = 0; performance.now() < warmUntil; at++) draw(frames[at % frames.length]);
  bytes = 0;
  let [spent, drawn] = [0, 0];
  for (; spent < LEAST_MS; drawn += frames.length) spent += cpuTime(() => frames.forEach(draw));
  return { name, cost: spent / drawn, bytes: bytes / drawn };
}

export default function drawing() {
  return [
    [80, 24],
    [200, 60],
  ].flatMap((size) => {
    const results = Object.keys(WAYS).map((name) => apart('drawing', 'measure', name, ...size));
    const [ours, kit, content] = results;
    const against = ({ name, cost }, least) =>
      faster(`Drawing a frame, ${size.join('x')}`, ms, ours.cost, name, cost, least);
    const cells = results.map(({ name, bytes }) => [name, rounded(bytes)]);
    return [
      against(kit, 2),
      against(content, 5),
      { 'Bytes a frame': size.join('x'), ...Object.fromEntries(cells) },
    ];
  });
}
