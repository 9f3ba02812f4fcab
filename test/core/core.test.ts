import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { seedAfter } from '../../src/cli/seed-after.ts';
import { angleOf, riseAlong, runAlong } from '../../src/core/angles.ts';
import { oneOf, quote, wholeNumber } from '../../src/core/input-error.ts';
import { between, pickWeighted, sample, stream } from '../../src/core/random.ts';
import { checkSeed } from '../../src/core/seed.ts';
import { divide } from '../../src/core/units.ts';
import { assertShares, upTo } from '../support/play.ts';

const draws = (random) =>
  upTo(8)
    .map(() => random(1_000_000))
    .join();

test('division rounds halves away from zero, mirrors, and never gives -0', () => {
  assert.equal([divide(5, 2), divide(-5, 2), divide(7, 5)], [3, -3, 1]);
  const mirrors = (a, b) =>
    Object.is(divide(-a, b), 0 - divide(a, b)) && Math.abs(divide(a, b) - a / b) <= 0.5;
  fc.assert(fc.property(fc.integer(), fc.integer({ min: 1 }), mirrors), { seed: 1 });
});

test('the table of angles agrees with real trigonometry, both ways', () => {
  for (let angle = -360; angle < 720; angle++) {
    const radians = (angle * Math.PI) / 180;
    const [x, y] = [runAlong(angle, 10_000), riseAlong(angle, 10_000)];
    assert.ok(Math.hypot(x - 10_000 * Math.cos(radians), y - 10_000 * Math.sin(radians)) < 1);
    assert.is(angleOf(x, y), (angle + 360) % 360);
  }
});

test('a stream repeats for one seed and purpose, and differs for any other', () => {
  assert.is(draws(stream('42', 'loot', 1)), draws(stream('42', 'loot', 1)));
  const seeds = ['1', '11', '111', '01', 'a', 'A', 'š', '\ud800', '\ud801'];
  const purposes = [
    ['loot', 1],
    ['loot', 11],
    ['shop', 1],
  ];
  const all = seeds.flatMap((seed) => purposes.map((purpose) => draws(stream(seed, ...purpose))));
  assert.is(new Set(all).size, all.length);
});

test("neighbouring seeds' first draws are evenly spread", () => {
  let seed = 0;
  assertShares({ 1: 1, 2: 1, 3: 1, 4: 1 }, 2000, () => between(stream(String(seed++)), 1, 4));
});

test('a sample has no repeats, takes all there is when short, and leaves its source alone', () => {
  const source = Object.freeze(upTo(6));
  assert.is(new Set(sample(stream('1'), source, 4)).size, 4);
  assert.equal(sample(stream('1'), source, 9).sort(), upTo(6));
});

test('a weighted pick with no weight at all is rejected', () => {
  assert.throws(() => pickWeighted(stream('1'), ['a'], () => 0), /some weight/);
});

test('a seed is any text of 1 to 64 characters, and counts on from its last digits', () => {
  assert.is(checkSeed('🦇'.repeat(64)), '🦇'.repeat(64));
  assert.throws(() => checkSeed('x'.repeat(65)), /limit of 64/);
  assert.throws(() => checkSeed(''), /empty/);
  assert.equal(
    ['41', '-1', 'run-09', 'cave', '9007199254740992'].map((seed) => seedAfter(seed, 1)),
    ['42', '0', 'run-10', 'cave1', '9007199254740993'],
  );
});

test('a bad word or number is quoted safely, with the nearest word or the range', () => {
  assert.is(oneOf('weapon', 'BOW', ['bow']), 'bow');
  assert.throws(() => oneOf('weapon', 'swrod', ['bow', 'sword']), /"swrod"; did you mean "sword"/);
  assert.ok(Object.is(wholeNumber('n', '-0', 0, 3), 0));
  for (const word of ['4', '1.5', '1e0', ''])
    assert.throws(() => wholeNumber('n', word, 0, 3), /from 0 to 3/);
  assert.match(quote(`\x1b${'x'.repeat(999)}`), /^"\\u001bx{69}\.\.\."$/);
});

test.run();
