// --record keeps all that was played, and a cast plays in any window.
import { join } from 'node:path';
import xterm from '@xterm/headless';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { vitium } from '../support/cli.ts';
import { fileOf, filesIn, read, scratch } from '../support/home.ts';
import { inTerminal } from '../support/pty.ts';
import { YARD } from '../support/replay.ts';
import { KEY, SCREEN } from '../support/screens.ts';

/** Plays, quits, and gives the summary of each file in the folder, by name, and what was printed. */
async function recordedBy(args, use, folder = scratch()) {
  const flags = [...args, '--record', join(folder, 'run.txt')];
  const said = await inTerminal(flags, { cols: 120 }, async (game) => {
    await use(game);
    assert.equal([await game.quit(), game.errors], [0, '']);
    return game.text;
  });
  const summaries = {};
  for (const name of filesIn(folder)) {
    const { status, json, err } = await vitium(['--headless', '--json', join(folder, name)]);
    assert.is(status, 0, err);
    summaries[name] = json[0];
  }
  return { summaries, said };
}
const each = (summaries, pick) =>
  Object.entries(summaries).map(([name, summary]) => `${name} ${pick(summary)}`);

test('later runs go in new files beside the first, over none that was there', async () => {
  const folder = scratch();
  fileOf('run.3.txt', 'gold 99\n', folder);
  const play = async (game) => {
    await game.waitFor(SCREEN.play);
    await game.press(`${KEY.f1}gold 11\rhp 0\r${KEY.f1}`, SCREEN.died);
    await game.press('n', /100\/100/);
    await game.command('gold 22');
    await game.press('p', SCREEN.pause);
    await game.choose('Restart this run', 'Restart this run?');
    await game.press('y', /\$0 /);
    await game.press('p', SCREEN.pause);
    await game.choose('Save and go to the title', 'Press Enter to continue');
    await game.press('\r', 'Ready when you are');
    await game.command('gold 33');
  };
  const { summaries, said } = await recordedBy(['--map', fileOf('yard.txt', YARD)], play, folder);
  assert.equal(
    each(summaries, ({ player }) => player.gold),
    ['run.2.txt 22', 'run.3.txt 99', 'run.4.txt 33', 'run.txt 11'],
  );
  assert.match(said, /Run 2 is recorded in .*run.2.txt\nRun 3 is recorded in .*run.4.txt/);
});

const LONG = fileOf('long.txt', `embed yard.txt ${JSON.stringify(YARD)}\nwait 14000\n`);
async function toEndAndBack(game) {
  await game.waitFor('take over');
  await game.press(KEY.end, SCREEN.replayEnd);
  await game.press(KEY.home, / 0:0\d\/3:53/);
}

test('going back in the viewer loses nothing that was watched', async () => {
  const { summaries } = await recordedBy([LONG], toEndAndBack);
  assert.equal(
    each(summaries, ({ tick }) => tick),
    ['run.txt 14000'],
  );
});

test('a run that is taken over comes first, and what was watched beyond it second', async () => {
  const { summaries } = await recordedBy([LONG], async (game) => {
    await toEndAndBack(game);
    await game.press('t', 'Ready when you are');
  });
  assert.equal(
    each(summaries, ({ tick }) => tick === 14_000),
    ['run.2.txt true', 'run.txt false'],
  );
});

test('a recording of older rules that is taken over is kept, with the rest beside it', async () => {
  const old = fileOf('old.txt', 'rules 1\nseed 1\nwait 20\n');
  const { summaries } = await recordedBy([old], async (game) => {
    await game.waitFor(SCREEN.replayEnd);
    await game.press('t', 'Ready when you are');
  });
  assert.equal(
    each(summaries, ({ tick }) => tick),
    ['run.2.txt 20', 'run.txt 20'],
  );
});

test('in a larger window, a cast that scrolls every way keeps to its own 80 by 24', async () => {
  const file = join(scratch(), 'walk.cast');
  const input = 'seed 3\nhp 9999\nright+jump+clamber 400\nleft+jump+clamber 400\n';
  await vitium(['--headless', '-', '--cast', file], { input });
  const pieces = read(file).trim().split('\n').slice(1, -1);
  const codes = pieces.map((line) => JSON.parse(line)[2]).join('');
  assert.match(codes, /\[\d+@/, 'no row slid to the right');
  const cellsIn = async (cols, rows) => {
    const terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true });
    await new Promise((done) => terminal.write(codes, done));
    return (column, row) => {
      const cell = terminal.buffer.active.getLine(row)?.getCell(column);
      return `${cell?.getChars() || ' '}${cell?.getBgColor() ?? -1}`;
    };
  };
  const [own, larger] = [await cellsIn(80, 24), await cellsIn(130, 30)];
  for (let row = 0; row < 30; row++)
    for (let column = 0; column < 130; column++)
      assert.is(larger(column, row), own(column, row), `column ${column}, row ${row}`);
});

test.run();
