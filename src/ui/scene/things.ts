// What lies about: loot, coins, chests, the merchant and the exit.

import { isCharm, isPotion, isWeapon } from '../../content/loot/items.ts';
import type { Cell } from '../../core/units.ts';
import type { Item } from '../../engine/items.ts';
import type { Area } from '../../engine/terrain/level.ts';
import type { World } from '../../engine/world.ts';
import { isExitSealed } from '../../run/use.ts';
import { bold } from '../canvas.ts';
import { Ink, inkOf } from '../palette.ts';
import type { Window } from './camera.ts';
import { WEAPON_ART } from './weapon-art.ts';

/** Only what can be taken stands on a tile of its own colour. */
const LOOT_PAPER = 17;

/** A kind and a tier, one tile wide. All potions are `!`. */
export function spriteOf({ item, tier }: Item): string {
  if (isWeapon(item)) return WEAPON_ART[item].icon + tier;
  if (isPotion(item)) return `!${tier}`;
  return isCharm(item) ? '<>' : '()';
}

export function drawThings(window: Window, world: World, clock: number): void {
  const draw = ({ x, y }: Cell, sprite: string, ink: number, paper?: number): void =>
    window.text(2 * x, y, sprite, bold(ink), paper);
  for (const exit of world.level.exits) drawExit(window, world, exit, clock);
  for (const coin of world.coins)
    draw(coin, '$', (clock + 13 * coin.x) % 120 < 12 ? 230 : Ink.gold);
  for (const chest of world.chests) draw(chest, '[]', Ink.gold, 94);
  for (const loot of world.loot) draw(loot, spriteOf(loot), inkOf(loot.item), LOOT_PAPER);
  const { merchant } = world.level;
  if (merchant) {
    window.text(2 * merchant.x - 1, merchant.y + 1, '_n_', bold(Ink.magic));
    window.text(2 * merchant.x - 1, merchant.y, '(M)', bold(Ink.gold));
    window.label(2 * merchant.x, merchant.y + 3, ' SHOP ', bold(Ink.gold), 94);
  }
}

function drawExit(window: Window, world: World, exit: Area, clock: number): void {
  const sealed = isExitSealed(world);
  const ink = sealed ? Ink.dim : bold(clock % 60 < 30 ? Ink.exit : Ink.white);
  const left = Math.max(exit.x, window.left);
  const right = Math.min(exit.x + exit.width, window.left + window.rect.width);
  const top = Math.min(exit.y + exit.height - 1, window.top);
  const bottom = Math.max(exit.y, window.top - window.rect.height);
  for (let y = top; y >= bottom; y--) {
    for (let x = left; x < right; x++)
      window.text(2 * x, y, sealed ? '++' : '>>', ink, sealed ? Ink.selected : 24);
  }
  if (exit.width > 1) return;
  const frame = (column: number, row: number, glyph: string): boolean =>
    window.putInAir(2 * exit.x + column, row, glyph, sealed ? Ink.faint : 38);
  for (const [column, glyph] of [...'.--.'].entries())
    frame(column - 1, exit.y + exit.height, glyph);
  frame(-1, exit.y, '|');
  frame(2, exit.y, '|');
}
