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

test('a player who has let go is never carried over an edge or into a hazard', () => {
  const floor = '#'.repeat(24);
  const ends = {
    pit: `${floor}\n${floor}`,
    drop: `${floor}\n${floor}\n${'#'.repeat(40)}`,
    crumbling: `${floor}${'L'.repeat(16)}\n${floor}`,
    spikes: `${floor}${'^'.repeat(16)}\n${'#'.repeat(40)}`,
  };
  for (const [name, end] of Object.entries(ends)) {
    for (const interval of [33, 120]) {
      for (const last of ['', 'j', '2', ' ', 'j ', 'left', 'right']) {
        for (let at = 12; at < 24; at += 0.45) {
          // A jump near a harmless drop or a crumbling ledge is a leap onto it, which the player asked for.
          if (
            ['drop', 'crumbling'].includes(name) &&
            [' ', 'j ', 'right'].includes(last) &&
            at > 17
          )
            continue;
          const keys = keyboard(`${sky(6)}.@\n${end}`, { interval });
          const { player } = keys;
          const { y } = player;
          keys.down('d');
          keys.pass(5000, () => player.x >= (at - 0.15) * TILE);
          keys.up('d');
          for (const key of last === 'j ' ? last : [last]) if (key) keys.tap(key, 250);
          keys.pass(2500);
          assert.equal([player.y, player.hp], [y, 100], `${name}, ${interval}, "${last}" at ${at}`);
        }
      }
    }
  }
});

test('a held key does go over an edge, and so does a second press there', () => {
  const ledge = `${sky(2)}.@\n${'########\n'.repeat(3)}${'#'.repeat(40)}`;
  const held = keyboard(ledge);
  held.tap('d', 1000, 1600);
  const tapped = keyboard(ledge);
  tapped.down('d');
  tapped.pass(800);
  tapped.tap('j', 1000);
  assert.equal([tileOf(tapped.player.x), tileOf(tapped.player.y)], [7, 4]);
  tapped.tap('d', 1000);
  assert.equal([tileOf(held.player.y), tileOf(tapped.player.y)], [1, 1]);
});

test('a leap that would overshoot a pillar comes down on it', () => {
  const keys = keyboard(`${sky(6)}.@\n${'#'.repeat(20)}^^#${'^'.repeat(17)}\n${'#'.repeat(40)}`);
  keys.down('d');
  keys.pass(5000, () => keys.player.x > 19.5 * TILE);
  keys.tap(' ', 3000);
  assert.equal([tileOf(keys.player.x), keys.player.hp], [22, 100]);
});

test('quick taps are not taken for repeats, and one odd measurement is outvoted', () => {
  const keys = keyboard(HALL, { delay: 300 });
  for (const pause of [400, 80, 100, 80, 90, 100, 80]) keys.tap('j', pause);
  assert.is(keys.devices.repeats.learnt, null);
  for (const delay of [300, 300, 900]) Object.assign(keys, { delay }).tap('j', 1500, 1200);
  assert.is(keys.devices.repeats.learnt.delay, 300);
});

test('letting go of jump early cuts it short, wherever the release is heard', () => {
  const height = (key, heldMs, options) => {
    const keys = keyboard(HALL, options);
    const { y } = keys.player;
    keys.down(key);
    keys.pass(heldMs);
    keys.up(key);
    keys.pass(1000, () => keys.player.vy < 0);
    return Math.round((keys.player.y - y) / 100) / 10;
  };
  const keyUp = { keyUp: true };
  assert.equal(
    [50, 150, 300].map((ms) => height(' ', ms, keyUp)),
    [1.6, 2.8, 3.4],
  );
  assert.equal(
    [50, 300].map((ms) => height('right', ms)),
    [1.6, 3.4],
  );
  // No release, a touchpad's tap, and turn pace.
  assert.equal(
    [height(' ', 50), height('right', 17), height(' ', 50, { ...keyUp, pace: 'turn' })],
    [3.4, 3.4, 3.4],
  );
});

test('with key-up, a direction is held while either of its keys is down', () => {
  const keys = keyboard(HALL, { keyUp: true });
  keys.down('d');
  keys.desk.press('\x1b[C\x1b[1;1:3C');
  assert.ok(keys.pass(500).every((move) => move === FEEL.runSpeed));
});

test('a repeat that is sent as a press is one jump', () => {
  const keys = keyboard(HALL, { keyUp: true });
  for (let repeats = 0; repeats < 60; repeats++) {
    keys.desk.press('\x1b[32u');
    keys.pass(33);
  }
  assert.is(ofType(keys.events, 'jump').length, 1);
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
