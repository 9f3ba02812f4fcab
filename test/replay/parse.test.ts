import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Button } from '../../src/core/buttons.ts';
import { InputError } from '../../src/core/input-error.ts';
import { LIMITS } from '../../src/core/limits.ts';
import { formatCommand, parseCommand, VERBS } from '../../src/replay/commands.ts';
import { parseScript } from '../../src/replay/parse.ts';
import { asWord, splitWords } from '../../src/replay/words.ts';
import { describeOutcome } from '../../src/ui/text/wording.ts';
import { replay } from '../support/replay.ts';

const parse = (text) => parseScript('s.txt', text);

test('reads headers, holds, commands and expectations', () => {
  const script = parse(
    '# note\nseed my cave\ndepth 2\nmap a.json # beside it\n\nright 30\nRight + JUMP\nwait 0\nspawn dummy -2\nexpect player.hp 100',
  );
  assert.equal(script.header, { seed: 'my cave', depth: 2, map: 'a.json' });
  assert.equal(script.lines, [
    { kind: 'hold', buttons: Button.right, ticks: 30 },
    { kind: 'hold', buttons: Button.right | Button.jump, ticks: 1 },
    { kind: 'hold', buttons: 0, ticks: 0 },
    { kind: 'command', command: { verb: 'spawn', enemy: 'dummy', dx: -2 } },
    { kind: 'expect', path: 'player.hp', value: '100' },
  ]);
  assert.equal([script.ticks, script.lineNumbers], [31, [6, 7, 8, 9, 10]]);
});

test('line endings, tabs and indentation change nothing', () => {
  const plain = parse('seed 1\nright 3\n\njump\n');
  for (const text of ['seed 1\r\nright 3\r\n\r\njump\r\n', 'seed 1\r\tright\t3 \r \rjump'])
    assert.equal(parse(text), plain);
});

test('each fault is named with its file, line and cause', () => {
  const faults = {
    'wait\nrigth 3': 's.txt:2: unknown word "rigth"; did you mean "right"?',
    'right+jummp': 's.txt:1: unknown word "jummp"; did you mean "jump"?',
    'spawn skelton': 'unknown enemy "skelton"; did you mean "skeleton"?',
    'right -1': 'must be a whole number',
    'right 1.5': 'must be a whole number',
    'right 3 4': 'unexpected "4"',
    'give sword 4': 'a tier must be a whole number from 1 to 3',
    drink: 'usage: drink POTION [TIER]',
    'expect tick': 'usage: expect PATH VALUE',
    'wait\nseed 1': 's.txt:2: "seed" must come before the first action',
    'depth 99': 'the depth must be',
    'seed "open': 'ends inside a quoted text',
    'seed "\\q"': 'a bad escape',
    [`${'up+'.repeat(20)}fly`]: 'too many actions',
    '{ "name": "cave" }': 'to play a map, use --map',
    'format 99': 'a newer Vitium wrote this',
    'rules 1': 'it is for rules version 1',
    'world 0 {}': "the world's checksum does not match",
    'PK\0\0': 's.txt: not a text file',
    [`seed ${'x'.repeat(65)}`]: 'limit of 64 characters',
    [`wait ${LIMITS.ticks}\nwait`]: 's.txt:2: the script is longer than the limit of 24 hours',
    'wait 99999999999999999999999': 'limit of 24 hours',
  };
  for (const [text, message] of Object.entries(faults))
    assert.throws(
      () => parse(text),
      (error) => error instanceof InputError && error.message.includes(message),
      text,
    );
});

test('every command is written as it is read', () => {
  const lines =
    'weapon bow;aim 45;sidearm bomb;affix spear frigid;drink health 2;buy 3;choose 2;sell shield;debug on;upgrade knife off;give dagger 1 9;spawn slime -4 2 asleep;element fire 1 0;outfit 7;hp 7;gold 0;goto 3 arena;partner join mason;away;leave'.split(
      ';',
    );
  const commands = lines.map((line) => parseCommand(splitWords(line)));
  assert.equal(commands.map(formatCommand), lines);
  assert.equal(commands.map(({ verb }) => verb).sort(), VERBS.toSorted());
});

test('any text becomes one word of ASCII, and comes back unchanged', () => {
  const comesBack = (text) => {
    assert.match(asWord(text), /^[ -~]+$/);
    assert.equal(splitWords(`seed ${asWord(text)} # note`), ['seed', text]);
  };
  for (const unit of ['binary', 'binary-ascii'])
    fc.assert(fc.property(fc.string({ unit }), comesBack), { seed: 1, numRuns: 300 });
});

test('an expectation that fails says what was found, and the script goes on', async () => {
  const { failures, world } = await replay(
    'seed 1\ndepth 3\ngold 5\nexpect player.gold 5\nexpect player.gold 6\nexpect player.wings 2\nexpect constructor.name Object\nwait 2\n',
  );
  assert.equal(failures, [
    'run.txt:5: expected "player.gold" to be "6" at tick 0, but it is "5"',
    'run.txt:6: expected "player.wings" to be "2" at tick 0, but there is no such value',
    'run.txt:7: expected "constructor.name" to be "Object" at tick 0, but there is no such value',
  ]);
  assert.is(world.tick, 2);
});

test("a result's cause stays text, even one that every object has as a property", () => {
  const { result } = parseScript('old', 'result died depth 2 tick 9 cause constructor');
  assert.is(describeOutcome(result), 'Killed by constructor at depth 2');
});

test.run();
