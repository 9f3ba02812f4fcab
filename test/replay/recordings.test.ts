import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { stream } from '../../src/core/random.ts';
import { hashOf } from '../../src/engine/world.ts';
import { parseScript } from '../../src/replay/parse.ts';
import { RunReplayer } from '../../src/replay/replayer.ts';
import { Run } from '../../src/replay/run.ts';
import { Timeline } from '../../src/replay/timeline.ts';
import { startFrom } from '../../src/storage/open.ts';
import { openScript } from '../../src/storage/open-script.ts';
import { vitium } from '../support/cli.ts';
import { fileOf } from '../support/home.ts';
import { brawl, replay, startOn, YARD } from '../support/replay.ts';

const hashes = new Map();
const original = await replay(
  `seed 7\n${brawl('a', 700)}goto 2\nweapon bow\n${brawl('b', 900)}`,
  ({ world }) => hashes.has(world.tick) || hashes.set(world.tick, hashOf(world)),
);
const { recording } = original.run;

test('a recording replays to the same hash, and records itself again unchanged', async () => {
  const again = await replay(recording);
  assert.equal(again.failures, []);
  assert.is(hashOf(again.world), hashOf(original.world));
  assert.is(again.run.recording, recording);
  assert.is(recording.match(/^expect hash /gm).length, 6);
  assert.match(recording, /\nresult playing depth 2 tick 1600\n$/);
});

test('a second run in one process equals that run in a fresh process', async () => {
  const { status, json } = await vitium(['--headless', '-', '--json'], { input: recording });
  await replay(`seed 8\n${brawl('c', 200)}`);
  assert.equal([status, json[0].hash], [0, hashOf((await replay(recording)).world)]);
});

test('seeking either way reaches the world that plain playing does', async () => {
  const script = parseScript('run.txt', recording);
  const player = new RunReplayer(Run.begin(await startFrom({}, script, () => {})), script);
  const timeline = new Timeline(player);
  const random = stream('1', 'seek');
  const targets = [1599, 1, 600, 599, 1200, 701, 699];
  for (const tick of [...targets, ...targets.map(() => 701 + random(899))]) {
    timeline.jumpToward(tick);
    while (player.run.world.tick < tick) timeline.advance();
    assert.is(hashOf(player.run.world), hashes.get(tick), `at tick ${tick}`);
  }
  while (timeline.advance());
  assert.equal([timeline.failure, timeline.lastTick, timeline.floorTicks], [null, 1600, [0, 700]]);
  assert.is(hashOf((await replay(player.run.recording)).world), hashOf(original.world));
});

test('a divergence names the first checkpoint that differs, and no other', async () => {
  const input = recording.replace('weapon bow', 'gold 12345');
  const line = input.split('\n').indexOf(`expect hash ${hashes.get(900)}`) + 1;
  const { status, err } = await vitium(['--headless', '-'], { input });
  assert.is(status, 1);
  assert.equal(err.match(/^vitium: .*?tick \d+/gm), [
    `vitium: stdin:${line}: the replay diverged by the checkpoint at tick 900`,
  ]);
});

test('failed checks past the twentieth are counted', async () => {
  for (const [count, lines, last] of [
    [20, 20, /stdin:20: expected/],
    [21, 21, /and 1 more check failed/],
    [25, 21, /and 5 more checks failed/],
  ]) {
    const input = 'expect tick 1\n'.repeat(count);
    const { status, err } = await vitium(['--headless', '-'], { input });
    const complaints = err.match(/^vitium: .*/gm);
    assert.equal([status, complaints.length], [1, lines]);
    assert.match(complaints.at(-1), last);
  }
});

test('wherever a recording is cut off, that is what is reported', async () => {
  const run = Run.begin(startOn());
  for (let tick = 0; tick < 310; tick++) run.play(tick >> 7);
  const text = run.recording;
  for (let end = text.indexOf('rules'); end < text.lastIndexOf('tick '); end++) {
    const cut = text.slice(0, end);
    const said = await replay(cut).then(
      async ({ failures }) => [
        ...(await openScript(fileOf('cut.txt', cut), { warn() {} })).caveats,
        ...failures,
      ],
      (error) => [error.message],
    );
    assert.ok(said.length === 1 && said[0].includes('cut off'), `${cut.slice(-30)}: ${said}`);
  }
});

test('a recording carries its map, and nothing of the folder that it was in', async () => {
  const run = Run.begin(startOn(YARD, 'x', '/gone/private/yard.txt'));
  run.play(0);
  const again = await replay(run.recording);
  assert.equal([again.failures, again.world.level], [[], run.world.level]);
  assert.not.match(run.recording, 'private');
});

test('a recording of thousands of lines keeps each, in order', async () => {
  const lines = Array.from({ length: 2500 }, (_, index) => `gold ${index}\n`).join('');
  assert.match((await replay(`seed 1\ndepth 3\n${lines}`)).run.recording, `\n\n${lines}expect`);
});

test('a recording ends where the run does, whatever comes after', async () => {
  const { run } = await replay('seed 1\ndepth 3\nwait 5\nhp 0\ngold 9\nright 50\n');
  assert.match(
    run.recording,
    /wait 5\nhp 0\nexpect hash \w+\nresult died depth 3 tick 5 cause console\n$/,
  );
});

test.run();
