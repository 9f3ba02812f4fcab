// Running and jumping in a terminal that does not say when a key comes up.

import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { TILE, tileOf } from '../../src/core/units.ts';
import { FEEL } from '../../src/physics/walker.ts';
import { distance, keyboard, movesFor } from '../support/keyboard.ts';
import { damageTo, HALL, ofType } from '../support/scene.ts';

const sky = (rows) => `${'.'.repeat(40)}\n`.repeat(rows);
const gapOf = (width) =>
  `${sky(6)}.@\n${'#'.repeat(20)}${'^'.repeat(width)}${'#'.repeat(20 - width)}\n${'#'.repeat(40)}`;

for (const delay of [250, 500, 660]) {
  const legacy = (drawing = HALL, options = {}) => keyboard(drawing, { delay, ...options });
  const when = `(repeat delay ${delay} ms)`;
  const running = (drawing = HALL, options = {}) => {
    const keys = legacy(drawing, options);
    keys.down('d');
    keys.pass(delay + 200);
    return keys;
  };

  test(`a tap steps one tile at full speed, then eases through less than one more ${when}`, () => {
    const moves = legacy().tap('d', 2000);
    const fast = moves.filter((move) => move === FEEL.runSpeed);
    assert.equal(moves.slice(0, fast.length), fast);
    assert.is(Math.round(distance(fast) / TILE), 1);
    const eased = distance(moves) - distance(fast);
    assert.ok(eased > 0 && eased < TILE, `eased ${eased}`);
  });

  for (const interval of [25, 33, 83]) {
    test(`a hold becomes a run with no dead stop, and a release ends it within 200 ms ${when}, every ${interval} ms`, () => {
      const keys = legacy(HALL, { interval });
      keys.down('d');
      const moves = keys.pass(2000);
      assert.not(moves.includes(0));
      assert.ok(moves.slice(Math.ceil(delay * 0.06) + 1).every((move) => move === FEEL.runSpeed));
      keys.up('d');
      assert.ok(movesFor(keys.pass(1000)) <= 200);
    });
  }

  test(`easing never carries the player over an edge or into a hazard ${when}`, () => {
    for (const end of ['.@.\n###...\n......\n######', '.@.^^.\n######', '.@....\n###^^#\n######']) {
      const keys = legacy(sky(2) + end);
      const { y } = keys.player;
      keys.tap('d', 2000);
      assert.equal([tileOf(keys.player.x), keys.player.y, keys.player.hp], [2, y, 100], end);
    }
  });

  test(`taps reach a ladder at any distance ${when}`, () => {
    for (let away = 1; away <= 9; away++) {
      const ladder = `${'.'.repeat(away)}H`.padEnd(20, '.');
      const keys = legacy(
        `${sky(1)}${`${ladder}\n`.repeat(4)}@${ladder.slice(1)}\n${'#'.repeat(20)}`,
      );
      while (keys.player.x < away * TILE - 300) keys.tap('d', 1000);
      keys.tap('w', 300);
      assert.ok(keys.player.climbing, `ladder ${away} away`);
      assert.is(tileOf(keys.player.x), away);
    }
  });

  test(`a jump and a tap land on a ledge one tile wide ${when}`, () => {
    for (const ledge of ['..#.\n..#.\n.@#.', '..#.\n.@#.', '..=.\n....\n.@..']) {
      const keys = legacy(`${sky(4)}${ledge}\n${'#'.repeat(40)}`);
      keys.tap(' ', 150);
      keys.tap('d', 2000);
      assert.equal(
        [tileOf(keys.player.x), tileOf(keys.player.y)],
        [2, ledge.split('\n').length + 1],
        ledge,
      );
    }
  });

  test(`a jump from a run clears the same gaps as with key-up, even with an attack in the air ${when}`, () => {
    const clears = (width, keyUp) => {
      const keys = running(gapOf(width), { keyUp });
      keys.pass(5000, () => keys.player.x > 19.8 * TILE);
      keys.down(' ');
      keys.pass(200);
      keys.tap('j');
      keys.pass(2000, () => keys.player.grounded);
      assert.is(ofType(keys.events, 'attack').length, 1);
      return keys.player.x > 21 * TILE && damageTo(keys.events, 'player').length === 0;
    };
    const widths = [2, 3, 4, 5, 6, 7];
    const withKeyUp = widths.filter((width) => clears(width, true));
    assert.equal(withKeyUp, [2, 3, 4, 5]);
    assert.equal(
      widths.filter((width) => clears(width, false)),
      withKeyUp,
    );
  });

  test(`a tap and then a jump is a hop of under four tiles, however soon the jump comes ${when}`, () => {
    for (let pause = 50; pause < 800; pause += 50) {
      const keys = legacy();
      const flown = distance([...keys.tap('d', pause), ...keys.tap(' ', 3000)]);
      assert.ok(flown < 4 * TILE, `${flown} after ${pause} ms`);
    }
  });

  test(`a tap and then a jump at a gap crosses it, and stops on the far side ${when}`, () => {
    const keys = legacy(gapOf(4));
    keys.player.x = 19 * TILE;
    keys.tap('d', 100);
    keys.tap(' ', 3000);
    assert.equal([tileOf(keys.player.x), keys.player.hp], [24, 100]);
  });

  test(`a direction pressed just after a jump carries it too ${when}`, () => {
    const keys = legacy();
    keys.tap(' ', 50);
    keys.down('d');
    assert.ok(distance(keys.pass(2000, () => keys.player.grounded)) > 4 * TILE);
  });

  test(`a jump from a standstill goes straight up ${when}`, () => {
    const keys = legacy();
    keys.tap('d', 1200);
    assert.is(distance(keys.tap(' ', 1000)), 0);
  });

  test(`a run survives an attack, a dash, a landing and a change of weapon, and ends 1.5 s after the last ${when}`, () => {
    const keys = running();
    const moves = [...'jl 2'].flatMap((key) => keys.tap(key, 700));
    assert.ok(moves.every((move) => move >= FEEL.runSpeed));
    assert.equal(
      ['attack', 'dash', 'land'].map((type) => ofType(keys.events, type).length),
      [1, 1, 1],
    );
    assert.is(Math.round(movesFor(keys.pass(3000))), 750);
  });

  test(`a run that has been broken off is taken up again at full speed ${when}`, () => {
    const keys = running();
    keys.tap('j', 1800);
    keys.down('d');
    assert.ok(keys.pass(1500).every((move) => move === FEEL.runSpeed));
  });

  test(`a run that goes on unheld stops before an enemy ${when}`, () => {
    const keys = running();
    keys.run('spawn dummy 6');
    keys.tap('j', 3000);
    assert.is(Math.round((keys.world.enemies[0].x - keys.player.x) / TILE), 2);
  });

  test(`a run goes on unbroken through all that the mouse does, and ends when its key is let go ${when}`, () => {
    const keys = running();
    const moves = ['left', 'right', 'middle', 'left'].flatMap((button) =>
      keys.tap(button, 500, 300),
    );
    assert.ok(moves.every((move) => move >= FEEL.runSpeed));
    assert.equal(
      ['attack', 'jump', 'dash'].map((type) => ofType(keys.events, type).length),
      [2, 1, 1],
    );
    keys.up('d');
    assert.ok(movesFor(keys.pass(1000)) <= 120);
  });

  test(`the repeat delay and rate are learnt from one held key ${when}`, () => {
    const keys = legacy(HALL, { interval: 50 });
    keys.tap('d', 150);
    keys.tap('d', 1000, delay + 300);
    const { learnt } = keys.devices.repeats;
    assert.ok(Math.abs(learnt.delay - delay) < 20 && Math.abs(learnt.interval - 50) < 5);
    assert.ok(Math.abs(movesFor(keys.tap('d', 2000)) - delay - 40) < 40, 'the creep is as long');
  });

  test(`down or the opposite key stops a run or a leap at once ${when}`, () => {
    for (const leaping of [false, true]) {
      for (const key of ['s', 'a']) {
        const keys = running();
        if (leaping) keys.tap(' ', 100);
        const moves = keys.tap(key, 1000);
        assert.ok(moves.every((move) => move <= 0));
        if (key === 's' || leaping) assert.is(distance(moves), 0);
      }
    }
  });
}

test.run();
