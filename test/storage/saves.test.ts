import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { hashOf, RULES_VERSION } from '../../src/engine/world.ts';
import { parseScript } from '../../src/replay/parse.ts';
import { Run } from '../../src/replay/run.ts';
import { step } from '../../src/run/step.ts';
import { findHome } from '../../src/storage/home.ts';
import { SAVE_FORMAT } from '../../src/storage/migrations/migrate.ts';
import { formatSave, parseSave } from '../../src/storage/save-format.ts';
import { saveNames } from '../../src/storage/saves.ts';
import { Desk } from '../support/app.ts';
import { fileOf, filesIn, read } from '../support/home.ts';
import { brawl, replay, startOn, YARD } from '../support/replay.ts';
import { savesIn, scoresIn } from '../support/saves.ts';
import { KEY } from '../support/screens.ts';
import { until } from '../support/wait.ts';

const savesOf = ({ root }) => savesIn(root);

/** A run saved at tick 10, and again at tick 30. */
async function savedTwice() {
  const desk = await Desk.playing();
  desk.tick(10).press(KEY.escape, KEY.escape).tick(20);
  await desk.leave();
  const [{ id }] = await savesOf(desk);
  const { root, home } = desk;
  return { root, latest: join(home.saves, `${id}.json`), recording: join(home.runs, `${id}.txt`) };
}

test('saved at any tick of a fight, a run goes on with the same hash', () => {
  const setup =
    'upgrade knife;upgrade bow;give dagger 1 99;spawn skeleton 4;spawn slime -2;spawn warden 9;weapon knife;';
  const { lines } = parseScript(
    'fight',
    `${setup.replaceAll(';', '\n')}${brawl('a', 200)}weapon bow\n${brawl('b', 200)}`,
  );
  const { world } = Run.begin(startOn(), false);
  let restored = structuredClone(world);
  let ticksInFlight = 0;
  for (const { command, buttons, ticks = 1 } of lines) {
    for (let tick = 0; tick < ticks; tick++) {
      assert.equal(step(restored, command ?? buttons), step(world, command ?? buttons));
      restored = parseSave(formatSave({ world: restored })).world;
      assert.is(hashOf(restored), hashOf(world), `at tick ${world.tick}`);
      if (world.hitboxes.length > 0) ticksInFlight++;
    }
  }
  assert.ok(ticksInFlight > 20);
});

test('one recording covers a run across saves and resumes', async () => {
  let desk = await Desk.playing(startOn(null));
  desk.command('hp 100000');
  for (let sitting = 0; sitting < 3; sitting++) {
    desk.press('d', ' ', 'j').tick(140);
    const hash = hashOf(desk.world);
    await desk.leave();
    desk = await Desk.resuming(desk.root);
    assert.is(hashOf(desk.tick(30).world), hash, 'it waits for a key before going on');
  }
  await desk.leave();
  const recordings = filesIn(desk.home.runs);
  const { world, failures } = await replay(read(join(desk.home.runs, recordings[0])));
  assert.equal([recordings.length, failures, hashOf(world)], [1, [], hashOf(desk.world)]);
});

test('a new floor is saved without being asked', async () => {
  const desk = await Desk.playing(startOn(null));
  desk.press('`goto 2\r');
  await until(async () => (await savesOf(desk))[0]?.world.depth === 2);
});

test('starting another run destroys nothing, and the newest is listed first', async () => {
  const { root } = await savedTwice();
  await (await Desk.playing(startOn(YARD, 'second'), root)).leave();
  const desk = await Desk.atTitle(root);
  assert.equal(
    (await savesOf(desk)).map(({ world }) => world.seed),
    ['second', '1'],
  );
  assert.is((await desk.press(KEY.down).open('\r')).world.tick, 30);
});

test('a save that is copied under any name is listed, and goes on as an unranked copy', async () => {
  for (const name of ['a copy', 'a - Copy', 'a (1)', 'a.old', 'копия']) {
    const { root, latest } = await savedTwice();
    const [{ id }] = await savesIn(root);
    for (const file of [name, `._${name}`]) fileOf(`saves/${file}.json`, read(latest), root);
    assert.equal(await saveNames(findHome(root)), [id, name]);
    const desk = await (await Desk.atTitle(root)).press(KEY.down).open('\r');
    await desk.leave();
    const [copy, original] = await savesIn(root);
    assert.equal([copy.unranked, copy.world.tick, original.id], ['copy', 30, id]);
  }
});

const DAMAGE = {
  'the file is empty': () => '',
  'not valid JSON: line 1': (text) => text.slice(0, text.length >> 1),
  'not valid JSON': (text) => '\0'.repeat(text.length),
  'checksum does not match': (text) => text.replace('"gold":0', '"gold":9'),
  format: () => '{}',
};
for (const [cause, damage] of Object.entries(DAMAGE)) {
  test(`a damaged save is set aside and the last good one used: ${cause}`, async () => {
    const { root, latest, recording } = await savedTwice();
    const damaged = damage(read(latest));
    writeFileSync(latest, damaged);
    const desk = await Desk.atTitle(root);
    const [problem] = desk.app.store.problems;
    assert.match(problem, `${latest}: `);
    assert.match(problem, cause);
    assert.is(read(problem.split('set aside as ')[1]), damaged);

    await desk.press('\r').open('\r');
    assert.is(desk.world.tick, 10);
    await desk.press('d').tick(5).leave();
    const { world, failures } = await replay(read(recording));
    assert.equal([failures, hashOf(world)], [[], hashOf(desk.world)]);
  });
}

