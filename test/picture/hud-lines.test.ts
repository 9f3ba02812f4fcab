// The HUD's lines: what each says, and that it says it in whole words at any width.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { fightOf } from '../../src/content/bosses/vitium/turns/state.ts';
import { POTION_IDS } from '../../src/content/loot/potions.ts';
import { Canvas } from '../../src/ui/canvas.ts';
import { bossBars } from '../../src/ui/hud/boss-line.ts';
import { keyLine } from '../../src/ui/hud/key-line.ts';
import { drawLine } from '../../src/ui/hud/line.ts';
import { usableItems } from '../../src/ui/hud/usable-items.ts';
import { arena, startTurn } from '../support/arena.ts';
import { prepared, upTo } from '../support/play.ts';
import { quietView, watched } from '../support/screen.ts';

function linesOf(world, width = 80, view = quietView(), footer = undefined) {
  const canvas = new Canvas(width, 18);
  view.draw(canvas, world, footer);
  return canvas.toText().split('\n');
}
const bottomAfter = (lines, view) =>
  linesOf(prepared(lines).world, 80, view).at(-1).trim().split(/ {2,}/);

test('the world has every row but the first and the last, and a boss takes one more', () => {
  const rowsOf = ({ world }) => {
    const { top, height } = quietView().draw(new Canvas(60, 18), world).rect;
    return [top, height];
  };
  assert.equal([prepared('wait'), arena('warden')].map(rowsOf), [
    [1, 16],
    [2, 15],
  ]);
});

test('the bottom line names the weapon in hand and an item, each with its key', () => {
  assert.equal(bottomAfter('wait'), [
    'J Sword I',
    'U Vanish',
    '] next weapon',
    'O next item',
    '? help',
  ]);
  assert.equal(bottomAfter('give sword 2; affix sword frigid; upgrade sword; give health 1 2'), [
    'J Frigid Sword II+',
    'K Spin',
    'U Health potion x2',
    'O next item',
    '? help',
  ]);
  assert.equal(bottomAfter('give boomerang; weapon boomerang').slice(0, 2), [
    'J Boomerang I x1',
    'U Boomerang x1',
  ]);
  assert.is(bottomAfter('give crossbow; weapon crossbow; light')[0], 'J Crossbow I 2/3');
  assert.is(bottomAfter('vanish; wait 60')[1], 'U Vanish in 29s');
  assert.is(bottomAfter('wait', quietView({ pace: 'turn' })).at(-2), '. wait');
});

test('the items are those that the hero has, and the view shows the chosen one while there is any', () => {
  const kit = 'give speed 1 2; give shield; give dagger';
  assert.equal(
    usableItems(prepared(kit).world.heroes[0]).map(({ name, count }) => [name, count]),
    [
      ['Speed potion', 2],
      ['Shield', 1],
      ['Dagger', 5],
      ['Vanish', null],
      ['Menu', null],
    ],
  );
  const view = Object.assign(quietView(), { item: 'shield' });
  assert.equal(
    [kit, `${kit}; shield`].map((lines) => bottomAfter(lines, view)[1]),
    ['U Shield x1', 'U Speed potion x2'],
  );
});

test('however crowded, a narrow HUD has only words that a wide one has, and keeps the vital ones', () => {
  const { run, world } = arena('vitium');
  run(
    `give crossbow 3; weapon crossbow; affix crossbow smouldering; upgrade crossbow; gold 12345; hp 50`,
  );
  for (const potion of POTION_IDS) run(`give ${potion} 3 12; drink ${potion}`);
  fightOf(world.enemies[0]).cards = 0;
  startTurn(world, ({ move }) => move === 'attack');
  Object.assign(fightOf(world.enemies[0]), { silence: 2, toll: 2 });
  world.level.name = 'The long gallery of the drowned king';
  const footer = keyLine(
    'Space pause, Arrows seek/speed, ,/. step, [/] floor, 0-9 go, T take over, Q quit',
  );
  const hudAt = (width) => {
    const lines = linesOf(world, width, quietView(), footer);
    return [0, 1, -2, -1].map((row) => lines.at(row)).join(' ');
  };
  const wordsOf = (text) => text.match(/[a-z]+|\d+/gi);
  const whole = wordsOf(hudAt(400));
  for (const extra of upTo(60)) {
    const hud = hudAt(60 + extra);
    assert.equal(
      wordsOf(hud).filter((word) => !whole.includes(word)),
      [],
      hud,
    );
    assert.match(
      hud,
      /HP \d+\/\d+ .*\$\d+ .*VITIUM I .*Actions.*Crossbow III\+.*Health potion x11.*\? help/,
    );
  }
});

test('several bars share the boss line', () => {
  const canvas = new Canvas(80, 1);
  const bars = [
    ['Vitium', 50],
    ['Left', 100],
    ['Right', 0],
  ].map(([name, hp]) => ({ name, hp, maxHp: 100, colour: 0xb684ff, marks: [] }));
  drawLine(canvas, 0, bossBars(bars, 80));
  assert.is(canvas.toText(), ' VITIUM ########........  LEFT ####  RIGHT ....');
});

test('a long message, and the card of a weapon, are whole on the smallest screen', () => {
  const { world, view, run } = watched();
  const message = upTo(30)
    .map((number) => `word${number}`)
    .join(' ');
  view.narrator.say([message, 0xffffff]);
  assert.equal(
    linesOf(world, 60, view)
      .join(' ')
      .match(/word\d+/g)
      .join(' '),
    message,
  );
  world.loot = [{ item: 'hammer', tier: 3, affix: 'smouldering', x: 20, y: 1 }];
  run('wait 300');
  assert.match(
    linesOf(world, 60, view).join(' '),
    /E takes +Smouldering Hammer III.* reach.*You have Sword I.* reach/,
  );
});

test.run();
