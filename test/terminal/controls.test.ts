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
      keys.tap(' ', 150);
      keys.tap('j');
      keys.pass(2000, () => keys.player.grounded);
      assert.is(ofType(keys.events, 'attack').length, 1);
      return damageTo(keys.events, 'player').length === 0;
    };
    const widths = [2, 3, 4, 5, 6, 7];
    const withKeyUp = widths.filter((width) => clears(width, true));
    assert.equal(withKeyUp, [2, 3, 4, 5]);
    assert.equal(
      widths.filter((width) => clears(width, false)),
      withKeyUp,
    );
  });

  test(`a jump during or just after a move carries on to the landing, and stops within 300 ms of it ${when}`, () => {
    for (const [heldFor, pause] of [
      [50, 0],
      [50, 400],
      [delay + 300, 0],
      [delay + 300, 200],
    ]) {
      const keys = legacy();
      keys.down('d');
      keys.pass(heldFor);
      keys.up('d');
      keys.pass(pause);
      const flight = [...keys.tap(' '), ...keys.pass(2000, () => keys.player.grounded)];
      assert.ok(
        flight.every((move) => move === FEEL.runSpeed),
        `held ${heldFor}, paused ${pause}`,
      );
      assert.ok(movesFor(keys.pass(1000)) <= 300);
    }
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

  test(`an attack on the ground ends the run within 300 ms ${when}`, () => {
    const keys = running();
    assert.ok(movesFor(keys.tap('j', 1000)) <= 300);
    assert.is(ofType(keys.events, 'attack').length, 1);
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

test('down that stops a move does not drop through a platform, and down from a standstill does', () => {
  const keys = keyboard(`${sky(1)}.@\n${'='.repeat(40)}\n${sky(2)}${'#'.repeat(40)}`);
  keys.tap('d');
  keys.tap('s', 500);
  assert.is(tileOf(keys.player.y), 4);
  keys.tap('s', 800);
  assert.is(tileOf(keys.player.y), 1);
});

test('a held climb never stands still for long, and a tap climbs less than two tiles', () => {
  const shaft = `${'.H.\n'.repeat(20)}@H.\n###`;
  const tapped = keyboard(shaft);
  tapped.tap('d', 1000);
  tapped.tap('w', 2000);
  assert.is(tileOf(tapped.player.y - FEEL.halfHeight), 2);

  const held = keyboard(shaft);
  held.tap('d', 1000);
  held.down('w');
  for (let ms = 0; ms < 2000; ms += 100) {
    const { y } = held.player;
    held.pass(100);
    assert.ok(held.player.y > y, `at ${ms} ms`);
  }
});

test('up in the air catches a ladder on the way past, and ends the leap there', () => {
  const keys = keyboard(`${sky(1)}${'.....H....\n'.repeat(5)}.@...H....\n##########`);
  keys.tap('d');
  keys.tap(' ');
  keys.tap('w', 1500);
  assert.equal([keys.player.climbing, tileOf(keys.player.x)], [true, 5]);
});

test('latched running goes on through jumps and attacks until down or the opposite key', () => {
  for (const keyUp of [false, true]) {
    for (const stop of ['s', 'a']) {
      const keys = keyboard(HALL, { running: 'latched', keyUp });
      const moves = [...keys.tap('d', 500), ...keys.tap(' ', 800), ...keys.tap('j', 500)];
      assert.ok(moves.every((move) => move === FEEL.runSpeed));
      assert.ok(Math.abs(distance(keys.tap(stop, 1000))) <= FEEL.creepSpeed);
    }
  }
});

test('in turn pace a tap is one step, with no easing', () => {
  assert.equal([...new Set(keyboard(HALL, { pace: 'turn' }).tap('d', 1000))], [FEEL.runSpeed, 0]);
});

test('one tap makes one attack, and one just before the cooldown ends is kept', () => {
  const keys = keyboard();
  keys.run('give dagger 3');
  keys.tap('r', 1000);
  assert.is(ofType(keys.events, 'attack').length, 1);
  keys.tap('j', 370);
  keys.tap('j', 1000);
  assert.is(ofType(keys.events, 'attack').length, 3);
});

test('with key-up, keys are simply held: a release stops at once, and the later direction wins', () => {
  const keys = keyboard(HALL, { keyUp: true });
  keys.down('d');
  const moves = [...keys.pass(300), ...keys.tap(' ', 700), ...keys.tap('j', 700)];
  assert.ok(moves.every((move) => move === FEEL.runSpeed));
  keys.down('a');
  assert.ok(distance(keys.pass(100)) < 0);
  keys.up('a');
  assert.ok(distance(keys.pass(100)) > 0);
  keys.up('d');
  assert.is(distance(keys.pass(500)), 0);
});

test('with key-up, a press and release between two ticks still counts', () => {
  const keys = keyboard(HALL, { keyUp: true });
  keys.down(' ');
  keys.up(' ');
  keys.pass(100);
  assert.is(ofType(keys.events, 'jump').length, 1);
});

test('a run takes a single step in its stride, but not a wall of two or a step onto spikes', () => {
  for (const keyUp of [false, true]) {
    const reached = (upper) => {
      const keys = keyboard(`${sky(3)}${upper}\n.@..${'#'.repeat(36)}\n${'#'.repeat(40)}`, {
        keyUp,
      });
      keys.down('d');
      keys.pass(1500);
      return tileOf(keys.player.x);
    };
    assert.ok(reached('.....') > 6);
    assert.equal([reached('....#'), reached('....^')], [3, 3]);
  }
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

test('in turn pace an attack pressed at any time in the cooldown is made', () => {
  const keys = keyboard(HALL, { pace: 'turn' });
  keys.tap('j', 100);
  keys.tap('j', 2000);
  assert.is(ofType(keys.events, 'attack').length, 2);
});

test.run();
