// Writes that fail, through the real program, in ways that hold for root too.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { centreOf } from '../../src/core/units.ts';
import { Desk } from '../support/app.ts';
import { vitium } from '../support/cli.ts';
import { fileOf, filesIn, read, scratch } from '../support/home.ts';
import { inTerminal } from '../support/pty.ts';
import { startOn, YARD } from '../support/replay.ts';
import { savesIn, scoresIn } from '../support/saves.ts';
import { KEY, SCREEN } from '../support/screens.ts';
import { until } from '../support/wait.ts';

const IN_YARD = ['--map', fileOf('yard.txt', YARD)];
const canLimit = !spawnSync('prlimit', ['--version']).error;
if (!canLimit) console.log('skipped: the tests of a full disk need prlimit');
const onFullDisk = canLimit ? test : test.skip;

/** From now on, the game can write no more than so many bytes to any file. */
const leaveRoom = (game, bytes) =>
  execFileSync('prlimit', ['--pid', `${game.child.pid}`, `--fsize=${bytes}:`]);

/** Continues a ranked run that stands at its last exit. */
async function aboutToWin(use) {
  const desk = await Desk.playing(startOn(null));
  const [{ x, y }] = desk.world.level.exits;
  desk.world.onward = [];
  Object.assign(desk.world.heroes[0], { x: centreOf(x), y: centreOf(y) });
  await desk.tick().leave();
  const [{ savedAt }] = await savesIn(desk.root);
  await inTerminal([], { home: desk.root }, async (game) => {
    await game.waitFor('Press Enter to continue');
    await game.press('\r', 'Ready when you are');
    await until(async () => (await savesIn(desk.root))[0]?.savedAt > savedAt);
    await use(game);
  });
  return desk.root;
}
const unlocksIn = (home) => JSON.parse(read(join(home, 'progress.json'))).unlocked;

onFullDisk(
  'a win on a full disk says what is not stored, and stores it once there is room',
  async () => {
    const home = await aboutToWin(async (game) => {
      leaveRoom(game, 0);
      await game.press('e', /Not stored yet: the score, your progress, .*Unlocked/s);
      leaveRoom(game, 'unlimited');
      await game.waitFor((text) => text.includes(SCREEN.won) && !text.includes('Not stored'));
      assert.equal([await game.quit(), game.errors], [0, '']);
      assert.match(read(game.text.replaceAll('\n', '').match(/recording: (\S*)/)[1]), 'result won');
    });
    const [{ outcome, ranked }] = await scoresIn(home);
    assert.equal([outcome, ranked, await savesIn(home)], ['won', true, []]);
    assert.ok(unlocksIn(home).includes('vice:1'));
  },
);

onFullDisk('with room for small files alone, the score and the unlock are stored', async () => {
  const home = await aboutToWin(async (game) => {
    leaveRoom(game, 1200);
    await game.press('e', /Not stored yet: the obituary \(/);
    await game.quit();
    assert.match(game.errors, /^vitium: Cannot keep the obituary in \S+obituary.txt: .*\n$/);
  });
  assert.equal([(await scoresIn(home)).length, unlocksIn(home).includes('vice:1')], [1, true]);
});

onFullDisk('a run that died on a disk that stays full never comes back', async () => {
  const home = await aboutToWin(async (game) => {
    leaveRoom(game, 0);
    await game.press(`${KEY.f1}hp 0\r${KEY.f1}`, /You died.*Not stored yet: the score/s);
    await game.press(KEY.escape, /Not stored yet.*Press Enter to play\n/s);
    await game.quit();
  });
  assert.equal(await savesIn(home), []);
});

test('a run that cannot be saved goes on from where it was left, and is saved as the game ends', async () => {
  const home = scratch();
  const blocker = fileOf('saves', '', home);
  await inTerminal(IN_YARD, { home }, async (game) => {
    await game.waitFor('Cannot keep the save in saves/');
    await game.command('gold 77');
    await game.press('p', SCREEN.pause);
    await game.choose('Save and go to the title', /Not stored yet: the save.*Enter to continue/s);
    await game.press('\r', /\$77.*Ready when you are/s);
    rmSync(blocker);
    assert.equal([await game.quit(), game.errors], [0, '']);
    assert.match(game.text, 'Saved at depth 1');
  });
  const [{ world, unranked }] = await savesIn(home);
  assert.equal([world.heroes[0].gold, unranked], [77, null]);
});

/** What to block, with a file in a folder's place or the other way round, and what is then named. */
const BLOCKED = {
  runs: ['the recording', 'the obituary'],
  scores: ['the score'],
  locks: ['the lock'],
  'progress.json': ['your progress'],
  'recent.txt': ['the order of your runs'],
  'game.log': ['the log'],
};
for (const [blocked, named] of Object.entries(BLOCKED)) {
  test(`with ${blocked} blocked, every other file is written, and only that one is named`, async () => {
    const home = scratch();
    if (blocked.includes('.')) mkdirSync(join(home, blocked));
    else fileOf(blocked, '', home);
    await inTerminal(IN_YARD, { home }, async (game) => {
      await game.waitFor(SCREEN.play);
      await until(() => existsSync(join(home, 'saves')) && filesIn(join(home, 'saves')).length);
      await game.press(`${KEY.f1}hp 0\r`, / 0\/100/);
      await game.quit();
      const failures = [...game.errors.matchAll(/Cannot keep (.*?) in (\S*):/g)];
      assert.equal(
        failures.map(([, what]) => what),
        named,
      );
      for (const [, , path] of failures) assert.ok(path.startsWith(join(home, blocked)), path);
    });
    const written = filesIn(home).map((name) => name.replace(/\/.*/, ''));
    for (const other of Object.keys(BLOCKED))
      if (other !== blocked && other !== 'locks') assert.ok(written.includes(other), other);
  });
}

test('settings that were changed while they could not be written are all stored later', async () => {
  const desk = await Desk.atTitle();
  const draft = `${desk.home.settings}.${process.pid}.draft`;
  mkdirSync(draft);
  desk.app.change({ pace: 'turn' });
  desk.app.change({ speed: 2 });
  await desk.app.store.settled();
  assert.match(desk.text, 'Not stored yet: the settings');
  rmSync(draft, { recursive: true });
  await desk.app.store.retry();
  const { pace, speed } = (await Desk.open(desk.root)).app.settings;
  assert.equal([pace, speed, desk.app.store.problems], ['turn', 2, []]);
});

(existsSync('/dev/full') ? test : test.skip)(
  '--record and --cast each survive the failure of the other',
  async () => {
    for (const [failing, other, ending] of [
      ['--record', '--cast', /\?25h.*\n$/],
      ['--cast', '--record', /\nresult .*\n$/],
    ]) {
      const file = join(scratch(), 'kept');
      const flags = ['--headless', ...IN_YARD, '--ticks', '9', failing, '/dev/full', other, file];
      const { status, err } = await vitium(flags);
      assert.is(status, 2);
      assert.match(err, '/dev/full: no space left on device');
      assert.match(read(file), ending);
    }
  },
);

test.run();
