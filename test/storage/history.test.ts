import { lstatSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { hashOf } from '../../src/engine/world.ts';
import { defaultSettings, parseSettings } from '../../src/profile/settings.ts';
import { findHome } from '../../src/storage/home.ts';
import { appendToLog, logLine, MOST_LOG_BYTES } from '../../src/storage/log.ts';
import { listScores, writeScore } from '../../src/storage/scores.ts';
import { SettingsFile } from '../../src/storage/settings-file.ts';
import { Desk } from '../support/app.ts';
import { vitium } from '../support/cli.ts';
import { fileOf, filesIn, read, scratch } from '../support/home.ts';
import { replay, startOn, YARD } from '../support/replay.ts';
import { savesIn } from '../support/saves.ts';
import { KEY } from '../support/screens.ts';

const scoresOf = ({ home }) => listScores(home, assert.unreachable);
const NEAR_EXIT = '#   #\n#@> #\n#####\n';

test('a finished run leaves a score, a recording, an obituary and log lines, but no save', async () => {
  const desk = await Desk.playing(startOn(YARD, 'last'), undefined, { speed: 0.5 });
  await desk.tick(70).command('hp 0').leave();
  const [score] = await scoresOf(desk);
  const { seed, outcome, depth, cause, ticks, pace, speed, ranked, recording } = score;
  assert.equal(
    [seed, outcome, depth, cause, ticks, pace, speed, ranked],
    ['last', 'died', 1, 'console', 70, 'realtime', 0.5, false],
  );
  assert.is(hashOf((await replay(read(recording))).world), hashOf(desk.world));
  assert.match(
    read(recording.replace('.txt', '.obituary.txt')),
    /^Killed by the console.*Seed +last/s,
  );
  assert.match(read(desk.home.log), 'Loot seed for yard: last');
  assert.equal(filesIn(desk.home.saves), []);

  const home = desk.root;
  const [table, lines] = await Promise.all([
    vitium(['scores'], { home }),
    vitium(['scores', '--json'], { home }),
  ]);
  assert.match(table.out, /last +1 +the console +0:01 +realtime x0.5 /);
  assert.equal(lines.json, [score]);
});

test('from the scores, a run can be watched or retried, with its own map', async () => {
  const first = await Desk.playing(startOn(NEAR_EXIT, 'won'));
  await first.press('d').tick(9).press('e').tick(5).leave();
  const watching = await (await (await Desk.atTitle(first.root)).open('s')).open('\r');
  assert.equal(
    [watching.tick(30).world.outcome, hashOf(watching.world)],
    ['won', hashOf(first.world)],
  );
  const retry = await (await (await Desk.atTitle(first.root)).open('s')).open('r');
  const { world } = retry;
  await retry.leave();
  assert.equal([world.seed, world.tick, world.level], ['won', 0, first.world.level]);
});

test('a run taken over from a recording is unranked, and its own recording is whole', async () => {
  const desk = await Desk.watching('seed 1\nwait 600\n');
  await desk.tick(20).press('t', 'j').tick(9).leave();
  const [save] = await savesIn(desk.root);
  assert.equal([save.unranked, save.world.ranked], ['takenOver', true]);

  // A fall by the rules, since a cheat would make any run unranked.
  const resumed = await Desk.resuming(desk.root);
  const { world } = await replay(resumed.run.recording);
  assert.is(hashOf(world), hashOf(desk.world));
  resumed.world.cause = 'fall';
  resumed.world.heroes[0].hp = 0;
  await resumed.press('j').tick().leave();
  assert.is((await scoresOf(desk))[0].ranked, false);
});

test('scores are ranked, and one bad file hides no other', async () => {
  const home = findHome(scratch());
  const base = JSON.parse(read('test/fixtures/formats/scores/run.json'));
  const order = [
    { outcome: 'won', ticks: 10 },
    { outcome: 'won', ticks: 20 },
    { outcome: 'died', depth: 5 },
    { outcome: 'died', depth: 2 },
    { outcome: 'won', ticks: 1, ranked: false },
  ];
  for (const [index, score] of order.entries())
    await writeScore(home, `r${9 - index}`, { ...base, ranked: true, ...score, seed: `${index}` });
  fileOf('empty.json', '', home.scores);
  fileOf('newer.json', '{"format":2}', home.scores);
  const problems = [];
  const scores = await listScores(home, (problem) => problems.push(problem));
  assert.is(scores.map(({ seed }) => seed).join(''), '01234');
  assert.match(problems.join('\n'), /empty.json: the file is empty\n.*newer.json: a newer Vitium/);
});

test('the log stays within its bound, and keeps the latest lines', async () => {
  const folder = scratch();
  const file = join(folder, 'game.log');
  for (let line = 0; line < 220; line++)
    await appendToLog(file, logLine(`${line} ${'x'.repeat(5000)}`));
  const sizes = filesIn(folder).map((name) => statSync(join(folder, name)).size);
  assert.ok(sizes.length === 2 && Math.max(...sizes) < MOST_LOG_BYTES + 2100, String(sizes));
  assert.match(read(file), ' 219 x');
});

test("escape codes, tags, paths and line breaks in a seed or a map's name stay text", async () => {
  const text = '../\x1b[2J{red-fg}\n\r\x9b\u202e"#';
  const map = JSON.stringify({
    name: text,
    legend: { '#': { type: 'WALL' } },
    layers: { terrain: ['#  #', '#  #', '####'] },
  });
  const outside = scratch();
  const home = join(outside, 'home');
  const first = await Desk.playing(startOn(map, text, `${text}.json`), home);
  const shown = [first.tick(3).text, first.press('m').text];
  await first.leave();
  const desk = await Desk.atTitle(home);
  shown.push(desk.text, first.app.farewell());
  await desk.open('\r');
  await desk.command('hp 0').tick(200).leave();
  shown.push(desk.text, desk.app.farewell());
  assert.match(desk.text, '{red-fg}');

  const [{ recording }] = await scoresOf(desk);
  const { world, failures } = await replay(read(recording));
  assert.equal([world.seed, world.level.name, failures], [text, text, []]);
  for (const name of filesIn(outside)) {
    assert.match(name, /^home\/(\w+\/)?[\w-]+(\.\w+)+$/);
    if (!name.endsWith('.json')) shown.push(read(join(outside, name)));
  }
  const file = fileOf('map.json', map);
  const commands = [
    ['scores'],
    ['scores', '--json'],
    ['--headless', '--events', recording],
    ['catalog', '--seed', text, '--map', file],
    ['check', file, text],
  ];
  for (const { out, err } of await Promise.all(commands.map((args) => vitium(args, { home }))))
    shown.push(out + err);
  for (const output of shown) assert.not.match(output, /[^\P{Cc}\n]|\u202e|red-fg\}\n/u);
});

