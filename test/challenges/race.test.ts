import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { sightingOf, trace } from '../../src/replay/ghost.ts';
import { createWorld, takeExit } from '../../src/run/floors.ts';
import { openGhost } from '../../src/storage/race.ts';
import { raceLine } from '../../src/ui/text/race.ts';
import { Desk } from '../support/app.ts';
import { vitium } from '../support/cli.ts';
import { fileOf, read, scratch } from '../support/home.ts';
import { inTerminal } from '../support/pty.ts';
import { startOn, YARD } from '../support/replay.ts';

const OLD = join(process.cwd(), 'test/fixtures/0.1.0/winning-run.txt');
const HEADER = `seed ghostly\nembed yard.txt ${JSON.stringify(YARD)}\n`;
const afterWaiting = (ticks) => `wait ${ticks}\nright+use 900\n`;
const rival = () => fileOf('rival.txt', HEADER + afterWaiting(120));
const race = (file, input, ...flags) =>
  vitium(['--headless', '-', '--race', file, ...flags], { input });

test("a race is on the recording's seed and map, and gives the lead at the finish", async () => {
  const { json } = await race(rival(), afterWaiting(30), '--json');
  const [{ seed, outcome, race: splits }] = json;
  assert.equal([seed, outcome, splits.map(({ lead }) => lead)], ['ghostly', 'won', [90]]);
  assert.match((await race(rival(), afterWaiting(180))).out, '1.0s behind');
});

test('the ghost is seen, and changes neither the world nor the recording', async () => {
  const [raced, alone] = [join(scratch(), 'raced.txt'), join(scratch(), 'alone.txt')];
  const { out } = await race(rival(), 'wait 200', '--frame', '--record', raced);
  assert.match(out, /@\+\/ +8/);
  await vitium(['--headless', '-', '--record', alone], { input: `${HEADER}wait 200` });
  assert.is(read(raced), read(alone));
});

test('the bot is level with its own ghost at every exit, with its kit and vice', async () => {
  const file = join(scratch(), 'bot.txt');
  const bot = ['--headless', '--bot', '--ticks', '9000'];
  await vitium([...bot, '--seed', '5', '--kit', 'mason', '--vice', '1', '--record', file]);
  const [{ kit, vice, race: splits }] = (await vitium([...bot, '--race', file, '--json'])).json;
  assert.equal([kit, vice, splits[0].depth, splits[0].stage], ['mason', 1, 1, 'floor']);
  assert.equal([...new Set(splits.map(({ lead }) => lead))], [0]);
});

test('on another route the ghost is named and not drawn, and past its end it is outlasted', () => {
  const [its, mine] = [0, 1].map(() => createWorld({ seed: '1', depth: 1, level: null }));
  const ghost = { legs: [], end: { outcome: 'died', depth: 2, tick: 0, cause: 'spikes' } };
  trace(ghost.legs, its);
  mine.tick = 1;
  assert.is(sightingOf(ghost, mine).state, 'fallen');
  takeExit(its, 0);
  trace(ghost.legs, its);
  assert.is(sightingOf(ghost, mine).state, 'left');
  takeExit(mine, 1);
  assert.equal(sightingOf(ghost, mine), { state: 'elsewhere', location: its.route[1] });
  assert.match(raceLine(ghost, mine)[0][0], `Ghost in the Catacombs ${its.route[1].shape}`);
  takeExit(mine, 0);
  assert.is(sightingOf(ghost, mine).state, 'outlasted');
});

test('what cannot be raced is refused, with the reason', async () => {
  const refusals = [
    [[OLD], /winning-run.txt cannot be raced: it was played under rules version 1/],
    [[fileOf('a.txt', 'wait\nexpect hash 0123456789abcdef')], /a.txt:2: the replay diverged/],
    [[fileOf('b.txt', 'seed 1')], /nothing to play/],
    [[fileOf('c.txt', 'wait 432001')], /limit of 2 hours/],
    [['missing.txt'], /missing.txt/],
    [[rival(), '--seed', '2'], /cannot be used with/],
    [[rival(), OLD], /rules, version 1/],
  ];
  for (const [args, reason] of refusals) {
    const { status, err } = await vitium(['--headless', '--race', ...args]);
    assert.is(status, 2, err);
    assert.match(err, reason);
  }
});

test('in a terminal, a race outlasts a save, and the run outlasts the file', async () => {
  const [home, file] = [scratch(), rival()];
  await inTerminal(['--race', file], { home }, async (game) => {
    await game.waitFor('Race: even');
    await game.quit();
  });
  const desk = await Desk.resuming(home);
  assert.match(desk.text, 'Race: even');
  await desk.leave();
  rmSync(file);
  const alone = await Desk.resuming(home);
  assert.not.match(alone.text, 'Race: even');
  assert.match(alone.app.store.problems.join(), /without its ghost.*rival.txt/);
  await alone.leave();
});

test('a saved race takes back its ghost only if that still starts where the run did', async () => {
  for (const [header, isRaced] of [
    [`${HEADER}kit mason\n`, true],
    [HEADER.replace('ghostly', 'other'), false],
    [`${HEADER}depth 2\n`, false],
    [HEADER.replace('M', ' '), false],
    ['seed ghostly\n', false],
  ]) {
    const file = rival();
    const first = await Desk.playing({ ...startOn(YARD, 'ghostly'), ghost: await openGhost(file) });
    await first.leave();
    writeFileSync(file, `${header}wait 5\n`);
    const desk = await Desk.resuming(first.root);
    assert.is(desk.text.includes('Race: even'), isRaced, header);
    assert.is(/without its ghost.*another seed/.test(desk.app.store.problems.join()), !isRaced);
    await desk.leave();
  }
});

test('G on the scores screen races that run, and R at the end races it again', async () => {
  const desk = await Desk.playing(startOn(YARD, 'mine'));
  desk.tick(60).command('hp 0').tick(100);
  await desk.app.store.settled();
  await desk.open('\x1b');
  await (await desk.open('s')).open('g');
  assert.is(desk.world.seed, 'mine');
  assert.match(desk.tick(90).text, 'Ghost down');
  assert.match(desk.command('hp 0').tick(100).text, /Race +The ghost: killed by/);
  assert.match(desk.press('r').text, 'Race: even');
  await desk.leave();
});

test.run();
