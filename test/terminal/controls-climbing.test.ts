// Ladders and platforms, from the keyboard.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { tileOf } from '../../src/core/units.ts';
import { FEEL } from '../../src/physics/walker.ts';
import { keyboard } from '../support/keyboard.ts';

const sky = (rows) => `${'.'.repeat(40)}\n`.repeat(rows);

test('down that stops a move does not drop through a platform, and down from a standstill does', () => {
  const keys = keyboard(`${sky(1)}.@\n${'='.repeat(40)}\n${sky(2)}${'#'.repeat(40)}`);
  keys.tap('d');
  keys.tap('s', 500);
  assert.is(tileOf(keys.player.y), 4);
  keys.tap('s', 800);
  assert.is(tileOf(keys.player.y), 1);
});

test('a held climb is at full speed from the start, and a tapped one ends at the first way off', () => {
  const tapped = keyboard(`${'.H.\n'.repeat(9)}.H#\n.H.\n@H.\n###`);
  tapped.tap('d', 1000);
  tapped.tap('w', 2000);
  assert.is(tileOf(tapped.player.y - FEEL.halfHeight), 4);

  const held = keyboard(`${'.H.\n'.repeat(20)}@H.\n###`);
  held.tap('d', 1000);
  held.down('w');
  const { y } = held.player;
  held.pass(2000);
  assert.is(held.player.y - y, 120 * FEEL.climbSpeed);
});

test('a press toward a ledge beside a ladder steps onto it', () => {
  const keys = keyboard(`${'.H..\n'.repeat(9)}.H##\n.H..\n@H..\n####`);
  keys.tap('d', 1000);
  keys.down('w');
  keys.pass(2000, () => keys.player.y > 4400);
  keys.tap('w');
  const { y } = keys.player;
  keys.tap('d');
  assert.is(keys.player.y, y);
});

test('up in the air catches a ladder on the way past, and ends the leap there', () => {
  const keys = keyboard(`${sky(1)}${'.....H....\n'.repeat(5)}.@...H....\n##########`);
  keys.tap('d');
  keys.tap(' ');
  keys.tap('w', 1500);
  assert.equal([keys.player.climbing, tileOf(keys.player.x)], [true, 5]);
});

test('up or down one tile from a ladder steps onto it', () => {
  for (const [key, drawing, row] of [
    ['w', '..H..\n..H..\n.@H..\n#####', 2],
    ['s', '.@...\n==H==\n..H..\n..H..\n#####', 3],
  ]) {
    const keys = keyboard(sky(1) + drawing, { pace: 'turn' });
    keys.pass(50);
    keys.tap(key, 1000);
    assert.equal(
      [keys.player.climbing, tileOf(keys.player.x), tileOf(keys.player.y)],
      [true, 2, row],
    );
  }
});

test.run();
