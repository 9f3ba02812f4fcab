// What can befall a save or a recording, through the real program.
import { cpSync, existsSync, mkdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { digest } from '../../src/core/digest.ts';
import { summarise } from '../../src/run/summary.ts';
import { Desk } from '../support/app.ts';
import { vitium } from '../support/cli.ts';
import { fileOf, filesIn, read, scratch } from '../support/home.ts';
import { inTerminal } from '../support/pty.ts';
import { startOn, YARD } from '../support/replay.ts';
import { savesIn, scoresIn } from '../support/saves.ts';
import { KEY, SCREEN } from '../support/screens.ts';

const HOUR = 60 * 60 * 1000;

/** A run with 77 gold, saved twice. */
async function savedRun(home = scratch(), seed = 'first') {
  const desk = await Desk.playing(startOn(YARD, seed), home);
  await desk.command('gold 77').press('d').tick(30).press('p').leave();
  const [{ id }] = await savesIn(home);
  return { home, save: join(home, `saves/${id}.json`), recording: join(home, `runs/${id}.txt`) };
}

const continuing = (home, use, env = {}) =>
  inTerminal([], { home, env }, async (game) => {
    await game.waitFor('Press Enter to continue');
    await game.press('\r', /HP .*\$(77|11) /);
    await use(game);
  });

const movedClock = (ms) => ({
  NODE_OPTIONS: `--require=${fileOf('clock.cjs', `const { now } = Date; Date.now = () => now() + ${ms};`)}`,
});

test('comments and other line endings in a recording survive, and so does the run', async () => {
  const { home, recording } = await savedRun();
  const edited = `# mine\n${read(recording).replace('gold 77', '  gold  77 # rich')}# the end\n`;
  writeFileSync(recording, edited.replaceAll('\n', '\r\n'));
  for (const gold of [78, 77]) {
    await inTerminal([], { home }, async (game) => {
      await game.waitFor('Press Enter to continue');
      await game.press('\r', SCREEN.play);
      await game.command(`gold ${gold}`);
      assert.equal([await game.quit(), game.errors], [0, '']);
    });
  }
  assert.match(read(recording), /^# mine.*# rich.*# the end.*gold 78.*gold 77/s);
  const { status, json } = await vitium(['--headless', '--json', recording]);
  assert.equal([status, json[0].hash], [0, summarise((await savesIn(home))[0].world).hash]);
  assert.is(filesIn(join(home, 'runs')).length, 1);
});

test('a comment that is not UTF-8 is never rewritten', async () => {
  const { home, recording } = await savedRun();
  const edited = Buffer.from(`# d\xe9j\xe0 vu\n${read(recording)}`, 'latin1');
  writeFileSync(recording, edited);
  await continuing(home, async (game) => {
    await game.quit();
    assert.ok(readFileSync(game.errors.match(/kept as (.*)/)[1]).equals(edited));
  });
  assert.is((await vitium(['--headless', recording])).status, 0);
});

test('an offer that was open is back, and Enter held from the title takes nothing from it', async () => {
  const home = scratch();
  cpSync('test/fixtures/0.2.0/altar', home, { recursive: true });
  // First from the released save, and then from today's.
  for (let sitting = 0; sitting < 2; sitting++) {
    await inTerminal([], { home }, async (game) => {
      await game.waitFor('Press Enter to continue');
      await game.press('\r', 'Altar: choose one');
      await game.press(`\r${KEY.escape}`, (text) => !text.includes('Altar: choose'));
      await game.press('e', 'Altar: choose one');
      await game.quit();
    });
  }
});

test('no button is held over from a save', async () => {
  const home = scratch();
  const opensShop = async (game, ready) => {
    await game.waitFor(ready);
    await game.press('e', 'Buy');
    await game.quit();
  };
  const yard = ['--map', fileOf('yard.txt', YARD)];
  await inTerminal(yard, { home }, (game) => opensShop(game, SCREEN.play));
  await inTerminal([], { home }, async (game) => {
    await game.waitFor('Press Enter to continue');
    game.send('\r');
    await opensShop(game, 'Ready when you are');
  });
});

test('a finished run stays finished after a kill, and when its save is copied back', async () => {
  const { home, save, recording } = await savedRun();
  const backup = read(save);
  await continuing(home, (game) => game.press(`${KEY.f1}hp 0\r`, / 0\/100/));
  const [scores, recorded] = [await scoresIn(home), read(recording)];
  assert.equal([scores.length, /^result died/m.test(recorded)], [1, true]);

  writeFileSync(save, backup);
  fileOf('backup.json', backup, join(home, 'saves'));
  await inTerminal([], { home }, async (game) => {
    await game.waitFor(/could not be used.*ended/s);
    await game.press('\r', 'Press Enter to play');
    await game.quit();
  });
  assert.equal(
    [await scoresIn(home), read(recording), await savesIn(home)],
    [scores, recorded, []],
  );
});

test('a run has one owner, with no native addon; a second plays a copy, which says so', async () => {
  const { home } = await savedRun();
  const env = { NODE_OPTIONS: '--no-addons' };
  await continuing(
    home,
    async (first) => {
      await inTerminal([], { home, env }, async (second) => {
        await second.waitFor(/, in use\n.*Press Enter to play an unranked copy/);
        await second.press('xy', 'being played in another window');
        await second.press('\r\r', 'This is an unranked copy');
        await second.quit();
      });
      assert.equal([await first.quit(), first.errors], [0, '']);
    },
    env,
  );
  await inTerminal([], { home }, (game) => game.waitFor(/> yard.*0:00\n.*0:00, unranked copy\n/));
  assert.equal(
    (await savesIn(home)).map(({ unranked }) => unranked),
    [null, 'copy'],
  );
});

test('of several that continue a run at once, one owns it', async () => {
  const { home } = await savedRun();
  const desks = await Promise.all([1, 2, 3].map(() => Desk.atTitle(home)));
  await Promise.all(desks.map((desk) => desk.open('\r')));
  await Promise.all(desks.map((desk) => desk.leave()));
  const marks = (await savesIn(home)).map(({ unranked }) => String(unranked));
  assert.equal(marks.sort(), ['copy', 'copy', 'null']);
});

test('a suspended game whose run is taken up elsewhere goes on as a copy, and overwrites nothing', async () => {
  const { home } = await savedRun();
  await continuing(home, async (first) => {
    await first.command('gold 11');
    first.child.kill('SIGSTOP');
    await continuing(home, async (second) => {
      await second.command('gold 22');
      await second.quit();
    });
    first.child.kill('SIGCONT');
    await first.quit();
    assert.match(first.errors, 'now an unranked copy');
  });
  const standings = (await savesIn(home)).map(async ({ id, unranked }) => {
    const { json } = await vitium(['--headless', '--json', join(home, `runs/${id}.txt`)]);
    return [json[0].player.gold, unranked];
  });
  assert.equal((await Promise.all(standings)).sort(), [
    [11, 'copy'],
    [22, null],
  ]);
});

test('a killed game frees its run, though the clock is then set back', async () => {
  const { home } = await savedRun();
  await continuing(home, () => {});
  await continuing(home, (game) => game.quit(), movedClock(-HOUR));
  assert.equal(
    (await savesIn(home)).map(({ unranked }) => unranked),
    [null],
  );
});

test('Enter continues the run last played, though the clock was set back', async () => {
  const { home, save } = await savedRun();
  await inTerminal(['--seed', 'second'], { home, env: movedClock(-HOUR) }, async (game) => {
    await game.waitFor(SCREEN.play);
    await game.quit();
  });
  const later = new Date(Date.now() + HOUR);
  utimesSync(save, later, later);
  await inTerminal([], { home }, (game) => game.waitFor(/> .*seed second.*\n.*seed first/));
});

test('a run can be restarted or abandoned from the pause menu, after a question', () =>
  inTerminal(['--seed', 'again', '--map', fileOf('yard.txt', YARD)], {}, async (game) => {
    await game.waitFor(SCREEN.play);
    await game.command('gold 77');
    await game.press('p', SCREEN.pause);
    await game.choose('Restart this run', 'Restart this run?');
    await game.press('\r', SCREEN.pause);
    await game.press('p', '$77');
    await game.press('p', SCREEN.pause);
    await game.choose('Restart this run', 'Restart this run?');
    await game.press('y', /\$0 .*Seed again/);
    await game.press('p', SCREEN.pause);
    await game.choose('Abandon this run', 'Abandon this run?');
    await game.choose('Abandon it', 'Press Enter to play');
    assert.equal([await game.quit(), game.errors, game.text.trim()], [0, '', '']);
    const kept = filesIn(game.home).map((name) => name.replace(/\/.*/, ''));
    assert.equal(kept, ['game.log', 'locks', 'progress.json', 'recent.txt', 'runs', 'runs']);
  }));

test('with 3,000 runs, the title reads only those in view, and deletes one', async () => {
  const { home, save } = await savedRun();
  const score = read('test/fixtures/formats/scores/run.json');
  mkdirSync(join(home, 'scores'));
  // Any of these that is read is reported, and set aside.
  for (let count = 0; count < 2996; count++) {
    utimesSync(fileOf(`saves/unread-${count}.json`, '', home), 0, 0);
    fileOf(`scores/other-${count}.json`, score, home);
  }
  for (const seed of ['a', 'b', 'c']) await (await Desk.playing(startOn(YARD, seed), home)).leave();
  await inTerminal([], { home }, async (game) => {
    await game.waitFor('choose from 3000');
    await game.press('s', 'Killed by the console');
    await game.press(KEY.escape, (text) => !text.includes('Scores'));
    await game.press('x', /Delete this run\?.*seed c/s);
    await game.press('y', /> yard, seed b.*seed first.*choose from 2999/s);
    assert.equal([await game.quit(), game.errors], [0, '']);
  });
  assert.ok(existsSync(save));
});

const REWRITES = {
  'as it was summed': (stored, save) => ({ ...stored, save }),
  'summed anew': (stored, save) => ({ ...stored, checksum: digest(save), save }),
};
for (const [name, rewrite] of Object.entries(REWRITES)) {
  test(`a save with its world first opens, ${name}`, async () => {
    const { home, save } = await savedRun();
    const stored = JSON.parse(read(save));
    writeFileSync(save, JSON.stringify(rewrite(stored, { world: null, ...stored.save })));
    await continuing(home, async (game) => assert.equal([await game.quit(), game.errors], [0, '']));
  });
}

test('a damaged save is named and set aside, and the one before it is continued', async () => {
  const { home, save } = await savedRun();
  writeFileSync(save, read(save).slice(0, 500));
  await inTerminal([], { home }, async (game) => {
    await game.waitFor(/could not be used.*JSON/s);
    await game.press('\r\r', '$77');
    await game.quit();
    assert.is(read(game.errors.match(/set aside as (.*)/)[1]).length, 500);
  });
});

test('a damaged score or recording is named, and hides nothing else', async () => {
  const home = scratch();
  cpSync('test/fixtures/formats/scores', join(home, 'scores'), { recursive: true });
  fileOf('scores/bad.json', '{', home);
  await inTerminal([], { home }, async (game) => {
    await game.waitFor(/could not be used.*bad\.json/s);
    await game.press('\r', SCREEN.title);
    await game.press('s', 'Killed by the console');
    await game.press('\r', 'Cannot play the recording');
    assert.is(await game.quit(), 0);
    assert.match(game.errors, 'bad.json: not valid JSON');
  });
});

test.run();
