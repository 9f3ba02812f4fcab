// Enemies, bosses and props.

import { fightOf } from '../../content/bosses/vitium/turns/state.ts';
import { clamp } from '../../core/units.ts';
import type { Enemy } from '../../engine/actors/enemy.ts';
import { ENEMIES, isBoss } from '../../engine/actors/enemy-definition.ts';
import { SIGHT } from '../../engine/actors/senses.ts';
import type { Colour, Sprite } from '../../engine/looks.ts';
import type { World } from '../../engine/world.ts';
import { Tile } from '../../physics/grid.ts';
import { bold } from '../canvas.ts';
import { dimmed, mix } from '../colour.ts';
import { intentOf } from '../hud/boss-hud.ts';
import { Ink } from '../palette.ts';
import type { Animations } from './animations.ts';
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
import type { Viewport } from './viewport.ts';

const STEP_TICKS = 10;
const BREATH_TICKS = 30;
const BLINK_TICKS = 6;
const FLASH = { ink: 0xffe878, fill: 0xb01818 };
const POISED = 0xff6a5a;
/** How much of a boss's colour fills the cells of its body. */
const MASS = 0.2;

export const spriteOfEnemy = (enemy: Enemy): Sprite =>
  spriteInPhase(ENEMIES[enemy.type].look, fightOf(enemy)?.mind.phase);

function poseOf(enemy: Enemy, isStriking: boolean, animations: Animations): Pose {
  if (enemy.windup > 0) return 'windUp';
  if (isStriking || enemy.lunge > 0) return 'strike';
  if (animations.isHurt(enemy.id)) return 'hurt';
  const isMoving = enemy.vx !== 0 || (!enemy.grounded && !enemy.hanging);
  if (!isMoving && !isBoss(enemy)) return 'idle';
  const ticks = isBoss(enemy) ? BREATH_TICKS - 6 * (fightOf(enemy)?.mind.phase ?? 1) : STEP_TICKS;
  return Math.floor((animations.clock + 3 * enemy.id) / ticks) % 2 === 0 ? 'idle' : 'move';
}

/** `hero` is where the player will be drawn. */
export function drawEnemies(
  viewport: Viewport,
  world: World,
  animations: Animations,
  hero: Outline | null,
): void {
  const strikers = new Set<number>();
  for (const { owner, age, shape } of world.hitboxes)
    if (age >= 0 && (shape !== 'shot' || age < STEP_TICKS)) strikers.add(owner);
  for (const [index, enemy] of [...world.props, ...world.enemies].entries()) {
    if (enemy.windup > 0 && !viewport.showsPoint(enemy) && viewport.isNear(enemy, SIGHT.across))
      pointAt(viewport, enemy);
    if (!viewport.isNear(enemy) || !viewport.sight.knowsOf(enemy)) continue;
    const sprite = spriteOfEnemy(enemy);
    const strokes = strokesOf(
      posed(viewport.pick(sprite), poseOf(enemy, strikers.has(enemy.id), animations)),
    );
    const outline = outlineOf(viewport, enemy, strokes);
    const isProp = index < world.props.length;
    if (hero && !isBoss(enemy) && !isProp) makeWay(outline, hero, enemy.x >= world.heroes[0].x);
    drawSprite(viewport, enemy, sprite, strokes, outline, animations);
    drawSigns(viewport, world, enemy, outline);
  }
}

function outlineOf(viewport: Viewport, enemy: Enemy, strokes: readonly Stroke[]): Outline {
  const { column, row } = footingOf(viewport, enemy);
  const outline = { column, row, left: column, right: column, height: 1 };
  for (const { across, up } of strokes) {
    outline.left = Math.min(outline.left, column + across * enemy.facing);
    outline.right = Math.max(outline.right, column + across * enemy.facing);
    outline.height = Math.max(outline.height, up + 1);
  }
  return outline;
}

/** Two sprites in the same cells would read as neither, so the enemy is drawn beside the player. */
function makeWay(outline: Outline, hero: Outline, isToTheRight: boolean): void {
  const isLevel = outline.row < hero.row + hero.height && hero.row < outline.row + outline.height;
  if (!isLevel || outline.left > hero.right || outline.right < hero.left) return;
  const shift = isToTheRight ? hero.right + 1 - outline.left : hero.left - 1 - outline.right;
  outline.column += shift;
  outline.left += shift;
  outline.right += shift;
}

function drawSprite(
  viewport: Viewport,
  enemy: Enemy,
  sprite: Sprite,
  strokes: readonly Stroke[],
  outline: Outline,
  animations: Animations,
): void {
  const statuses = statusLooksOf(enemy);
  const isGuardDown = statuses.some(({ lowersGuard }) => lowersGuard);
  const isFlashing = animations.isFlashing(enemy.id);
  const isPoised = enemy.windup > 0 && !isBoss(enemy) && animations.blinks(BLINK_TICKS);
  const risen =
    isBoss(enemy) && enemy.windup === 0 ? animations.moments.risen * outline.height : null;
  drawStatuses(viewport, outline, statuses, animations.clock + 11 * enemy.id);

  for (const { across, up, glyph } of strokes) {
    const column = outline.column + across * enemy.facing;
    const row = outline.row + up;
    // A boss is drawn wider than its body, and the rest goes behind the rock.
    if (isBoss(enemy) && viewport.tileUnder(column, row) & Tile.solid) continue;
    const isArmour = sprite.armour?.includes(glyph);
    let ink: Colour = colourOf(sprite, glyph);
    if (isArmour && enemy.armour > 0) ink = mix(ink, Ink.shield, 0.7);
    ink = isPoised ? POISED : tinted(ink, statuses);
    if (risen !== null && up >= risen) ink = dimmed(ink, 0.3);
    if (isFlashing) ink = isBoss(enemy) ? mix(ink, FLASH.ink, 0.6) : FLASH.ink;
    if (isBoss(enemy) && glyph !== ' ') viewport.tint(column, row, ink, isArmour ? MASS : MASS / 2);
    const lowered = up === 0 ? '_' : ' ';
    const shown = isArmour && isGuardDown ? lowered : turned(glyph, enemy.facing, sprite.swaps);
    viewport.putInFront(
      column,
      row,
      shown,
      bold(ink),
      isFlashing && !isBoss(enemy) ? FLASH.fill : undefined,
    );
  }
}

/** Over its head: a boss's intent, the `!` of a wind-up, or the glyphs of its statuses. */
function drawSigns(viewport: Viewport, world: World, enemy: Enemy, outline: Outline): void {
  const { column } = outline;
  const row = enemy.hanging ? outline.row - 1 : outline.row + outline.height;
  const fight = fightOf(enemy);
  const intent = fight && intentOf(world, enemy, fight);
  if (intent) {
    viewport.label(
      column,
      Math.min(row, viewport.top),
      ` ${intent.label} `,
      intent.ink,
      intent.fill,
    );
    return;
  }
  const signs = statusLooksOf(enemy).filter(({ glyph }) => glyph);
  if (enemy.windup > 0) signs.unshift({ glyph: '!', colour: Ink.gold });
  for (const [index, { glyph, colour }] of signs.entries())
    viewport.put(column + index, row, glyph as string, bold(colour));
}

/** In a small window an attack can begin outside it. A `!` on the edge shows from where. */
function pointAt(viewport: Viewport, enemy: Enemy): void {
  const { left, top, rect } = viewport;
  const { column, row } = viewport.spotOf(enemy);
  viewport.put(
    clamp(column, left, left + rect.width - 1),
    clamp(row, top - rect.height + 1, top),
    '!',
    bold(Ink.gold),
    FLASH.fill,
  );
}
