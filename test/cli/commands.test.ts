import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import xterm from '@xterm/headless';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { BIN, environment, vitium } from '../support/cli.ts';
import { fileOf, filesIn, scratch } from '../support/home.ts';
import { YARD } from '../support/replay.ts';

const yard = fileOf('yard.txt', YARD);

test('--headless with no input prints the starting state and a hint, and touches no file', async () => {
  const home = scratch();
  const env = { HOME: home, VITIUM_HOME: '' };
  const { status, out, err } = await vitium(['--headless', '--seed', '42'], { home, env });
  assert.is(status, 0);
  assert.match(out, /0 ticks.*\n.*seed 42\nPlayer .*\nLoot /s);
  assert.match(err, /^vitium: no input.*\nLoot seed for .*: 42\n$/);
  assert.equal(filesIn(home), []);
});

test('a death is no error, and leaves no file but the recording asked for', async () => {
  const home = scratch();
  const args = ['--headless', '-', '--json', '--events', '--map', yard, '--record', 'out.txt'];
  const { status, json } = await vitium(args, { home, input: 'wait 3\nhp 0\nwait 9\n' });
  const { outcome, tick } = json.pop();
  assert.equal([status, outcome, tick], [0, 'died', 3]);
  assert.equal(json.at(-1), { tick: 3, type: 'died', cause: 'console' });
  assert.equal(filesIn(home), ['out.txt']);
});

test("a script's map lies beside it, flags override its header, and --ticks stops it", async () => {
  const script = fileOf('s.txt', 'seed 1\nmap yard.txt\nwait 90\n', join(yard, '..'));
  const { json } = await vitium(['--headless', script, '--json', '--seed', 'b', '--ticks', '40']);
  assert.equal([json[0].name, json[0].seed, json[0].tick], ['yard', 'b', 40]);
});

test('a failed expect exits 1, and a refused command does not', async () => {
  const [failed, refused] = await Promise.all(
    ['expect player.gold 5\n', 'buy 1\n'].map((input) =>
      vitium(['--headless', '-', '--map', yard], { input }),
    ),
  );
  assert.equal([failed.status, refused.status], [1, 0]);
  assert.match(failed.err, 'stdin:1: expected "player.gold" to be "5"');
  assert.match(refused.err, /^Refused at tick 0: /m);
});

test('an empty script is played, with a warning', async () => {
  const { status, err } = await vitium(['--headless', '-', '--map', yard]);
  assert.equal([status, err.split('\n')[0]], [0, 'vitium: warning: stdin holds nothing to play.']);
});

test('--daily is the UTC date in any time zone', async () => {
  const today = () => new Date().toISOString().slice(0, 10);
  const before = today();
  for (const TZ of ['Etc/GMT-14', 'Etc/GMT+12']) {
    const { json } = await vitium(['--headless', '--daily', '--json', '--map', yard], {
      env: { TZ },
    });
    assert.ok([before, today()].includes(json[0].seed));
  }
});

test('--cast writes an asciicast v2 that plays to the screen that --frame prints', async () => {
  const file = join(scratch(), 'run.cast');
  const args = [
    '--headless',
    '-',
    '--map',
    yard,
    '--frame',
    '--ascii',
    '--no-color',
    '--cast',
    file,
  ];
  const { out } = await vitium(args, { input: 'right 40\njump\nlight 49\n' });
  const [header, ...events] = readFileSync(file, 'utf8')
    .match(/.+/g)
    .map((line) => JSON.parse(line));
  assert.equal([header.version, header.width, header.height], [2, 80, 24]);
  for (const [index, [time, kind, data]] of events.entries())
    assert.ok(time >= (events[index - 1]?.[0] ?? 0) && kind === 'o' && typeof data === 'string');
  const [seconds, , last] = events.pop();
  assert.equal([seconds, last.includes('\x1b[?25h')], [1.5, true]);

  const terminal = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  await new Promise((done) => terminal.write(events.map(([, , data]) => data).join(''), done));
  const row = (_, index) => terminal.buffer.active.getLine(index).translateToString().trimEnd();
  assert.is(`${Array.from({ length: 24 }, row).join('\n')}\n`, out);
});

test('catalog lists the loot that the game places, seed after seed', async () => {
  const [all, shields, played] = await Promise.all([
    vitium(['catalog', '--seed', '41', '--count', '2', '--json']),
    vitium(['catalog', '--seed', '41', '--find', 'shield', '--map', yard]),
    vitium(['--headless', '--seed', '42', '--json']),
  ]);
  assert.equal(
    all.json.map(({ seed, depth }) => `${seed}/${depth}`),
    ['41', '42'].flatMap((seed) => [...'123456789'].map((depth) => `${seed}/${depth}`)),
  );
  assert.equal([all.json[9].name, all.json[9].loot], [played.json[0].name, played.json[0].loot]);
  assert.match(shields.out, /^Seed 41, depth 1: yard\n {2}loot +shield \(1,1\)\n/);
});

test('check reports on every map, and exits 1 if one has errors', async () => {
  const twins = fileOf('twins.txt', '@ @\n###\n');
  const [good, both] = await Promise.all([
    vitium(['check', yard]),
    vitium(['check', twins, yard, '--json']),
  ]);
  assert.equal([good.status, both.status], [0, 1]);
  assert.match(good.out, /60x10\n\d+ ground tiles, 58 reachable.*the exit can be reached/);
  const [bad, { name, width, height, reachableTiles, exitReachable, errors }] = both.json;
  assert.equal(bad.errors, [`${twins}: line 1, column 3: a second player start`]);
  assert.equal(
    [name, width, height, reachableTiles, exitReachable, errors],
    ['yard', 60, 10, 58, true, []],
  );
});

test('help and the version go to standard output, and no scores is no error', async () => {
  const commands = [['--help'], ['help', 'check'], ['--version'], ['scores', '--json']];
  const [help, check, version, scores] = await Promise.all(commands.map((args) => vitium(args)));
  assert.match(help.out, /--headless.*catalog.*check.*simulate.*scores/s);
  assert.match(check.out, 'Usage: vitium check');
  assert.is(version.out.trim(), JSON.parse(readFileSync('package.json', 'utf8')).version);
  assert.equal(
    [help.status, check.status, version.status, scores.status, scores.out],
    [0, 0, 0, 0, ''],
  );
});

test('a closed pipe ends any output quietly', async () => {
  const commands = [
    ['catalog', '--count', '1000000000', '--map', yard],
    ['--headless', '--bot', '--events'],
    ['--help'],
  ];
  for (const args of commands) {
    const child = spawn(process.execPath, [BIN, ...args], { env: environment(scratch()) });
    child.stdout.destroy();
    const [err, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
    assert.equal([status, err.replace(/^(Loot seed|Refused) .*\n/gm, '')], [0, '']);
  }
});

test('the codex names each guardian that a zone can end at', async () => {
  const { out } = await vitium(['codex']);
  const text = out.replace(/\s+/g, ' ');
  for (const ending of ['Warden or Sexton', 'Tithe or Undertow', 'Undertow or Tithe', 'Vitium'])
    assert.match(text, `It ends at ${ending}.`);
});

test.run();
