import childProcess from 'node:child_process';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { pick, stream } from '../../src/core/random.ts';
import { appearanceOf, detectAppearance } from '../../src/terminal/appearance.ts';
import { Display } from '../../src/terminal/display.ts';
import { Loop } from '../../src/terminal/loop.ts';
import { Decoder } from '../../src/ui/input/decoder.ts';
import { passesSequences } from '../../src/ui/input/win32.ts';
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
    '\x1b[100;65u\x1b[99;133u\x1b[1074::100u\x1b[57441;2u\x1b[57417u': 'd ^c d shift left',
    '\x1b[47:63;2u': '?',
    '\x1b[[\x03': '^c',
  };
  for (const [bytes, expected] of Object.entries(readings))
    assert.is(decode(bytes).map(brief).join(' '), expected);
});

const reads = (readings) => {
  for (const [bytes, expected] of Object.entries(readings)) {
    assert.is(decode(bytes).map(brief).join(' '), expected, JSON.stringify(bytes));
    assert.equal(decode(...bytes.split('')), decode(bytes));
  }
};
const named = (bytes) => decode(bytes).map(({ name, text }) => `${name} ${text}`);

test('German, French and Russian keys have their name and their text', () => {
  // German ? is Shift and ß, with and without the text field; then ß, and AltGr and Q.
  assert.equal(named('\x1b[223:63:45;2;63u\x1b[223:63:45;2u\x1b[223::45;;223u\x1b[113;;64u'), [
    '? ?',
    '? ?',
    '- ß',
    '@ @',
  ]);
  // AZERTY's 2, 3 and 5, bare and with Shift; its A; and a dead key's ê.
  assert.equal(named('\x1b[233::50;;233u\x1b[34::51;;34u\x1b[40::53u'), ['2 é', '3 "', '5 (']);
  assert.equal(named('\x1b[233:50:50;2u\x1b[34:51:51;2;51u\x1b[97::113u\x1b[0;;234u'), [
    '2 2',
    '3 3',
    'a a',
    'ê ê',
  ]);
  // Russian: plain, and with no base key.
  assert.equal(named('вВф\x1b[1074u\x1b[1074;2u'), ['d в', 'd В', 'a ф', 'd в', 'd В']);
  reads({ '\x1b[1089;5u\x1b[27;5;1089~': '^c ^c' });
  // xterm's modifyOtherKeys: Shift and D, Shift and ß, Shift and Space.
  assert.equal(named('\x1b[27;2;68~\x1b[27;2;63~\x1b[27;2;32~'), ['d D', '? ?', 'space  ']);
});

test('a release has the name of its press, though Shift came up between them', () => {
  reads({ '\x1b[?31u\x1b[47:63;2;63u\x1b[47;1:3u': 'keyUp ? ?:release' });
});

test('a repeat that is sent as a press is a repeat, until the focus moves', () => {
  reads({
    '\x1b[?31u\x1b[32u\x1b[32u\x1b[C\x1b[C': 'keyUp space space:repeat right right:repeat',
    '\x1b[?31u\x1b[32u\x1b[O\x1b[32u': 'keyUp space focus space',
    '\x1b[C\x1b[C': 'right right',
  });
});

test('Alt, a reply that is split after its escape, and rxvt make no stray key and lose none', () => {
  reads({ '\x1bd': 'd', '\x1b[3$d\x1b[c': 'delete d right', '\x1b[?2026;2$yd': 'd' });
  const afterWait = (rest) => {
    const decoder = new Decoder();
    decoder.feed('\x1b');
    decoder.age();
    return decoder.feed(rest).map(brief).join(' ');
  };
  assert.equal(['[0n', 'd', '\x1b[0n'].map(afterWait), ['ack', 'escape d', 'escape ack']);
});

const afterPause = (first, rest) => {
  const decoder = new Decoder();
  return [...decoder.feed(first), ...decoder.flush(), ...decoder.feed(rest)].map(brief).join(' ');
};

test('Alt+[ and Alt+Shift+O leave the next key as it is', () => {
  for (const first of ['\x1b[', '\x1bO'])
    for (const key of ['d', 'j', 'A', 'M', '1', '?', '[', ' ', 'dd', '\x1b[A'])
      assert.is(afterPause(first, key), decode(key).map(brief).join(' '), JSON.stringify(key));
});

