// Enemies, bosses and props, each a filled shape in its own hue.

import { TILE } from '../../core/units.ts';
import { Team } from '../../engine/actors/actor.ts';
import { type Enemy, isProp } from '../../engine/actors/enemy.ts';
import { ENEMIES, isBoss, POISE } from '../../engine/actors/enemy-definition.ts';
import type { Hero } from '../../engine/actors/hero.ts';
import { SIGHT } from '../../engine/actors/senses.ts';
import { bossIn, phaseOf } from '../../engine/encounters/members.ts';
import type { Colour, Sprite } from '../../engine/looks.ts';
import type { World } from '../../engine/world.ts';
import { Tile } from '../../physics/grid.ts';
import { bold, type Span } from '../canvas.ts';
import { dimmed, mix } from '../colour.ts';
import { labelOf } from '../hud/intent.ts';
import { Ink } from '../palette.ts';
import type { Animations } from './animations.ts';
import type { SceneLabel } from './labels.ts';
import { Loudness, PARTNER_PLATE, PLATE, plateOf, RED } from './loudness.ts';
import {
  colourOf,
  footingOf,
  type Pose,
  posed,
  type Stroke,
  spriteInPhase,
  strokesOf,
  turned,
} from './sprites.ts';
import { drawStatuses, type Outline, statusLooksOf, tinted } from './statuses.ts';
import type { Spot, Viewport } from './viewport.ts';

const SIGN_FILL = 0x006030;
const STEP_TICKS = 10;
const BREATH_TICKS = 30;
const BLINK_TICKS = 6;
/** A glyph is paled by so much, to stand out on its plate. */
const PALE = 0.4;
/** The brightness of the part of a boss that has yet to come out of the dark. */
const UNRISEN = 0.3;
/** How far an enemy is drawn from its true place, at most, to keep clear of another. */
const MOST_ELBOW_ROOM = 2 * TILE;

/** An enemy as this frame shows it. */
interface Body {
  enemy: Enemy;
  sprite: Sprite;
  strokes: readonly Stroke[];
  outline: Outline;
  loudness: Loudness;
}

export const spriteOfEnemy = (world: World, enemy: Enemy): Sprite =>
  spriteInPhase(ENEMIES[enemy.type].look, phaseOf(world, enemy));

function poseOf(world: World, enemy: Enemy, isStriking: boolean, animations: Animations): Pose {
  if (enemy.windup > 0) return 'windUp';
  if (isStriking || enemy.lunge > 0) return 'strike';
  if (animations.isHurt(enemy.id)) return 'hurt';
  const isMoving = enemy.vx !== 0 || (!enemy.grounded && !enemy.hanging);
  if (!isMoving && !isBoss(enemy)) return 'idle';
  const ticks = isBoss(enemy) ? BREATH_TICKS - 6 * phaseOf(world, enemy) : STEP_TICKS;
  return Math.floor((animations.clock + 3 * enemy.id) / ticks) % 2 === 0 ? 'idle' : 'move';
}

function loudnessOf(enemy: Enemy): Loudness {
  if (enemy.halfHeight > TILE || ENEMIES[enemy.type].passesRock) return Loudness.giant;
  return isProp(enemy) ? Loudness.prop : Loudness.creature;
}

