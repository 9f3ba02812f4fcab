// The README's picture: a slide show of the bot playing, as an SVG, drawn by the game's own view.
import { createBot } from '../../src/bot/bot.ts';
import { Run } from '../../src/replay/run.ts';
import { Canvas } from '../../src/ui/canvas.ts';
import { BOLD, FILLED, RGB } from '../../src/ui/colour.ts';
import { DEFAULT_BINDINGS } from '../../src/ui/input/keys.ts';
import { View } from '../../src/ui/view.ts';

const [COLUMNS, ROWS, WIDTH, HEIGHT] = [80, 24, 10, 20];
const SECONDS_A_SLIDE = 3;

const bladeHitAt = (depth) => (event, world) =>
  world.depth === depth &&
  event.type === 'hit' &&
  ['sword', 'knife'].includes(event.by) &&
  world.player.grounded;

/** Each slide is taken some ticks after the first event that `follows` accepts. */
const SLIDES = [
  { after: 1, follows: bladeHitAt(2) },
  { after: 1, follows: bladeHitAt(4) },
  { after: 20, follows: (event, world) => world.depth === 7 && event.type === 'windup' },
  {
    after: 36,
    follows: ({ type, boss, pattern }) =>
      type === 'intent' && boss === 'vitium' && pattern === 'pyre',
  },
];

const hex = (colour) => `#${(colour & RGB).toString(16).padStart(6, '0')}`;
const escaped = (text) => text.replace(/[<>&]/g, (glyph) => `&#${glyph.charCodeAt(0)};`);

/** Runs of neighbouring columns that `keyOf` finds alike. */
function runsOf(keyOf) {
  const runs = [];
  for (let column = 0; column < COLUMNS; column++) {
    const key = keyOf(column);
    if (runs.at(-1)?.key === key) runs.at(-1).length++;
    else runs.push({ key, column, length: 1 });
  }
  return runs;
}

function rowMarkup(canvas, row) {
  const papers = runsOf((column) =>
    canvas.foregroundAt(column, row) & FILLED
      ? canvas.foregroundAt(column, row)
      : canvas.backgroundAt(column, row),
  ).map(
    ({ key, column, length }) =>
      `<path d="M${column * WIDTH} 0h${length * WIDTH}v${HEIGHT}h-${length * WIDTH}" fill="${hex(key)}"/>`,
  );
  const inkAt = (column) => {
    const packed = canvas.foregroundAt(column, row);
    return canvas.glyphAt(column, row) === ' '
      ? null
      : `${packed & BOLD ? 'class="b" ' : ''}fill="${hex(packed)}"`;
  };
  const texts = runsOf(inkAt)
    .filter(({ key }) => key)
    .map(({ key, column, length }) => {
      const text = Array.from({ length }, (_, at) => canvas.glyphAt(column + at, row)).join('');
      return `<text x="${column * WIDTH}" y="15" textLength="${length * WIDTH}" ${key}>${escaped(text)}</text>`;
    });
  return [...papers, ...texts].join('');
}

/** The slides of one run, or null if it does not have them all. */
function film(seed) {
  const run = Run.begin({ seed, depth: 1, map: null, level: null }, false);
  const { world } = run;
  const view = new View({ keys: DEFAULT_BINDINGS, hints: false });
  const bot = createBot('expert', seed);
  const play = () => {
    const events = run.play(bot(world));
    view.observe(world, events);
    return events;
  };
  const frames = [];
  for (const { after, follows } of SLIDES) {
    while (!play().some((event) => follows(event, world)))
      if (world.outcome !== 'playing') return null;
    for (let tick = 0; tick < after; tick++) play();
    frames.push(new Canvas(COLUMNS, ROWS));
    view.draw(frames.at(-1), world);
  }
  return frames;
}

/** The frames lie side by side, and slide past a window. Rows that recur are drawn once. */
export function picture() {
  let frames = null;
  for (let seed = 1; !frames; seed++) frames = film(String(seed));
  const ids = new Map();
  const use = (canvas, row) => {
    const markup = rowMarkup(canvas, row);
    if (!ids.has(markup)) ids.set(markup, `r${ids.size.toString(36)}`);
    return `<use href="#${ids.get(markup)}" y="${row * HEIGHT}"/>`;
  };
  const width = COLUMNS * WIDTH;
  const strip = frames.map(
    (canvas, index) =>
      `<g transform="translate(${index * width})">${Array.from({ length: ROWS }, (_, row) => use(canvas, row)).join('')}</g>`,
  );
  const seconds = frames.length * SECONDS_A_SLIDE;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${ROWS * HEIGHT}" width="${width}" shape-rendering="crispEdges">`,
    '<title>The bot plays Vitium</title>',
    `<style>text{font:16px "DejaVu Sans Mono",Menlo,Consolas,monospace}.b{font-weight:bold}#film{animation:play ${seconds}s steps(${frames.length}) infinite}@keyframes play{to{transform:translateX(-${frames.length * width}px)}}@media(prefers-reduced-motion){#film{animation:none}}</style>`,
    `<defs>${[...ids].map(([markup, id]) => `<g id="${id}">${markup}</g>`).join('\n')}</defs>`,
    `<g id="film">${strip.join('\n')}</g></svg>\n`,
  ].join('\n');
}