test('a report is joined across any pause after its opening', () => {
  const reports = { '\x1b[0n': 'ack', '\x1b[?31u': 'keyUp', '\x1b[<0;9;9M': 'mouse' };
  for (const [bytes, expected] of Object.entries(reports))
    for (let cut = 2; cut < bytes.length; cut++)
      assert.is(afterPause(bytes.slice(0, cut), bytes.slice(cut)), expected);
});

test('mouse reports are read, in SGR form and the old one', () => {
  const mice = (bytes) =>
    decode(bytes).map(({ button, phase, column, row }) => `${button} ${phase} ${column},${row}`);
  assert.equal(
    mice('\x1b[<0;1;1M\x1b[<32;300;9M\x1b[<2;5;6m\x1b[<35;2;2M\x1b[<65;1;1M\x1b[<132;1;1M'),
    [
      'left press 0,0',
      'left move 299,8',
      'right release 4,5',
      'null move 1,1',
      'wheeldown press 0,0',
      'back press 0,0',
    ],
  );
  assert.equal(mice('\x1b[M q1\x1b[M#q1'), ['left press 80,16', 'null release 80,16']);
  reads({ '\x1b[M q1d\x1b[<0;9;9Md': 'mouse d mouse d' });
});

const record = (...fields) => `\x1b[${fields.join(';')}_`;
/** As the Windows console sends text that no key typed. */
const wrapped = (text) =>
  text.replace(
    /./gs,
    (unit) => record(0, 0, unit.charCodeAt(0), 1, 0, 1) + record(0, 0, unit.charCodeAt(0), 0, 0, 1),
  );

test('Windows key records give presses, repeats and releases', () => {
  const [d, dUp] = [record(68, 32, 100, 1, 0, 1), record(68, 32, 100, 0, 0, 1)];
  reads({
    [d + d + dUp + d]: 'keyUp d d:repeat d:release d',
    [record(39, 77, 0, 1, 256, 1) + record(39, 77, 0, 0, 256, 1)]: 'keyUp right right:release',
    // Ctrl by itself, and then C. Fields at the end may be left out.
    [record(17, 29, 0, 1, 8, 1) + record(67, 46, 3, 1, 8, 1) + record(27, 1, 27, 1)]:
      'keyUp ^c escape',
    [record(219, 12, 63, 1, 16, 1) + record(219, 12, 223, 0, 0, 1)]: 'keyUp ? ?:release',
    [wrapped('\x1b[<0;3;4M\x1b[0n')]: 'mouse ack',
  });
  // Russian D, German AltGr and Q, AZERTY's 2, and a character of two units.
  const typed =
    record(68, 32, 1074, 1) + record(81, 16, 64, 1, 9) + record(50, 3, 233, 1) + wrapped('😀');
  assert.equal(named(typed).slice(1), ['d в', '@ @', '2 é', '😀 😀']);
  for (const mark of [(text) => text, wrapped])
    assert.equal(decode(mark('\x1b[200~') + d + dUp + wrapped('é') + mark('\x1b[201~')), [
      { type: 'paste', text: 'dé' },
    ]);
});

test('on Windows, releases are asked for only from a Node that passes them on', () => {
  const versions = ['20.19.0', '22.16.0', '22.17.0', '23.11.0', '24.1.0', '24.2.0', '25.0.0'];
  assert.equal(
    versions.filter((version) => passesSequences('win32', version)),
    ['22.17.0', '24.2.0', '25.0.0'],
  );
  assert.ok(passesSequences('linux', '20.0.0'));
});

test('on Windows, neither backend starts a program', () => {
  const { platform } = process;
  const { execSync } = childProcess;
  const started = [];
  childProcess.execSync = (command) => started.push(command);
  Object.defineProperty(process, 'platform', { value: 'win32' });
  try {
    for (const backend of ['neo-blessed', 'blessed']) new Display(backend);
  } finally {
    Object.defineProperty(process, 'platform', { value: platform });
    childProcess.execSync = execSync;
  }
  assert.equal(started, []);
});

test('any bytes, however they are split, give the same keys, and Ctrl-C still gets through', () => {
  const random = stream('1', 'decoder');
  const scraps = [
    ...'\x1b\x1b[[O;:?~u19AMnd_<$ é\r\n\0😀',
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
    workAhead: () => false,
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

test('when work between frames stops time, the loop draws once more', async () => {
  let isDone = false;
  let shown = null;
  const loop = new Loop({
    isLive: () => !isDone,
    speed: () => 1,
    workAhead() {
      isDone = true;
      return false;
    },
    tick() {},
    draw() {
      shown = isDone;
    },
  });
  loop.wake();
  assert.is(await until(() => shown), true);
});

test.run();
