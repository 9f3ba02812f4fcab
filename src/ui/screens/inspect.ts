// What is in view, in plain words.

import { heldWeaponHit } from '../../content/weapons/equipment.ts';
import { type Cell, cellOf } from '../../core/units.ts';
import type { Enemy } from '../../engine/actors/enemy.ts';
import { ENEMIES } from '../../engine/actors/enemy-definition.ts';
import { hitsToKill, previewBlow } from '../../engine/combat/damage.ts';
import type { World } from '../../engine/world.ts';
import { bold } from '../canvas.ts';
import { Ink, inkOf } from '../palette.ts';
import type { Window } from '../scene/camera.ts';
import { spriteOf } from '../scene/things.ts';
import { capitalised, counted, describeItem, nameOf } from '../text/wording.ts';
import type { App } from './app.ts';
import { Menu, plain, type Row } from './menu.ts';

const MOST_LISTED = 40;

function odds(world: World, enemy: Enemy): string {
  const { player } = world;
  const damage = previewBlow(world, enemy, ENEMIES[enemy.type].damage);
  const theirs =
    damage > 0 ? `it kills you in ${Math.ceil(player.hp / damage)}` : 'it cannot hurt you';
  return `dies in ${counted(hitsToKill(world, enemy, heldWeaponHit(player)), 'hit')}; ${theirs}`;
}

export function inspectMenu(app: App, world: World, window: Window | null): Menu {
  const { player } = world;
  const here = cellOf(player);
  const distance = ({ x, y }: Cell): number => Math.abs(x - here.x) + Math.abs(y - here.y);
  const entries: [Cell, Row][] = [];
  const add = (
    cell: Cell,
    sprite: string,
    ink: number,
    name: string,
    detail: string,
    note = '',
  ): void => {
    if (!window?.shows(2 * cell.x, cell.y)) return;
    entries.push([
      cell,
      {
        label: [
          [sprite.padEnd(4), bold(ink)],
          [name, Ink.text],
        ],
        value: [[note, Ink.dim]],
        detail,
      },
    ]);
  };
  for (const enemy of world.enemies) {
    const { sprite, letter, colour, name, description } = ENEMIES[enemy.type];
    add(
      cellOf(enemy),
      sprite || letter,
      colour,
      `${capitalised(name)} ${enemy.hp}/${enemy.maxHp}`,
      description,
      odds(world, enemy),
    );
  }
  for (const loot of world.loot)
    add(loot, spriteOf(loot), inkOf(loot.item), nameOf(loot), describeItem(loot));
  for (const chest of world.chests)
    add(chest, '[]', Ink.gold, 'Chest', 'Holds gold, and a charm or a fine item.');
  for (const coin of world.coins)
    add(coin, '$', Ink.gold, 'Gold', 'Spend it at the shop before each boss.');
  for (const exit of world.level.exits)
    add(exit, '>>', Ink.exit, 'Exit', 'The way on. There is no way back.');

  const rows = entries
    .sort(([a], [b]) => distance(a) - distance(b))
    .slice(0, MOST_LISTED)
    .map(([, row]) => row);
  return new Menu(app, {
    title: 'In view, nearest first',
    width: 72,
    keys: 'Up/Down choose, Esc back',
    toggle: 'inspect',
    rows: () => (rows.length > 0 ? rows : [plain('Nothing of note.')]),
  });
}
