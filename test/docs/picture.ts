// The README's moving picture, as an SVG. Each clip is one sheet that lies still in the world and is
// moved past a window. A frame paints only the cells that it changes, over those of the frames before.

import { TICKS_PER_SECOND } from '../../src/core/units.ts';
import { distance, FILLED, LIT, RGB } from '../../src/ui/colour.ts';
import { CLIP_TICKS, highlights, TICKS_A_FRAME } from './highlights.ts';

const CELL = { width: 5, height: 10 };
const [WIDTH, HEIGHT] = [896, 512];
const MOST_BYTES = 950_000;
/** A glyph's colour may be this many times as far off as a background's. */
const INK_SLACK = 3;

const hex = (colour) => `#${colour.toString(16).padStart(6, '0')}`;
const escaped = (glyph) => glyph.replace(/[<&>]/, `&#${glyph.charCodeAt(0)};`);
const percent = (share) => `${Number((share * 100).toFixed(3))}%`;
const time = (ticks) => `${Number((ticks / TICKS_PER_SECOND).toFixed(3))}s`;

function cellAt(canvas, column, row, slack) {
  const ink = canvas.foregroundAt(column, row);
  if (ink & FILLED) return { glyph: ' ', fill: ink };
  const fill = canvas.backgroundAt(column, row);
  const isFaint = passesFor(fill, ink, slack * INK_SLACK);
  return { glyph: isFaint ? ' ' : canvas.glyphAt(column, row), ink, fill };
}

/** Lit scenery may be a little off its colour, and all else must be exact. */
const passesFor = (shown, wanted, slack) => distance(shown, wanted) <= (wanted & LIT ? slack : 0);

const looksLike = (shown, { glyph, fill, ink }, slack) =>
  shown?.glyph === glyph &&
  passesFor(shown.fill, fill, slack) &&
  (glyph === ' ' || passesFor(shown.ink, ink, slack * INK_SLACK));

/** Adds a cell to the first of a frame's groups whose colour will do for it, and gives that colour. */
function addTo(groups, wanted, slack, cell) {
  const colour = [...groups.keys()].find((one) => passesFor(one, wanted, slack)) ?? wanted & RGB;
  groups.set(colour, [...(groups.get(colour) ?? []), cell]);
  return colour;
}

/** A stroke along each run of cells, which come in reading order. */
function fillMarkup([colour, cells]) {
  const runs = [];
  for (const { x, y } of cells) {
    const last = runs.at(-1);
    if (last?.y === y && last.end === x) last.end += CELL.width;
    else runs.push({ x, y, end: x + CELL.width });
  }
  const strokes = runs.map(({ x, y, end }, at) => {
    const pen = runs[at - 1] ?? { end: 0, y: 0 };
    return `m${x - pen.end} ${y - pen.y}h${end - x}`;
  });
  return `<path stroke="${hex(colour)}" d="${strokes.join('')}"/>`;
}

/** Each glyph has its own place, so the picture holds together in any font. */
function inkMarkup([colour, cells]) {
  const list = (key) => cells.map((cell) => cell[key]).join(' ');
  const text = cells.map(({ glyph }) => escaped(glyph)).join('');
  return `<text fill="${hex(colour)}" x="${list('x')}" y="${list('y')}">${text}</text>`;
}

/** Brings the sheet up to date with a frame, whose top left cell lies at `corner` on it. */
function paint(sheet, canvas, corner, slack) {
  const [fills, inks] = [new Map(), new Map()];
  for (let row = 0; row < canvas.height; row++)
    for (let column = 0; column < canvas.width; column++) {
      const [x, y] = [corner.x + column * CELL.width, corner.y + row * CELL.height];
      const cell = cellAt(canvas, column, row, slack);
      if (looksLike(sheet.get(`${x} ${y}`), cell, slack)) continue;
      const { glyph } = cell;
      const fill = addTo(fills, cell.fill, slack / 2, { x, y: y + CELL.height / 2 });
      const baseline = y + CELL.height * 0.8;
      const ink =
        glyph !== ' ' && addTo(inks, cell.ink, (slack * INK_SLACK) / 2, { x, y: baseline, glyph });
      sheet.set(`${x} ${y}`, { glyph, fill, ink });
    }
  return [...fills].map(fillMarkup).join('') + [...inks].map(inkMarkup).join('');
}

function clipMarkup(frames, index, clips, slack) {
  const sheet = new Map();
  // A delay below zero has every animation under way from the first moment.
  const start = (index - clips) * CLIP_TICKS;
  const corners = frames.map(({ left, top }) => ({
    x: (left - frames[0].left) * CELL.width,
    y: (top - frames[0].top) * CELL.height,
  }));
  const pan = corners.map(
    ({ x, y }, at) =>
      `${percent(at / frames.length / clips)}{transform:translate(${-x}px,${-y}px)}`,
  );
  const layers = frames.map(({ canvas }, at) => {
    const timing = at
      ? ` class="frame" style="animation-delay:${time(start + at * TICKS_A_FRAME)}"`
      : '';
    return `<g${timing}>${paint(sheet, canvas, corners[at], slack)}</g>`;
  });
  const { width, height } = frames[0].canvas;
  return [
    `<svg viewBox="0 0 ${width * CELL.width} ${height * CELL.height}">`,
    `<style>@keyframes pan${index}{${pan.join('')}}</style>`,
    `<g class="clip" style="animation-name:clip,pan${index};animation-delay:${time(start)}">`,
    ...layers,
    '</g></svg>',
  ].join('\n');
}

function svgOf(clips, slack) {
  const loop = `${time(clips.length * CLIP_TICKS)} step-end infinite`;
  const end = percent(1 / clips.length);
  // Where nothing is animated, the last clip's first frame shows. A frame stays until its clip has gone.
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" width="${WIDTH}" shape-rendering="crispEdges">
<title>Three scenes of Vitium</title>
<style>
path{stroke-width:${CELL.height}}
text{font:bold 8px "DejaVu Sans Mono",Menlo,Consolas,monospace;font-variant-ligatures:none}
.clip{animation:${loop}}
svg:not(:last-of-type)>.clip{opacity:0}
.frame{visibility:hidden;animation:frame ${loop}}
@keyframes clip{0%{opacity:1}${end},to{opacity:0}}
@keyframes frame{0%{visibility:visible}${end},to{visibility:hidden}}
@media(prefers-reduced-motion){g{animation:none!important}}
</style>
<rect width="${WIDTH}" height="${HEIGHT}"/>
${clips.map((frames, index) => clipMarkup(frames, index, clips.length, slack)).join('\n')}
</svg>
`;
}

/** With the finest shades of light that the file has room for. */
export async function picture() {
  const clips = await highlights();
  for (const slack of [5, 6, 7, 8, 10, 12]) {
    const svg = svgOf(clips, slack);
    if (Buffer.byteLength(svg) <= MOST_BYTES) return svg;
  }
  throw new Error(`the picture does not fit in ${MOST_BYTES} bytes: shorten its clips`);
}
