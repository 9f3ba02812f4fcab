// What is in view, in plain words.

import { heldWeaponHit } from '../../content/weapons/equipment.ts';
import { type Cell, cellOf, centreOf } from '../../core/units.ts';
import type { Enemy } from '../../engine/actors/enemy.ts';
import { ENEMIES } from '../../engine/actors/enemy-definition.ts';
import { hitsToKill, previewBlow } from '../../engine/combat/damage.ts';
import type { World } from '../../engine/world.ts';
import { bold } from '../canvas.ts';
import { hasSeenExit } from '../hud/compass.ts';
import { Ink, inkOf } from '../palette.ts';
import { figureOf } from '../scene/creatures.ts';
import { posed } from '../scene/figures.ts';
import { spriteOf } from '../scene/things.ts';
import type { Viewport } from '../scene/viewport.ts';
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

export function inspectMenu(app: App, world: World, viewport: Viewport | null): Menu {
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
    if (!viewport?.showsPoint({ x: centreOf(cell.x), y: centreOf(cell.y) })) return;
    entries.push([
      cell,
      {
        label: [
          [sprite.padEnd(5), bold(ink)],
          [name, Ink.text],
        ],
        value: [[note, Ink.dim]],
        detail,
      },
    ]);
  };
  const isKnown = (cell: Cell): boolean => Boolean(viewport?.sight.explored.has(cell));
  for (const enemy of world.enemies.filter((one) => viewport?.sight.knowsOf(one))) {
    const { letter, name, description } = ENEMIES[enemy.type];
    const { small, colour } = figureOf(enemy);
    const [sprite = letter, ...below] = posed(small, 'idle');
    add(
      cellOf(enemy),
      below.length > 0 ? letter : sprite.trim(),
      colour,
      `${capitalised(name)} ${enemy.hp}/${enemy.maxHp}`,
      description,
      odds(world, enemy),
    );
  }
  for (const loot of world.loot.filter(isKnown))
    add(loot, spriteOf(loot), inkOf(loot.item), nameOf(loot), describeItem(loot));
  for (const chest of world.chests.filter(isKnown))
    add(chest, '[]', Ink.gold, 'Chest', 'Holds gold, and a charm or a fine item.');
  for (const coin of world.coins.filter(isKnown))
    add(coin, '$', Ink.gold, 'Gold', 'Spend it at the shop before each boss.');
  for (const exit of world.level.exits)
    if (viewport && hasSeenExit(viewport.sight.explored, exit))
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