/** `party` is where each hero will be drawn. Gives the labels that go over their heads. */
export function drawCreatures(
  viewport: Viewport,
  world: World,
  animations: Animations,
  party: ReadonlyMap<Hero, Outline>,
): SceneLabel[] {
  const heroes = [...party.values()];
  const viewer = viewport.hero;
  const strikers = new Set<number>();
  for (const { owner, age, shape } of world.hitboxes)
    if (age >= 0 && (shape !== 'shot' || age < STEP_TICKS)) strikers.add(owner);
  const bodies: Body[] = [];
  for (const enemy of [...world.props, ...world.enemies]) {
    if (!viewport.sight.knowsOf(enemy)) continue;
    if (enemy.windup > 0 && !viewport.showsPoint(enemy) && viewport.isNear(enemy, SIGHT.across))
      pointAt(viewport, enemy);
    if (!viewport.isNear(enemy)) continue;
    const sprite = spriteOfEnemy(world, enemy);
    const pose = poseOf(world, enemy, strikers.has(enemy.id), animations);
    const sheets = statusLooksOf(enemy).findLast((look) => look.sheets)?.sheets ?? sprite;
    const strokes = strokesOf(posed(viewport.pick(sheets), pose));
    const [, bearer] = [...party].find(([{ load }]) => load === enemy.id) ?? [];
    const footing = bearer
      ? { column: bearer.column, row: bearer.row + bearer.height }
      : footingOf(viewport, enemy);
    const outline = outlineOf(footing, enemy, strokes);
    bodies.push({ enemy, sprite, strokes, outline, loudness: loudnessOf(enemy) });
  }
  bodies.sort((a, b) => Math.abs(a.enemy.x - viewer.x) - Math.abs(b.enemy.x - viewer.x));

  const crowd: Outline[] = [];
  for (const { enemy, outline, loudness } of bodies) {
    if (loudness !== Loudness.creature || enemy.handled) continue;
    const side = enemy.x >= viewer.x ? 1 : -1;
    makeWay(outline, heroes, side, Number.POSITIVE_INFINITY);
    makeWay(outline, crowd, side, MOST_ELBOW_ROOM / viewport.cellWidth);
    // With a column between them, they can be counted.
    const { column, row, left, right, height } = outline;
    crowd.push({ column, row, left: left - 1, right: right + 1, height });
  }
  // Where two must still overlap, the one nearer the player is whole.
  for (const body of bodies.toReversed()) drawBody(viewport, body, heroes, animations);
  return [
    ...bodies.map((body) => labelOver(viewport, world, body)),
    ...(bossIn(world) ? world.props.map((prop) => wayTo(viewport, prop)) : []),
  ].filter((label) => label !== null);
}

function outlineOf({ column, row }: Spot, enemy: Enemy, strokes: readonly Stroke[]): Outline {
  const outline = { column, row, left: column, right: column, height: 1 };
  for (const { across, up } of strokes) {
    outline.left = Math.min(outline.left, column + across * enemy.facing);
    outline.right = Math.max(outline.right, column + across * enemy.facing);
    outline.height = Math.max(outline.height, up + 1);
  }
  return outline;
}

/** Two sprites in the same cells would read as neither, so this one steps aside, by so many columns at most. */
function makeWay(outline: Outline, others: readonly Outline[], side: number, most: number): void {
  let left = most;
  for (const other of others) {
    const isLevel =
      outline.row < other.row + other.height && other.row < outline.row + outline.height;
    if (!isLevel || outline.left > other.right || outline.right < other.left) continue;
    const overlap = side > 0 ? other.right + 1 - outline.left : outline.right + 1 - other.left;
    const step = Math.min(overlap, left);
    left -= step;
    outline.column += side * step;
    outline.left += side * step;
    outline.right += side * step;
  }
}

function plateLumaOf({ enemy, loudness }: Body, animations: Animations): number {
  // So large a plate would dazzle.
  if (loudness === Loudness.giant)
    return animations.isFlashing(enemy.id) ? PLATE.creature : PLATE.giant;
  if (animations.isFlashing(enemy.id)) return PLATE.struck;
  if (enemy.windup > 0 && animations.blinks(BLINK_TICKS)) return PLATE.poised;
  return loudness === Loudness.prop ? PLATE.prop : PLATE.creature;
}

function drawBody(
  viewport: Viewport,
  body: Body,
  heroes: readonly Outline[],
  animations: Animations,
): void {
  const { enemy, sprite, strokes, outline, loudness } = body;
  const statuses = statusLooksOf(enemy);
  const isGiant = loudness === Loudness.giant;
  const isGuardDown = statuses.some(({ lowersGuard }) => lowersGuard);
  // Whoever is on your side has a partner's hue.
  const hue = enemy.team === Team.allies ? PARTNER_PLATE : sprite.colour;
  const plate = plateOf(hue, plateLumaOf(body, animations));
  const pale = animations.isFlashing(enemy.id) ? 2 * PALE : PALE;
  const risen = isBoss(enemy) && enemy.windup === 0 ? animations.moments.risen : 1;
  const isBesideHero = (column: number, row: number): boolean =>
    heroes.some(
      (hero) =>
        Math.abs(column - hero.column) <= viewport.zoom &&
        row >= hero.row &&
        row < hero.row + hero.height,
    );
  drawStatuses(viewport, outline, statuses, animations.clock + 11 * enemy.id);

  for (const { across, up, glyph } of strokes) {
    const column = outline.column + across * enemy.facing;
    const row = outline.row + up;
    // A giant is drawn wider than its body. The rest goes behind the rock, and it leaves a gap round the player.
    if (isGiant && (viewport.tileUnder(column, row) & Tile.solid || isBesideHero(column, row)))
      continue;
    const isArmour = sprite.armour?.includes(glyph);
    let ink: Colour = colourOf(sprite, glyph);
    if (isArmour && enemy.armour > 0) ink = mix(ink, Ink.shield, 0.7);
    ink = tinted(ink, statuses);
    ink = loudness === Loudness.prop ? ink : bold(mix(ink, Ink.white, pale));
    const isRisen = up < risen * outline.height;
    const lowered = up === 0 ? '_' : ' ';
    const shown = isArmour && isGuardDown ? lowered : turned(glyph, enemy.facing, sprite.swaps);
    const isAtFeet = isGiant && up < viewport.zoom;
    viewport.put(
      isAtFeet ? Loudness.giantsFeet : loudness,
      column,
      row,
      shown,
      isRisen ? ink : dimmed(ink, UNRISEN),
      isRisen ? plate : dimmed(plate, UNRISEN),
    );
  }
}

