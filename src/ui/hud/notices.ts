import type { World } from '../../engine/world.ts';
import type { Bindings } from '../../profile/bindings.ts';
import type { Ghost } from '../../replay/ghost.ts';
import { giftOf } from '../../run/falling.ts';
import { altarInReach } from '../../run/offers.ts';
import { isExitSealed, type Usable, usableHere } from '../../run/use.ts';
import { bold, type Span } from '../canvas.ts';
import { keyFor } from '../input/keys.ts';
import { Ink } from '../palette.ts';
import { drawLabels, noticeAt, type SceneLabel } from '../scene/labels.ts';
import type { Viewport } from '../scene/viewport.ts';
import type { Narrator } from '../text/narrator.ts';
import { raceLine } from '../text/race.ts';
import { wrap } from '../text/wrap.ts';
import { comparison } from './comparison.ts';

const PROMPTS: Record<Exclude<Usable, 'boost'>, string> = {
  raise: 'raise',
  chest: 'open',
  weapon: 'swap',
  shop: 'trade',
  exit: 'go on',
  altar: 'choose',
  offering: 'give the urn',
  event: 'look',
  work: 'pull',
  lift: 'lift',
  hurl: 'throw',
};
const PROMPT_FILL = 0x005f87;

const padded = (line: readonly Span[]): Span[] => [[' ', Ink.black], ...line, [' ', Ink.black]];

/** A saying stays up for many frames, and is wrapped once. */
const wrapped = new WeakMap<Span, { width: number; lines: Span[][] }>();

function linesOf({ rect: { width } }: Viewport, saying: Span): Span[][] {
  const known = wrapped.get(saying);
  if (known?.width === width) return known.lines;
  const [text, ink] = saying;
  const lines = wrap(text, width - 2).map((line) => padded([[line, ink]]));
  wrapped.set(saying, { width, lines });
  return lines;
}

/** For a screen's own words, once the view has drawn its frame. */
export function drawNotice(
  viewport: Viewport,
  edge: 'top' | 'bottom',
  texts: readonly Span[],
): void {
  const lines = texts.flatMap((text) => linesOf(viewport, text));
  drawLabels(viewport, [noticeAt(viewport, edge, lines, Ink.black)]);
}

/** Hints go at the top, messages in the bottom left corner with speech over them, and a race in the top right. */
export function sayings(
  viewport: Viewport,
  world: World,
  { banner, message, speech }: Narrator,
  ghost?: Ghost,
): SceneLabel[] {
  const { left, rect } = viewport;
  const labels: SceneLabel[] = [];
  const post = (edge: 'top' | 'bottom', lines: Span[][], column?: number): void =>
    void labels.push(noticeAt(viewport, edge, lines, Ink.black, column));
  if (message) post('bottom', linesOf(viewport, message), left);
  if (banner) post('top', linesOf(viewport, banner));
  if (speech) post('bottom', linesOf(viewport, speech));
  if (ghost) post('top', [raceLine(ghost, world)], left + rect.width - 1);
  return labels;
}

/** The key for what is in reach, and how a weapon there compares. */
export function prompts(viewport: Viewport, world: World, keys: Bindings): SceneLabel[] {
  const { hero } = viewport;
  const usable = world.outcome === 'playing' && viewport.hero.hp > 0 && usableHere(world, hero);
  // A friend is at hand too often for a prompt. A hint tells of lifting them.
  if (!usable || usable === 'boost' || (usable === 'exit' && isExitSealed(world))) return [];
  const { column, row } = viewport.spotOf(hero);
  const isGuarded = usable === 'altar' && altarInReach(world, hero)?.state === 'guarded';
  const price = usable === 'raise' ? `, for ${giftOf(viewport.hero)} health` : '';
  const text = isGuarded ? 'guarded' : `${keyFor(keys, 'use')} ${PROMPTS[usable]}${price}`;
  const lines = linesOf(viewport, [text, bold(Ink.exit)]);
  const gap = 2 * viewport.zoom;
  // An exit has its sign above it.
  const side = usable === 'exit' ? -gap : gap;
  const promptRow = viewport.shows(column, row + side) ? row + side : row - side;
  const prompt: SceneLabel = { kind: 'sign', column, row: promptRow, lines, fill: PROMPT_FILL };
  const card = usable === 'weapon' ? comparison(world, hero, keys, viewport.rect.width - 2) : [];
  return card.length > 0
    ? [prompt, noticeAt(viewport, 'top', card.map(padded), Ink.panel)]
    : [prompt];
}
