// Unlocking vices, the daily run, and the lists of scores.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { centreOf } from '../../src/core/units.ts';
import { RULES_VERSION } from '../../src/engine/world.ts';
import { Desk } from '../support/app.ts';
import { vitium } from '../support/cli.ts';
import { fileOf, read, scratch } from '../support/home.ts';
import { inTerminal } from '../support/pty.ts';
import { startOn } from '../support/replay.ts';
import { savesIn, scoresIn } from '../support/saves.ts';
import { KEY } from '../support/screens.ts';

/** Takes the first exit, with no cheat that the run would know of. */
function takeExit(desk) {
  const [{ x, y }] = desk.world.level.exits;
  Object.assign(desk.world.heroes[0], { x: centreOf(x), y: centreOf(y) });
  desk.tick().press('e').tick(60);
}

async function win(desk) {
  const { world } = desk;
  world.onward = [];
  takeExit(desk);
  assert.is(world.outcome, 'won');
  await desk.app.store.settled();
  return desk;
}
const at = (vice, home) => Desk.playing({ ...startOn(null), vice }, home);
const summaryIn = async (home, ...flags) =>
  (await vitium(['--headless', '--json', ...flags], { home })).json[0];
const onDay = (date) => ({
  NODE_OPTIONS: `--require=${fileOf('clock.cjs', `const { now } = Date, by = ${Date.parse(`${date}T12:00Z`)} - now(); Date.now = () => now() + by;`)}`,
});

test('a locked vice plays unranked and unlocks nothing, and a ranked win unlocks the next', async () => {
  const home = scratch();
  const locked = await at(1, home);
  assert.match(locked.text, 'unranked');
  await win(locked);
  assert.is((await summaryIn(home, '--vice', '1')).ranked, false);
  assert.match((await win(await at(0, home))).text, /Unlocked +Vice 1, Sloth/);
  assert.is((await summaryIn(home, '--vice', '1')).ranked, true);
  assert.is((await summaryIn(home, '--vice', '2')).ranked, false);
  assert.match((await win(await at(1, home))).text, /Unlocked +Vice 2, Greed/);
  const ranks = (await scoresIn(home)).map(({ vice, rank }) => `${vice}:${rank}`);
  assert.equal(ranks, ['1:1', '0:2', '1:null']);
});

test('a time in our campaign is offered for a race only if it took no cheat', async () => {
  const home = scratch();
  const campaignMenu = async () => (await Desk.atTitle(home)).open('g');
  async function menuAfterWinning(...keys) {
    const desk = (await campaignMenu()).press('\r', ...keys);
    for (let level = 1; level < 5; level++) takeExit(desk);
    await win(desk);
    return (await campaignMenu()).text;
  }
  assert.match(await menuAfterWinning(KEY.f1, 'hp 500\r', KEY.f1), 'Finish it once');
  assert.match(await menuAfterWinning(), 'Race your best');
});

test("the title's choice of vice is kept, and a save and its recording keep the run's", async () => {
  const desk = await Desk.atTitle();
  assert.match(desk.press('h').text, /1 {2}Sloth +Locked: Win a run/);
  await desk.press('s', 's', '\r', 'n').tick(5).leave();
  const resumed = await Desk.resuming(desk.root);
  assert.equal([resumed.world.vice, resumed.app.progress.vice], [2, 2]);
  assert.match(resumed.text, 'Vice 2');
  assert.match(resumed.press('i').text, /Vice: Sloth.*\n.*Vice: Greed/);
  const { json, status } = await vitium(['--headless', '-', '--json'], {
    input: resumed.run.recording,
  });
  assert.equal([status, json[0].vice], [0, 2]);
  await resumed.leave();
});

test('the flag, the header, simulate and the codex know of eight vices', async () => {
  assert.is((await vitium(['--headless', '--vice', '9'])).status, 2);
  assert.match((await vitium(['--headless', '-'], { input: 'vice 9' })).err, /stdin:1.*0 to 8/);
  const codex = (await vitium(['codex', '--json'])).json.filter(({ kind }) => kind === 'vice');
  assert.is(codex.length, 8);
  const manual = read('docs/reference.md');
  for (const { name, description } of codex) assert.match(manual, `| ${name} | ${description} |`);
  const flags = ['--runs', '1', '--jobs', '1', '--skill', 'novice', '--style', 'tank', '--json'];
  const [report] = (await vitium(['simulate', '--vice', '8', ...flags])).json;
  assert.equal([report.vice, report.died], [8, 1]);
});

test('the date sets the kit, and lends it', async () => {
  const kits = [];
  for (const date of ['2030-05-01', '2030-05-02']) {
    const { json } = await vitium(['--headless', '--daily', '--json'], { env: onDay(date) });
    assert.equal([json[0].seed, json[0].ranked], [date, true]);
    kits.push(json[0].kit);
  }
  assert.is.not(...kits);
  assert.is((await vitium(['--headless', '--daily', '--kit', 'mason'])).status, 2);
  const old = await vitium(['--headless', '--daily', '-'], {
    input: 'rules 1\nwait',
    env: onDay('2030-05-02'),
  });
  assert.match(old.out, 'seed 2030-05-02');
});

