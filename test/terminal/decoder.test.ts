import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { pick, stream } from '../../src/core/random.ts';
import { appearanceOf, detectAppearance } from '../../src/terminal/appearance.ts';
import { Loop } from '../../src/terminal/loop.ts';
import { Decoder } from '../../src/ui/input/decoder.ts';
import { until } from '../support/wait.ts';

function decode(...chunks) {
  const decoder = new Decoder();
  return [...chunks.flatMap((chunk) => decoder.feed(chunk)), ...decoder.flush()];
}

const brief = ({ type, name, ctrl, phase }) =>
  type === 'key' ? `${ctrl ? '^' : ''}${name}${phase === 'press' ? '' : `:${phase}`}` : type;

test('keys and replies are read, with and without the kitty protocol', () => {
  const readings = {
    'dD \t\r\n\x7f\x03': 'd d space tab enter backspace ^c',
    '\x1b[A\x1bOB\x1b[1;2C\x1b[D': 'up down right left',
    '\x1bOP\x1b[P\x1b[11~\x1b[[A': 'f1 f1 f1 f1',
    '\x1b\x1b': 'escape escape',
    'a\x1b[Ob\x1b[0n\x1b[?15u\x1b[?62;4c': 'a focus b ack keyUp',
    '\x1b[100u\x1b[100;1:2u\x1b[100;1:3u\x1b[1;1:3C': 'd d:repeat d:release right:release',
    // Caps Lock, Num Lock, a Russian layout, Shift by itself, and the keypad.
    '\x1b[100;65u\x1b[99;133u\x1b[1074::100u\x1b[57441;2u\x1b[57417u': 'd ^c d left',
    '\x1b[47:63;2u': '?',
    '\x1b[[\x03': '^c',
  };
  for (const [bytes, expected] of Object.entries(readings))
    assert.is(decode(bytes).map(brief).join(' '), expected);
});

test('any bytes, however they are split, give the same keys, and Ctrl-C still gets through', () => {
  const random = stream('1', 'decoder');
  const scraps = [
    ...'\x1b\x1b[[O;:?~u19AMnd é\r\n\0😀',
    '\x1b[',
    '\x1b[',
    '1114112',
    '9'.repeat(70),
  ];
  for (let round = 0; round < 3000; round++) {
    const pieces = [...Array.from({ length: 12 }, () => pick(random, scraps)), '\x03'];
    const whole = decode(pieces.join(''));
    assert.equal(decode(...pieces), whole, JSON.stringify(pieces));
    assert.is(brief(whole.at(-1)), '^c', JSON.stringify(pieces));
  }
});

test('colours and characters follow the terminal, unless the settings say otherwise', () => {
  const seen = (env, colours = 'auto') =>
    Object.values(appearanceOf({ colours, ascii: false }, detectAppearance(env)));
  const LANG = 'en_GB.UTF-8';
  assert.equal(seen({ TERM: 'xterm', LANG }), [256, false]);
  assert.equal(seen({ TERM: 'foot', LANG }), ['true', false]);
  assert.equal(seen({ TERM: 'xterm', LANG, COLORTERM: 'truecolor' }), ['true', false]);
  assert.equal(seen({ TERM: 'screen', LANG, COLORTERM: 'truecolor', STY: '1.a' }), [256, false]);
  assert.equal(seen({ TERM: 'xterm', LANG }, 'true'), ['true', false]);
  assert.equal(seen({ TERM: 'linux', LANG, LC_ALL: 'C' }), [16, true]);
  assert.equal(seen({ TERM: 'vt100' }), [0, true]);
  assert.equal(seen({ TERM: 'linux', LANG }, '256'), [256, false]);
});

test('when frames are slow, the loop still runs each tick, in order and a step apart', async () => {
  const ticks = [];
  let frames = 0;
  const loop = new Loop({
    isLive: () => ticks.length < 20,
    speed: () => 2,
    tick: (now) => ticks.push(now),
    draw() {
      frames++;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 40);
    },
  });
  loop.wake();
  await until(() => ticks.length === 20);
  const steps = ticks.slice(1).map((now, index) => Math.round((now - ticks[index]) * 3));
  // A stall of the whole machine may cost a step or two: the loop lets such time go.
  assert.ok(steps.filter((step) => step === 25).length >= 17, String(steps));
  assert.ok(frames < 8);
});

test.run();