test('a save from a newer version is left untouched, and does not block the start', async () => {
  for (const change of [{ format: SAVE_FORMAT + 1 }, { rules: RULES_VERSION + 1 }]) {
    const { root, latest } = await savedTwice();
    const newer = JSON.stringify({ ...JSON.parse(read(latest)), ...change });
    writeFileSync(latest, newer);
    const desk = await Desk.atTitle(root);
    assert.match(desk.app.store.problems[0], 'a newer Vitium wrote this');
    await desk.press('\r').open('\r');
    await desk.leave();
    assert.equal([desk.world.tick, read(latest)], [0, newer]);
  }
});

test('a write that fails keeps the old file, stops no other, and is named', async () => {
  for (const [failing, name, savedTick] of [
    ['latest', 'save', 30],
    ['recording', 'recording', 50],
  ]) {
    const files = await savedTwice();
    const desk = await Desk.resuming(files.root);
    await desk.app.store.settled();
    const before = read(files[failing]);
    mkdirSync(`${files[failing]}.${process.pid}.draft`);
    await desk.press('d').tick(20).leave();
    assert.match(desk.app.store.problems.join(), `Cannot keep the ${name} in ${files[failing]}: `);
    assert.equal([read(files[failing]), (await savesOf(desk))[0].world.tick], [before, savedTick]);
  }
});

test('a kill between the two renames leaves the save before', async () => {
  const { root, latest } = await savedTwice();
  rmSync(latest);
  writeFileSync(`${latest}.1.draft`, '{"format":1,');
  const desk = await Desk.resuming(root);
  assert.is(desk.world.tick, 10);
  await desk.command('hp 0').leave();
  assert.equal(filesIn(desk.home.saves), [], 'death ends the save, and clears up');
});

test('a run whose recording is spoilt goes on, and is recorded from there in a second part', async () => {
  const { root, recording } = await savedTwice();
  writeFileSync(recording, 'cut');
  const desk = await Desk.resuming(root);
  await desk.press('d').tick(5).leave();
  const second = recording.replace('.txt', '.part2.txt');
  assert.match(desk.app.store.problems[0], `the rest is recorded in ${second}`);
  const { world, failures } = await replay(read(second));
  assert.equal([world.tick, failures, read(recording)], [35, [], 'cut']);
});

test('an edit made to the recording during play, or inputs added to it, are kept beside it', async () => {
  for (const isDuringPlay of [true, false]) {
    const { root, recording } = await savedTwice();
    const early = isDuringPlay && (await Desk.resuming(root));
    if (early) await early.app.store.settled();
    const edited = `${read(recording)}jump 3\n`;
    writeFileSync(recording, edited);
    const desk = early || (await Desk.resuming(root));
    await desk.press('d').tick(5).leave();
    assert.is(read(desk.app.store.problems[0].split('kept as ')[1]), edited);
    assert.is(hashOf((await replay(read(recording))).world), hashOf(desk.world));
  }
});

test('a run whose score cannot be written stays ended, and is scored when it can be', async () => {
  const { root } = await savedTwice();
  const blocker = fileOf('scores', '', root);
  const desk = await Desk.resuming(root);
  await desk.command('hp 0').leave();
  assert.match(desk.app.store.problems[0], 'Cannot keep the score');
  rmSync(blocker);
  const next = await Desk.atTitle(root);
  assert.match(next.text, /seed 1, died, .*Press Enter to store its score/s);
  await (await next.open('\r')).leave();
  assert.equal([(await scoresIn(root))[0].outcome, await savesIn(root)], ['died', []]);
});

test('an obituary that cannot be written is named, and costs nothing else', async () => {
  const { root, recording } = await savedTwice();
  mkdirSync(recording.replace('.txt', '.obituary.txt'));
  const desk = await Desk.resuming(root);
  await desk.command('hp 0').leave();
  assert.match(desk.app.store.problems.join('\n'), /^Cannot keep the obituary in .*$/);
  assert.equal([(await scoresIn(root))[0].outcome, await savesIn(root)], ['died', []]);
  await until(() => desk.app.farewell().includes(`Its recording: ${recording}`));
});

test('with nowhere to write, the game plays on and says what it cannot keep', async () => {
  const desk = await Desk.playing(startOn(), join(fileOf('plain', ''), 'home'));
  await desk.app.store.settled();
  assert.match(desk.tick(20).text, 'Cannot keep');
  await desk.leave();
  assert.equal([desk.world.tick, desk.app.farewell()], [20, '']);
});

test.run();
