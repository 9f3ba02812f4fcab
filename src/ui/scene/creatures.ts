import { hasEffect } from '../../engine/actors/actor.ts';
import type { Enemy } from '../../engine/actors/enemy.ts';
import { ENEMIES } from '../../engine/actors/enemy-definition.ts';
import type { Fight } from '../../engine/actors/fight.ts';
import type { World } from '../../engine/world.ts';
import { bold } from '../canvas.ts';
import { intentOf } from '../hud/boss-hud.ts';
import { Ink } from '../palette.ts';
import { costumeOf } from './boss-art.ts';
import { COLUMN, spotOf, type Window } from './camera.ts';
import type { Effects } from './effects.ts';
import { mirrored } from './glyphs.ts';

const BREATH_TICKS = 28;

export function drawEnemies(window: Window, world: World, effects: Effects): void {
  for (const enemy of world.enemies) {
    if (!window.isNear(enemy)) continue;
    if (enemy.fight) drawBoss(window, world, enemy, enemy.fight, effects);
    else drawEnemy(window, enemy, effects);
  }
}

function drawEnemy(window: Window, enemy: Enemy, effects: Effects): void {
  const kind = ENEMIES[enemy.type];
  const poised = enemy.windup > 0 || enemy.lunge > 0;
  const whole = poised ? kind.poised : kind.sprite;
  const drawn = hasEffect(enemy, 'guardBroken') ? `${whole.slice(0, -1)}_` : whole;
  const sprite = enemy.facing === 1 ? drawn : mirrored(drawn);
  const { column, row } = spotOf(enemy);
  // Of two glyphs, the one behind is the body, and the one in front is what it holds.
  const left = column - Math.floor((enemy.facing === 1 ? sprite.length - 1 : sprite.length) / 2);
  const ink = poised && effects.clock % 12 < 6 ? Ink.health : kind.colour;
  if (effects.isFlashing(enemy.id)) window.text(left, row, sprite, bold(Ink.white), Ink.flash);
  else window.text(left, row, sprite, bold(ink));
  if (enemy.windup > 0) window.put(column, row + (enemy.hanging ? -1 : 1), '!', bold(Ink.gold));
}

function drawBoss(
  window: Window,
  world: World,
  enemy: Enemy,
  fight: Fight,
  effects: Effects,
): void {
  const costume = costumeOf(enemy.type, fight.mind.phase);
  if (!costume) return;
  const breath = Math.floor(effects.clock / (BREATH_TICKS / fight.mind.phase)) % 2 === 0 ? 0 : 1;
  const figure = enemy.windup > 0 || enemy.lunge > 0 ? costume.poised : costume.idle[breath];
  const feet = spotOf({ x: enemy.x, y: enemy.y - enemy.halfHeight + COLUMN }).row;
  const middle = Math.round(enemy.x / COLUMN);
  const flashing = effects.isFlashing(enemy.id);

  for (const [index, line] of figure.entries()) {
    const row = feet + figure.length - 1 - index;
    const glyphs = enemy.facing === 1 ? line : mirrored(line);
    const inside = { from: glyphs.search(/\S/), to: glyphs.trimEnd().length };
    for (let at = inside.from; at < inside.to; at++) {
      const glyph = glyphs[at] as string;
      const column = middle - glyphs.length / 2 + at;
      const armoured = enemy.armour > 0 && '#$*'.includes(glyph);
      const ink = armoured ? Ink.shield : costume.ink;
      if (glyph === 'o') window.put(column, row, costume.eye, bold(Ink.danger));
      else window.put(column, row, glyph, bold(flashing ? Ink.white : ink));
    }
  }

  const intent = intentOf(world, enemy, fight);
  if (intent)
    window.label(middle, feet + figure.length, ` ${intent.label} `, bold(Ink.white), intent.paper);
}