test('settings are read in any letter case, and each fault is named', () => {
  const { pace, keys } = parseSettings('{"Pace":"TURN","keys":{"Jump":"J","dash":["z","F2"]}}');
  assert.equal([pace, keys.jump, keys.dash, keys.light], ['turn', ['j'], ['z', 'f2'], ['space']]);
  const faults = {
    '{"pase":"turn"}': /unknown setting "pase"; did you mean "pace"/,
    '{"speed":9}': /^speed: /,
    '{"keys":{"jmp":"z"}}': /did you mean "jump"/,
    '{"keys":{"jump":"spcae"}}': /did you mean "space"/,
    '{"keys":{"jump":"z","dash":"z"}}': /already bound/,
    '{\n"speed": }': /line 2, column 10/,
  };
  for (const [text, message] of Object.entries(faults))
    assert.throws(() => parseSettings(text), message);
});

test('settings that cannot be read give the defaults, and are never lost', async () => {
  const folder = scratch();
  const settings = new SettingsFile(fileOf('settings.json', '{"speed":', folder));
  await settings.load();
  assert.equal([settings.stored, settings.faults.length], [defaultSettings(), 1]);
  await settings.change({ speed: 2 });
  const [now, aside] = filesIn(folder).map((name) => read(join(folder, name)));
  assert.equal([parseSettings(now).speed, aside], [2, '{"speed":']);

  writeFileSync(settings.file, '{"format":2}');
  await settings.change({ speed: 1 }).then(assert.unreachable, () => {});
  assert.is(read(settings.file), '{"format":2}');
});

test('a change keeps what another instance stored, and a link stays a link', async () => {
  const real = fileOf('kept-elsewhere.json', '{}');
  const link = join(scratch(), 'settings.json');
  symlinkSync(real, link);
  const [one, other] = [new SettingsFile(link), new SettingsFile(link)];
  await one.change({ pace: 'turn' });
  await other.change({ speed: 2 });
  const { pace, speed } = parseSettings(read(real));
  assert.equal([pace, speed, lstatSync(link).isSymbolicLink()], ['turn', 2, true]);
});

test('a key rebound in the menu works, is stored, and never spoils the file', async () => {
  const desk = await Desk.playing();
  const selected = () => desk.text.match(/│>(.*)│/)[1];
  desk.press(KEY.escape);
  for (let row = 0; row < 20 && !selected().includes('Keys'); row++) desk.press(KEY.down);
  desk.press('\r', KEY.down, KEY.down, '\r', 'ä', KEY.down, '\r', '\u3000');
  await desk.leave();
  assert.match(desk.app.store.problems[0], 'Cannot keep the settings');

  const next = await Desk.playing(startOn(), desk.root);
  const { x } = next.world.heroes[0];
  assert.is(next.press('a').tick(9).world.heroes[0].x, x);
  assert.ok(next.press('Ä').tick(9).world.heroes[0].x < x);
  await next.leave();
});

test.run();
