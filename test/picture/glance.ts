// Judges a frame by its finished cells, as an eye would. It knows nothing of how they came to be drawn.

import { bossOf } from '../../src/content/bosses/boss.ts';
import { WEAPONS } from '../../src/content/weapons/armoury.ts';
import { ENEMIES } from '../../src/engine/actors/enemy-definition.ts';
import { ELEMENTS } from '../../src/engine/effects/afflicting.ts';
import { EFFECTS } from '../../src/engine/effects/effect.ts';
import { Canvas } from '../../src/ui/canvas.ts';
import { blueOf, greenOf, LIT, redOf } from '../../src/ui/colour.ts';
import { Ink } from '../../src/ui/palette.ts';
import { mirrored } from '../../src/ui/scene/glyphs.ts';
import { HERO } from '../../src/ui/scene/hero.ts';
import { Particles } from '../../src/ui/scene/particles.ts';
import { drawingsOf } from '../../src/ui/scene/sprites.ts';

export const isWhite = (fill) => redOf(fill) > 208 && greenOf(fill) > 208 && blueOf(fill) > 208;
export const isRed = (fill) =>
  redOf(fill) > 80 && redOf(fill) > 3 * greenOf(fill) && redOf(fill) > 2 * blueOf(fill);

const wordsIn = (text) => text.toLowerCase().match(/[a-z]+/g) ?? [];

const VOCABULARY = new Set(
  [
    ...[EFFECTS, WEAPONS, ENEMIES].flatMap(Object.values).map(({ name }) => name),
    ...Object.values(WEAPONS).map(({ upgrade }) => upgrade?.heavyName ?? ''),
    ...Object.keys(ENEMIES)
      .flatMap((id) => bossOf(id).patterns ?? [])
      .map(({ name }) => name),
    ...Object.keys(ELEMENTS),
    'Hands Too many actions furious Far Your pan to the acid',
    'HP Armour Exit Seed Vice help weapon item potion Shield Vanish in I II III',
    'Actions Silence Silenced next turn turns Toll an action Defend blocked',
  ].flatMap(wordsIn),
);

/** Each of the hero's poses, facing each way, as the lines that should be on white. */
const POSES = new Set(
  [HERO.small, HERO.large]
    .flatMap(drawingsOf)
    .flatMap((rows) => [rows, rows.map((row) => [...row].reverse().map(mirrored).join(''))])
    .map((rows) => rows.map((row) => row.trim()).join('\n')),
);

const rowOf = ({ glyphs, width }, row) =>
  String.fromCharCode(...glyphs.subarray(row * width, (row + 1) * width));

/** All that is on white must spell one pose, with its `@` where the hero is. */
function heroFault(viewport, [hero]) {
  const { canvas, rect, left, top, zoom } = viewport;
  const { column, row } = viewport.handSpotOf(hero);
  const [x, y] = [column - left, rect.top + top - row];
  const lines = Array(zoom).fill('');
  for (let at = rect.top * canvas.width; at < (rect.top + rect.height) * canvas.width; at++) {
    if (!isWhite(canvas.backgrounds[at])) continue;
    const down = Math.floor(at / canvas.width) - y;
    if (!(down in lines) || Math.abs((at % canvas.width) - x) > 1) return 'the plate is shared';
    lines[down] += String.fromCharCode(canvas.glyphs[at]);
  }
  return canvas.glyphAt(x, y) === '@' && POSES.has(lines.join('\n')) ? null : 'the hero is covered';
}

/** The scene with no word, number or spark in it. */
function mute({ scene }, world, { canvas, rect, zoom }) {
  const bare = new Canvas(canvas.width, canvas.height);
  const { particles } = scene.animations;
  scene.animations.particles = new Particles();
  scene.draw(bare, world, rect, zoom);
  scene.animations.particles = particles;
  return bare;
}

/** Its bars go with the boss, and are no creature. */
const SEALED_EXIT = Ink.selected;

/** A warning is what is red in the mute scene, and a creature is what goes from it when they all do. */
function coverFault(view, world, viewport) {
  const { canvas, rect } = viewport;
  const bare = mute(view, world, viewport);
  let deserted = null;
  for (let at = rect.top * canvas.width; at < (rect.top + rect.height) * canvas.width; at++) {
    const fill = bare.backgrounds[at];
    const isSame = fill === canvas.backgrounds[at] && bare.glyphs[at] === canvas.glyphs[at];
    if (isSame && bare.foregrounds[at] === canvas.foregrounds[at]) continue;
    if (isRed(fill)) return 'a warning is covered';
    if (fill === 0 || fill & LIT || fill === SEALED_EXIT) continue;
    deserted ??= mute(view, { ...world, enemies: [], props: [] }, viewport);
    if (deserted.backgrounds[at] !== fill) return 'a creature is covered';
  }
  return null;
}

/** Single letters are keys, and the signs of counts, seconds and arrows. */
function hudFault({ canvas, rect }, { level, seed }) {
  const own = wordsIn(`${level.name} ${seed}`);
  for (const row of [0, rect.top - 1, canvas.height - 1]) {
    const line = rowOf(canvas, row);
    const isCut = (word) => word.length > 1 && !VOCABULARY.has(word) && !own.includes(word);
    if (wordsIn(line).some(isCut) || !line.endsWith(' ')) return `a word is cut: ${line}`;
  }
  return null;
}

/** Draws a frame, and says what is wrong with it. */
export function faultsOfFrame(view, world, size) {
  const viewport = view.draw(new Canvas(...size), world);
  return [
    world.outcome === 'died' ? null : heroFault(viewport, world.heroes),
    coverFault(view, world, viewport),
    hudFault(viewport, world),
  ].filter(Boolean);
}
