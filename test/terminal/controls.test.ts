import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { TILE, tileOf } from '../../src/core/units.ts';
import { FEEL } from '../../src/physics/walker.ts';
import { distance, keyboard } from '../support/keyboard.ts';
import { HALL, ofType } from '../support/scene.ts';

const sky = (rows) => `${'.'.repeat(40)}\n`.repeat(rows);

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

test('in turn pace an attack pressed at any time in the cooldown is made', () => {
  const keys = keyboard(HALL, { pace: 'turn' });
  keys.tap('j', 100);
  keys.tap('j', 2000);
  assert.is(ofType(keys.events, 'attack').length, 2);
});

test('in turn pace each press of an attack is one attack, in order, and a held key leaves none behind', () => {
  for (const keyUp of [false, true]) {
    const keys = keyboard(HALL, { pace: 'turn', keyUp });
    keys.run('give dagger 3');
    for (const key of 'jjrj') keys.tap(key, 130);
    keys.pass(3000);
    const weapons = ofType(keys.events, 'attack').map(({ weapon }) => weapon);
    assert.equal(weapons, ['sword', 'sword', 'dagger', 'sword']);

    keys.down('j');
    keys.pass(3000);
    keys.up('j');
    const made = ofType(keys.events, 'attack').length;
    keys.pass(3000);
    assert.ok(ofType(keys.events, 'attack').length <= made + 1);
  }
});

test.run();
