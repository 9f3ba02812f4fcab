// Recordings of earlier releases, which their own players play whatever today's rules are.
import { execFile } from 'node:child_process';
import { cpSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { open } from '../../src/cli/released-player.ts';
import { RULES_VERSION } from '../../src/engine/world.ts';
import { summarise } from '../../src/run/summary.ts';
import { parseSave } from '../../src/storage/save-format.ts';
import { Desk } from '../support/app.ts';
import { vitium } from '../support/cli.ts';
import { fileOf, filesIn, read, scratch } from '../support/home.ts';
import { inTerminal } from '../support/pty.ts';
import { replay, YARD } from '../support/replay.ts';
import { OLD_WINS, oldHome, RELEASED, savesIn, scoresIn } from '../support/saves.ts';
import { KEY, SCREEN } from '../support/screens.ts';

const WINNING = resolve(RELEASED, 'winning-run.txt');
const CUSTOM = resolve(RELEASED, 'custom-map/runs/2027-01-02-125823-bb2235.txt');

for (const { release, file, hash, tick } of OLD_WINS) {
  test(`the winning recording of ${release} replays to its own hash, and touches no file`, async () => {
    const home = scratch();
    const { status, err, json } = await vitium(['--headless', '--json', file], { home });
    const [end] = json;
    assert.equal([status, end.hash, end.outcome, end.tick], [0, hash, 'won', tick]);
    assert.equal([err.match(/^vitium: .*/gm), filesIn(home)], [null, []]);
  });

  test(`the win of ${release} can be watched to its end, then taken over on its second floor`, async () => {
    const home = scratch();
    await inTerminal([file], { home }, async (game) => {
      await game.waitFor(/Catacombs 1.*older rules/s);
      await game.press(KEY.end, /Throne 9.* Won *\n End /s);
      assert.not.match(game.text, 'diverged');
      await game.press(KEY.home, 'Catacombs 1');
      await game.press(']', /^ *HP .*\w 2\b/);
      await game.press('t', 'unranked, since it began under older rules');
      assert.equal([await game.quit(), game.errors], [0, '']);
    });
    const parts = filesIn(join(home, 'runs')).map((name) => join(home, 'runs', name));
    const [after, before] = await Promise.all(
      parts.map((part) => vitium(['--headless', '--json', part])),
    );
    const standing = ({ status, json: [{ depth, player }] }) => [status, depth, player.gold];
    assert.equal(standing(after), standing(before));
    assert.equal(standing(after).slice(0, 2), [0, 2]);
  });
}

test('every flag of --headless works on an old recording', async () => {
  const cwd = scratch();
  const flags = '--ticks 300 --events --frame --json --record a.txt --cast a.cast'.split(' ');
  const { status, out } = await vitium(['--headless', CUSTOM, ...flags], { cwd });
  assert.is(status, 0);
  assert.match(
    out,
    /^\{"tick":0,"type":"floor".*\n HP #+ 100\/100 .*Seed hall\n.*"tick":300,.*"hash":"405161e5ef4ed7ce"/s,
  );
  assert.match(
    read(join(cwd, 'a.txt')),
    /^rules 1\n.*405161e5ef4ed7ce\nresult playing depth 1 tick 300\n$/ms,
  );
  assert.match(read(join(cwd, 'a.cast')), /38;5;.*\n\[5,"o"/s);
});

test('an old script keeps its own seed, map, expectations and errors', async () => {
  const folder = scratch();
  fileOf('cell.txt', '#@  #\n#####\n', folder);
  const play = (body) =>
    vitium(['--headless', '--json', fileOf('s.txt', `\tRules 1 # old\r\n${body}`, folder)]);
  const kept = await play('seed "42 "\nmap cell.txt\nexpect player.gold 5\nbuy 1\n');
  assert.equal([kept.status, kept.json[0].seed, kept.json[0].name], [1, '42 ', 'cell']);
  assert.match(kept.err, /s.txt:4: expected "player.gold".*There is no shop here/s);
  const faulty = await play('rigth\n');
  assert.is(faulty.status, 2);
  assert.match(faulty.err, /^vitium: .*s.txt:2: unknown word "rigth"; did you mean "right"\?\n$/);
});

test('a recording of rules that no player here has is never played, and gives its result', async () => {
  for (const [rules, why] of [
    [RULES_VERSION + 1, 'a newer Vitium wrote this'],
    [0, 'no release had rules version 0'],
  ]) {
    const input = `format 9\nrules ${rules}\nfly 3\nresult won depth 12 tick 60\n`;
    const { status, out, err } = await vitium(['--headless', '-'], { input });
    assert.equal([status, out], [2, '']);
    assert.match(err, new RegExp(`${why}.*Its stored result: Won, after 0:01`));
  }
});

test('a build with no old player gives the result, and says why it cannot play', async () => {
  const copy = scratch();
  for (const part of ['bin', 'dist/app', 'maps', 'package.json'])
    cpSync(part, join(copy, part), { recursive: true });
  symlinkSync(resolve('node_modules'), join(copy, 'node_modules'));
  const args = [join(copy, 'bin/vitium.js'), '--headless', WINNING];
  const { code, message } = await new Promise((done) => execFile(process.execPath, args, done));
  assert.is(code, 2);
  assert.match(message, /without the git history.*Its stored result: Won, after 13:12/);
});

test('old scores rank apart and are marked; one can be watched, or retried', async () => {
  const home = oldHome('won');
  const [old] = await scoresIn(home);
  const stored = JSON.parse(
    read(old.recording.replace('/runs/', '/scores/').replace('.txt', '.json')),
  );
  const worse = { ...stored, rules: RULES_VERSION, outcome: 'died', cause: 'fall', depth: 1 };
  fileOf('new.json', JSON.stringify(worse), join(home, 'scores'));
  const { json } = await vitium(['scores', '--json'], { home });
  assert.equal(
    json.map(({ rules, rank }) => [rules, rank]),
    [
      [RULES_VERSION, 1],
      [1, 1],
    ],
  );
  assert.match((await vitium(['scores'], { home })).out, /\n1 .* a fall .*\n1 .* won .* 1 +\//);

  await inTerminal([], { home }, async (game) => {
    await game.waitFor(SCREEN.title);
    await game.press('s', /1 {2}Killed by a fall.*\n.* 1 {2}Won .* rules 1 13:12/);
    await game.press(`${KEY.down}\r`, /Catacombs 1.*older rules/s);
    await game.press('q', SCREEN.title);
    await game.press('s', 'Scores');
    await game.press(`${KEY.down}r`, (text) => text.includes(SCREEN.play));
    assert.equal([await game.quit(), game.errors], [0, '']);
  });
  const [{ world, unranked }] = await savesIn(home);
  assert.equal([summarise(world).seed, summarise(world).ranked, unranked], ['1', true, null]);
});

test('an old recording can be rewound and taken over, and both parts then play', async () => {
  const desk = await Desk.watching(read(CUSTOM));
  desk.press(' ', '9').tick(999).press('5').tick(999);
  assert.match(desk.text, 'tick 160');
  assert.match(desk.press('t').text, 'unranked, since it began under older rules');
  await desk.press('d').tick(20).leave();
  const parts = filesIn(desk.home.runs).map((name) => join(desk.home.runs, name));
  const [after, before] = await Promise.all(
    parts.map((file) => vitium(['--headless', '--json', file])),
  );
  assert.equal([before.status, before.json[0].tick, after.status], [0, 160, 0]);
  assert.is(after.json[0].hash, summarise(desk.world).hash);
});

test("this release's own player keeps the seam, for later releases to build", async () => {
  const map = { file: 'yard.txt', text: YARD };
  const { run } = await replay(`seed 1\nembed yard.txt ${JSON.stringify(YARD)}\nright 20\n`);
  const player = open({ file: 'run.txt', text: run.recording, map, records: true });
  const spectator = player.spectate();
  for (let events = player.takeEvents(); events; events = player.advance(assert.unreachable))
    spectator.observe(events);
  const { cells } = spectator.draw(80, 24);
  assert.equal([cells.length, player.recording], [80 * 24, run.recording]);
  assert.ok(cells.every((cell) => cell.foreground < 256 && cell.background < 256));
  assert.match(cells.map(({ glyph }) => glyph).join(''), /HP .*@/);
  assert.equal(summarise(parseSave(player.save()).world), player.summary());
  assert.match(open({ file: 'run.txt', text: 'rigth', map }), 'run.txt:1: unknown word');
});

test.run();