test('a daily is spent as it begins, and ends with three lines, on screen and in the shell', async () => {
  const options = { home: scratch(), env: onDay('2030-05-01') };
  await inTerminal(['--daily'], options, async (game) => {
    await game.waitFor('first try');
    await game.quit();
  });
  await inTerminal(['--daily'], options, async (game) => {
    await game.waitFor('only the first try');
    game.send('`hp 0\r\x1b');
    await game.waitFor('Vitium daily 2030-05-01');
    game.send('q');
    await game.exited();
    assert.match(
      game.text,
      /^Vitium daily 2030-05-01: \w+, realtime, unranked *\n\[x\.{8}\] Killed by .* at depth 1 *\n0 points in 0:\d\d/m,
    );
  });
});

test('only the first try ranks, and a run on its seed counts as one', async () => {
  const desk = await win((await Desk.atTitle()).press('d', '\r'));
  assert.match(desk.text, 'realtime, first try');
  await win(desk.press('r'));
  const scores = (await vitium(['scores', '--daily', '--json'], { home: desk.root })).json;
  assert.equal(
    scores.map(({ ranked }) => ranked),
    [true, false],
  );
  assert.is(desk.press('\r').world.kit, 'wanderer');
  await desk.leave();

  const rehearsed = await Desk.playing({ ...startOn(null, scores[0].seed), depth: 2 });
  await rehearsed.leave();
  const second = (await Desk.atTitle(rehearsed.root)).press('d', '\r');
  assert.match(second.text, 'only the first try');
  await second.leave();
});

/** Begins the daily, and waits for what is said of its rank. */
const tryDaily = (options, said) =>
  inTerminal(['--daily'], options, async (game) => {
    await game.waitFor(said);
    await game.quit();
  });

test("taking over the bot's daily uses up the try", async () => {
  const options = { home: scratch(), env: onDay('2030-05-01') };
  await inTerminal(['--daily', '--bot'], options, async (game) => {
    await game.waitFor('take over');
    await game.press('t', 'Ready when you are');
    await game.quit();
  });
  await tryDaily(options, 'only the first try');
});

test('one try ranks though progress cannot be written, and none that cannot be counted', async () => {
  const [noProgress, noDailies] = [scratch(), scratch()];
  const env = onDay('2030-05-01');
  mkdirSync(`${noProgress}/progress.json`);
  fileOf('dailies', '', noDailies);
  for (const home of [noProgress, noProgress, noDailies]) await tryDaily({ home, env }, 'HP ');
  const saves = [...(await savesIn(noProgress)), ...(await savesIn(noDailies))];
  assert.equal(
    saves.map(({ unranked }) => unranked),
    ['retried', null, 'uncounted'],
  );
});

test('a daily that is begun after midnight is that of the day that the screen named', async () => {
  const time = fileOf('time', '2030-05-01T23:59:59Z');
  const clock = `Date.now = () => Date.parse(require('fs').readFileSync(${JSON.stringify(time)}, 'utf8'));`;
  const env = { NODE_OPTIONS: `--require=${fileOf('clock.cjs', clock)}` };
  const home = scratch();
  await inTerminal([], { home, env }, async (game) => {
    await game.waitFor('Press Enter');
    await game.press('d', 'Daily run, 2030-05-01');
    writeFileSync(time, '2030-05-02T00:00:01Z');
    await game.press('\r', 'your first try');
    await game.quit();
  });
  await tryDaily({ home, env }, 'your first try');
  assert.equal(
    (await savesIn(home)).map(({ world, daily, unranked }) => `${world.seed} ${daily} ${unranked}`),
    ['2030-05-02 true null', '2030-05-01 true null'],
  );
});

test("the table has the best ranked run of each kit and vice, and 0.1.0's scores are still listed", async () => {
  const home = scratch();
  cpSync('test/fixtures/0.1.0/won', home, { recursive: true });
  const [old] = await scoresIn(home);
  const runs = [
    { kit: 'mason', vice: 2, points: 9000, outcome: 'died' },
    { kit: 'mason', vice: 2, points: 21000 },
    { kit: 'mason', vice: 2, points: 30000, ranked: false },
    { kit: 'wanderer', vice: 0, points: 4000, outcome: 'died' },
  ];
  for (const [index, run] of runs.entries())
    fileOf(
      `scores/${index}.json`,
      JSON.stringify({ ...old, rules: RULES_VERSION, ranked: true, ...run }),
      home,
    );
  const points = async (...flags) =>
    (await vitium(['scores', '--json', ...flags], { home })).json.map((score) => score.points);
  assert.equal(await points(), [21000, 9000, 4000, 30000, null]);
  assert.equal(await points('--kit', 'mason', '--vice', '2'), [21000, 9000, 30000]);
  assert.equal(await points('--table'), [4000, 21000]);
  const desk = await (await Desk.atTitle(home)).open('s');
  for (const text of [(await vitium(['scores', '--table'], { home })).out, desk.press('\t').text]) {
    assert.match(text, /Wanderer +4000 +- /);
    assert.match(text, /Mason +- +- +21000\* +-/);
  }
});

test.run();
