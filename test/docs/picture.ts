// The README's picture: a slide show of the bot playing, as an SVG, drawn by the game's own view.

import { createBot } from '../../src/bot/bot.ts';
import { fightOf } from '../../src/content/bosses/vitium/turns/state.ts';
import { Run } from '../../src/replay/run.ts';
import { Canvas } from '../../src/ui/canvas.ts';
import { BOLD, distance, FILLED, LIT, RGB } from '../../src/ui/colour.ts';
import { DEFAULT_BINDINGS } from '../../src/ui/input/keys.ts';
import { View } from '../../src/ui/view.ts';

const [WIDTH, HEIGHT] = [1000, 600];
const CELL = { width: 10, height: 20 };
const SECONDS_A_SLIDE = 3;
const LONGEST_SEARCH = 3600;
/** Lit cells this near in colour are drawn as one, which keeps the file small. */
const SLACK = { fill: 3, ink: 12 };

const SEEDS = ['1', '2', '3', '4'];
const SLIDES = [
  { depth: 9, zoom: '2', size: [140, 42], part: 'arena' },
  { depth: 2, zoom: '1', size: [80, 24] },
  { depth: 4, zoom: '2', size: [140, 42] },
  { depth: 7, zoom: '2', size: [140, 42] },
];

const hex = (colour) => `#${(colour & RGB).toString(16).padStart(6, '0')}`;
const escaped = (text) => text.replace(/[<>&]/g, (glyph) => `&#${glyph.charCodeAt(0)};`);

/** Runs of neighbouring columns of about one colour. A column with none is left out. */
function runsOf(width, colourAt, slack) {
  const runs = [];
  for (let column = 0; column < width; column++) {
    const [colour, last] = [colourAt(column), runs.at(-1)];
    if (!colour) continue;
    const isNext = last?.column + last?.length === column;
    const isNear = colour & last?.colour & LIT && distance(colour, last.colour) <= slack;
    if (isNext && (colour === last.colour || isNear)) last.length++;
    else runs.push({ colour, column, length: 1 });
  }
  return runs;
}

function rowMarkup(canvas, row) {
  const inkAt = (column) => canvas.foregroundAt(column, row);
  const fillAt = (column) =>
    inkAt(column) & FILLED ? inkAt(column) : canvas.backgroundAt(column, row);
  const isBlank = (column) => canvas.glyphAt(column, row) === ' ' || inkAt(column) & FILLED;
  const fills = runsOf(canvas.width, fillAt, SLACK.fill).map(
    ({ colour, column, length }) =>
      `<path d="M${column * CELL.width} 0h${length * CELL.width}" stroke="${hex(colour)}"/>`,
  );
  const texts = runsOf(canvas.width, (column) => !isBlank(column) && inkAt(column), SLACK.ink).map(
    ({ colour, column, length }) => {
      const text = Array.from({ length }, (_, at) => canvas.glyphAt(column + at, row)).join('');
      return `<tspan x="${column * CELL.width}"${colour & BOLD ? ' class="b"' : ''} fill="${hex(colour)}">${escaped(text)}</tspan>`;
    },
  );
  return `<g transform="translate(0 ${(row + 0.5) * CELL.height})">${fills.join('')}<text y="5">${texts.join('')}</text></g>`;
}

/** More is better: a screen that is lit all over, with creatures on it and a blow being struck. */
function interestOf(viewport, world) {
  const { canvas, sight } = viewport;
  const lit = canvas.backgrounds.reduce((sum, fill) => sum + Math.min(30, (fill >> 8) & 255), 0);
  const seen = world.enemies.filter((enemy) => sight.knowsOf(enemy) && viewport.showsPoint(enemy));
  const isStriking = world.hitboxes.some(({ owner, age }) => owner === 0 && age > 2);
  const phase = (seen[0] && fightOf(seen[0])?.mind.phase) ?? 0;
  const threats = Math.min(3, seen.length) + Number(seen.some(({ windup }) => windup > 20));
  return lit / canvas.backgrounds.length / 2 + threats + Number(isStriking) + 2 * (phase === 2);
}

/** The best frame of the bot's first minute at a depth. */
function bestFrame({ depth, zoom, size, part }, seed) {
  const run = Run.begin({ seed, depth, map: null, level: null }, false);
  const { world } = run;
  const view = new View({ keys: DEFAULT_BINDINGS, hints: false, zoom });
  const bot = createBot('expert', seed);
  const play = (input) => view.observe(world, run.play(input));
  for (const item of ['sword', 'bow']) play({ verb: 'give', item, tier: Math.ceil(depth / 3) });
  if (part) play({ verb: 'goto', depth, part });
  let best = { interest: 0 };
  while (world.tick < LONGEST_SEARCH && world.depth === depth && world.outcome === 'playing') {
    play(bot(world) ?? 0);
    if (world.heroes[0].hp < 50) play({ verb: 'hp', amount: 80 });
    const isFlashing = [world.heroes[0], ...world.enemies].some(({ id }) =>
      view.animations.isHurt(id),
    );
    if (world.tick % 4 !== 0 || view.animations.moments.isOn || isFlashing) continue;
    const viewport = view.draw(new Canvas(...size), world);
    const interest = interestOf(viewport, world);
    if (interest > best.interest) best = { interest, canvas: viewport.canvas };
  }
  return best;
}

const slideOf = (slide) =>
  SEEDS.map((seed) => bestFrame(slide, seed)).sort((a, b) => b.interest - a.interest)[0].canvas;

/** The slides lie side by side, and move past a window. */
export function picture() {
  const strip = SLIDES.map(slideOf).map((canvas, index) => {
    const scale = (WIDTH / (canvas.width * CELL.width)).toFixed(4);
    const rows = Array.from({ length: canvas.height }, (_, row) => rowMarkup(canvas, row));
    return `<g transform="translate(${index * WIDTH}) scale(${scale})">${rows.join('\n')}</g>`;
  });
  const seconds = SLIDES.length * SECONDS_A_SLIDE;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" width="${WIDTH}" shape-rendering="crispEdges">`,
    '<title>The bot plays Vitium</title>',
    `<style>path{stroke-width:${CELL.height}}text{font:16.6px "DejaVu Sans Mono",Menlo,monospace}.b{font-weight:bold}#film{animation:play ${seconds}s steps(${SLIDES.length}) infinite}@keyframes play{to{transform:translateX(-${SLIDES.length * WIDTH}px)}}@media(prefers-reduced-motion){#film{animation:none}}</style>`,
    `<rect width="${WIDTH}" height="${HEIGHT}"/>`,
    `<g id="film">${strip.join('\n')}</g></svg>\n`,
  ].join('\n');
}