export const ALARM: Span = ['!', bold(Ink.gold)];

/** A pip for each point, on a heavy that is hunting and on a specialist that has lost one. They lie flat while its guard is down. */
function poiseOf(enemy: Enemy): Span[] {
  const { type, poise, alert } = enemy;
  const { rank } = ENEMIES[type];
  const isShown = rank === 'heavy' ? alert > 0 : rank === 'specialist' && poise < POISE[rank];
  if (!isShown || isBoss(enemy)) return [];
  const isOpen = statusLooksOf(enemy).some(({ lowersGuard }) => lowersGuard);
  const kept: Span = isOpen ? ['_', bold(Ink.good)] : ['o', bold(Ink.shield)];
  return Array.from({ length: POISE[rank] }, (_, pip) => (pip < poise ? kept : ['.', Ink.dim]));
}

/** A boss's intent and its opening, a prop's sign, or the `!` of a wind-up, its poise and the glyphs of its statuses. */
function labelOver(viewport: Viewport, world: World, { enemy, outline }: Body): SceneLabel | null {
  const { column } = outline;
  const row = enemy.hanging ? outline.row - 1 : outline.row + outline.height;
  const intent = labelOf(world, viewport.hero, enemy);
  const opening = isBoss(enemy) && statusLooksOf(enemy).findLast(({ sign }) => sign)?.sign;
  const sign = opening || (!enemy.handled && ENEMIES[enemy.type].look.sign);
  const spans = [...(intent ? [intent] : []), ...(sign ? [signed(sign)] : [])];
  if (spans.length > 0) return signAt({ column, row: Math.min(row, viewport.top) }, spans);
  const badges = enemy.windup > 0 ? [ALARM] : [];
  for (const { glyph, colour } of statusLooksOf(enemy)) if (glyph) badges.push([glyph, colour]);
  // More would spill over its neighbour.
  badges.splice(Math.max(2, outline.right - outline.left));
  badges.push(...poiseOf(enemy));
  return badges.length > 0 ? { kind: 'badge', column, row, lines: [badges] } : null;
}

const signed = (text: string): Span => [` ${text} `, bold(Ink.white), SIGN_FILL];

const signAt = (spot: Spot, spans: readonly Span[]): SceneLabel => ({
  kind: 'sign',
  ...spot,
  lines: [spans],
});

/** The sign of a prop that is out of sight, as near to it as the screen goes. */
function wayTo(viewport: Viewport, prop: Enemy): SceneLabel | null {
  const { sign } = ENEMIES[prop.type].look;
  if (!sign || (viewport.showsPoint(prop) && viewport.sight.knowsOf(prop))) return null;
  const spot = viewport.spotOf(prop);
  const edge = viewport.nearestShown(spot);
  const arrow = spot.row === edge.row ? '' : spot.row > edge.row ? ' ^' : ' v';
  return signAt(edge, [signed(sign + arrow)]);
}

/** In a small window an attack can begin outside it. A `!` on the edge shows from where. */
function pointAt(viewport: Viewport, enemy: Enemy): void {
  const { column, row } = viewport.nearestShown(viewport.spotOf(enemy));
  const [glyph, ink] = ALARM;
  viewport.endanger(column, row, glyph, ink, RED.now);
}
