import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { seedAfter } from '../../src/cli/seed-after.ts';
import { LIMITS } from '../../src/core/limits.ts';
import { parseScript } from '../../src/replay/parse.ts';
import { vitium } from '../support/cli.ts';
import { fileOf } from '../support/home.ts';
import { inTerminal } from '../support/pty.ts';
import { YARD } from '../support/replay.ts';

const IN_YARD = ['--map', fileOf('yard.txt', YARD)];
const startOf = async (args, input) =>
  (await vitium(['--headless', '--json', ...IN_YARD, ...args], { input })).json[0];

test('seeds that read the same are the same run, from a flag or from a script', async () => {
  for (const [plain, other] of [
    ['42', '42 '],
    ['caf\u00e9', 'cafe\u0301'],
  ]) {
    const [first, ...rest] = await Promise.all([
      startOf(['--seed', plain]),
      startOf(['--seed', other]),
      startOf(['-'], `seed "${other}"\n`),
    ]);
    assert.equal([first.seed, ...rest], [plain, first, first]);
  }
});

test('a seed that the screen cannot draw is spelt so that it can be typed back', () =>
  inTerminal(['--seed', '洞窟', ...IN_YARD], {}, async (game) => {
    const [, shown] = await game.waitFor(/Seed (\S+)/);
    assert.is(shown, '\\u6d1e\\u7a9f');
    assert.is((await startOf(['--seed', shown])).seed, '洞窟');
  }));

test('counting on from a date gives the next date', async () => {
  const { json } = await vitium([
    'catalog',
    '--seed',
    '2027-01-31',
    '--count',
    '2',
    '--json',
    ...IN_YARD,
  ]);
  assert.equal(
    json.map(({ seed }) => seed),
    ['2027-01-31', '2027-02-01'],
  );
  assert.equal(
    ['2027-12-31', '2028-02-28', '2027-02-30', '2027'].map((seed) => seedAfter(seed, 1)),
    ['2028-01-01', '2028-02-29', '2027-02-31', '2028'],
  );
});

test('a recording of more than 24 hours opens, under these rules and under the old', async () => {
  const body = `seed 1\ndepth 3\n${'wait 300\nexpect hash 0\n'.repeat(LIMITS.ticks / 300 + 720)}`;
  assert.is(parseScript('long.txt', body).ticks, 25 * 60 * 60 * 60);
  for (const header of ['', 'rules 1\n']) {
    const { status, json } = await vitium(['--headless', '-', '--json', '--ticks', '9'], {
      input: header + body,
    });
    assert.equal([status, json[0].tick], [0, 9]);
  }
});

test.run();
