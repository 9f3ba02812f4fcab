// Every screen, through the app with no terminal.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { createBot } from '../../src/bot/bot.ts';
import { CHARMS } from '../../src/content/charms/charms.ts';
import { chance, pick, stream } from '../../src/core/random.ts';
import { placeHero } from '../../src/engine/actors/hero-turn.ts';
import { hashOf } from '../../src/engine/world.ts';
import { Timeline } from '../../src/replay/timeline.ts';
import { recordingFile } from '../../src/storage/recordings.ts';
import { SMALLEST } from '../../src/ui/app/station.ts';
import { Canvas } from '../../src/ui/canvas.ts';
import { TodaysReplayer } from '../../src/ui/playback/todays-replayer.ts';
import { watch } from '../../src/ui/screens/viewer/watch.ts';
import { wrap } from '../../src/ui/text/wrap.ts';
import { Desk } from '../support/app.ts';
import { read } from '../support/home.ts';
import { brawl, replay, startOn } from '../support/replay.ts';
import { RELEASED, savesIn } from '../support/saves.ts';
import { KEY, keyDown, keyUp, SCREEN } from '../support/screens.ts';

const { watching } = Desk;

const playingThen = (act) => async () => act(await Desk.playing());
const SCREENS = {
  title: async () => (await Desk.atTitle()).tick(2),
  seed: async () => (await Desk.atTitle()).press('t', 'x'.repeat(99)),
  settings: async () => (await Desk.atTitle()).press('o'),
  scores: playingThen(async (desk) => {
    await desk.command('hp 0').leave();
    return (await Desk.atTitle(desk.root)).open('s');
  }),
  play: async () => (await Desk.playing(startOn(null, 'x'.repeat(64)))).tick(2),
  boss: playingThen((desk) => desk.command('goto 9 arena').tick(30)),
  ...Object.fromEntries(
    [...'imxn?pq'].map((key) => [
      `the ${key} panel`,
      playingThen((desk) => desk.tick(1).press(key)),
    ]),
  ),
  console: playingThen((desk) => desk.press('`help\r')),
  shop: playingThen((desk) => desk.press('e').tick(2)),
  ending: playingThen((desk) => desk.command('hp 0').tick(300)),
  viewer: async () => (await watching('seed 1\nexpect tick 1\nwait 9\n')).tick(3),
  notice: () => watching('format 1\nseed 1\n'),
  'old viewer': async () => (await watching(read(`${RELEASED}/winning-run.txt`))).tick(3),
  bot: async () => {
    const desk = await Desk.open();
    watch(
      desk.app,
      new Timeline(new TodaysReplayer(startOn(), createBot('expert', '1'))),
      [],
      () => {},
    );
    return desk.tick(2);
  },
};

for (const [name, open] of Object.entries(SCREENS)) {
  test(`${name} survives every size`, async () => {
    const desk = await open();
    const { width, height } = SMALLEST;
    // Largest first: too small a size pauses, which changes the screen.
    const widths = [251, 120, 81, 80, 79, width + 7, width + 1, width];
    const heights = [70, 25, 24, 23, height + 1, height];
    for (const size of widths.flatMap((across) => heights.map((down) => [across, down]))) {
      desk.canvas = new Canvas(...size);
      assert.not.match(desk.text, SCREEN.tooSmall);
    }
    for (const across of [1, 2, 3, 11, width - 1, 80]) {
      for (const down of [1, 2, 3, height - 1]) {
        desk.canvas = new Canvas(across, down);
        assert.is(desk.text.includes(SCREEN.tooSmall), across > 3);
        assert.not.ok(desk.app.isLive);
      }
    }
    desk.canvas = new Canvas(80, 24);
    assert.not.match(desk.text, SCREEN.tooSmall);
  });
}

test('too small a window, or a lost focus, pauses until the player says', async () => {
  const shrink = (desk) => {
    for (const width of [10, 80]) desk.app.draw(new Canvas(width, 24));
  };
  for (const interrupt of [shrink, (desk) => desk.press(KEY.focusLost, KEY.focusLost)]) {
    const desk = (await Desk.playing()).tick(5);
    interrupt(desk);
    assert.equal([desk.tick(5).world.tick, desk.text.includes(SCREEN.pause)], [5, true]);
    assert.is(desk.press(KEY.escape).tick(5).world.tick, 10);
  }
});

test('random keys through every menu and the console leave a recording that replays', async () => {
  const keys = [...'aaddwsjkl rfve123456789.imxn?p\r\r\t', ...Array(6).fill(KEY.escape)];
  const more = [KEY.up, KEY.down, KEY.left, KEY.right, KEY.focusLost, KEY.f1, '\x7f'];
  const lines = [
    'give health 2 3',
    'give dagger',
    'spawn slime',
    'gold 300',
    'sell health',
    'buy 2',
    'drink',
    'upgrade sword',
    'debug on',
  ];
  const panels = new Set();
  for (const seed of ['1', '2', '3', '4']) {
    const random = stream(seed, 'keys');
    let desk = await Desk.playing(seed === '1' ? startOn(null) : startOn());
    desk.command('hp 1000000', 'gold 500').press(seed === '2' ? KEY.hasKeyUp : '');
    for (let count = 0; count < 500; count++) {
      const key = pick(random, chance(random, 80) ? keys : more);
      if (chance(random, 4))
        desk.press('`', pick(random, lines), pick(random, ['\r', '']), KEY.escape);
      else desk.press(seed === '2' && chance(random, 40) ? keyUp(key) : key);
      desk.tick(random(6));
      panels.add(desk.text.match(/┌─ (\w+)/)?.[1]);
      if (desk.run && !desk.hasQuit) continue;
      await desk.leave();
      desk = await Desk.resuming(desk.root);
    }
    await desk.leave();
    const [save] = await savesIn(desk.root);
    const { world, failures } = await replay(read(recordingFile(desk.home, save.id)));
    assert.equal(
      [failures, hashOf(world), hashOf(save.world)],
      [[], hashOf(desk.world), hashOf(desk.world)],
    );
    assert.ok(world.tick > 60, `seed ${seed} played ${world.tick} ticks`);
  }
  assert.ok(panels.size > 6, [...panels].join());
});

test('watching, stepping, seeking and headless play agree', async () => {
  const { run } = await replay(`seed 5\n${brawl('a', 650)}goto 2\n${brawl('b', 350)}`);
  const hashes = new Map();
  await replay(
    run.recording,
    ({ world }) => hashes.has(world.tick) || hashes.set(world.tick, hashOf(world)),
  );
  const desk = await watching(run.recording);
  const reaches = (tick, ...keys) => {
    for (const key of keys) desk.press(key).tick(10_000);
    assert.equal([desk.world.tick, hashOf(desk.world)], [tick, hashes.get(tick)]);
  };
  reaches(1000, '');
  assert.match(desk.text, SCREEN.replayEnd);
  reaches(999, ',');
  reaches(3, KEY.home, '.', '.', '.');
  reaches(303, KEY.right);
  reaches(900, '9');
  reaches(600, KEY.left);
  reaches(651, ']', '.');
  reaches(1, '[', '.');
  reaches(1000, KEY.end);
  desk
    .press(KEY.home)
    .tick(1)
    .press(...'+++++ ')
    .tick(2);
  assert.equal([desk.world.tick, hashOf(desk.world)], [64, hashes.get(64)]);
  reaches(1000, '');
  assert.not.match(desk.text, 'diverged');
});

test('after any seek, the viewer remembers what plain watching has explored, and hands it on', async () => {
  const hall = `@${'.'.repeat(299)}\n${'#'.repeat(300)}`;
  const script = `seed 1\nembed hall.txt ${JSON.stringify(hall)}\nright 800\nleft 700\n`;
  const exploredAt = async (tick, ...keys) => {
    const desk = await watching(script);
    if (keys.length === 0) desk.tick(tick);
    else desk.press(' ');
    for (const key of keys) desk.press(key).tick(10_000);
    assert.is(desk.world.tick, tick);
    await desk.press('t').leave();
    return desk.app.base.stored.info.seen;
  };
  const [early, late] = [await exploredAt(750), await exploredAt(1350)];
  assert.is(atob(early).charCodeAt(0), 0xff, 'the first eight tiles, long out of sight');
  assert.is.not(early.slice(0, 100), late.slice(0, 100));
  assert.is(await exploredAt(1350, '9'), late);
  assert.is(await exploredAt(750, KEY.end, '5'), early);
  assert.is(await exploredAt(1350, KEY.end, KEY.home, '9'), late);
});

test('the viewer warns of a cut-off recording before it plays, and shows a divergence', async () => {
  const desk = await watching('format 1\nseed 1\nwait 5\nexpect hash 0\n');
  assert.match(desk.tick(9).text, /has no\b.*result/s);
  assert.is(desk.world.tick, 0);
  assert.match(desk.press('\r').tick(9).text, /Line 4: .*tick 5/);
});

test('in turn pace, time passes only while the player acts, falls or waits', async () => {
  const desk = await Desk.playing(startOn(), undefined, { pace: 'turn' });
  let tick = desk.tick(200).world.tick;
  assert.ok(tick < 3);
  for (const key of ['d', '.', ' ', 'j']) {
    const after = desk.press(key).tick(200).world.tick;
    assert.ok(after > tick && after < tick + 100, `${key} took ${after - tick} ticks`);
    assert.ok(desk.world.heroes[0].grounded && !desk.app.isLive);
    tick = after;
  }
  await desk.leave();
  assert.is((await savesIn(desk.root))[0].pace, 'turn');
});

test('upper case and the arrows play as the plain keys do', async () => {
  const hashes = [];
  for (const keys of [[...'d jal'], [...'D JAL'], [KEY.right, ' ', 'j', KEY.left, 'l']]) {
    const desk = await Desk.playing();
    for (const key of keys) desk.press(key).tick(15);
    hashes.push(hashOf(desk.world));
  }
  assert.is(new Set([...hashes, hashOf((await Desk.playing()).tick(75).world)]).size, 2);
});

test('nothing is queued after release, however many repeats arrive at once', async () => {
  const held = [
    ['d'.repeat(200)],
    [KEY.hasKeyUp, keyDown('d'), '\x1b[100;1:2u'.repeat(200), keyUp('d')],
  ];
  for (const chunks of held) {
    const desk = await Desk.playing();
    const { x } = desk.press(...chunks).tick(12).world.heroes[0];
    assert.is(desk.tick(120).world.heroes[0].x, x);
  }
});

test('a seed typed on the title starts that run, and keys that mean something else are just text', async () => {
  const desk = await Desk.atTitle();
  desk.press('t', '\r', ' Qs wadx', '\x7f', '\r');
  assert.equal([desk.world.seed, desk.hasQuit], ['Qs wad', false]);
  await desk.leave();
});

test('in turn pace, the shop opens again straight after it is closed', async () => {
  const desk = await Desk.playing(startOn(null), undefined, { pace: 'turn' });
  desk.command('goto 3').tick(30);
  placeHero(desk.world, desk.world.heroes[0], desk.world.level.merchant);
  for (const _ of [1, 2, 3]) {
    assert.match(desk.press('e').tick(30).text, 'Enter trade');
    assert.not.match(desk.press(KEY.escape).tick(30).text, 'Enter trade');
  }
  await desk.leave();
});

test("the viewer's bar covers no line of a long message", async () => {
  const desk = await watching('seed 1\ngive wildfire\nwait 60\n');
  const lines = desk.tick(5).text.split('\n');
  const bar = lines.findIndex((line) => line.includes('0:00/0:01'));
  const said = `Wildfire Charm: ${CHARMS.wildfire.description}`;
  assert.ok(said.length > 80);
  for (const [index, words] of wrap(said, 78).reverse().entries())
    assert.match(lines[bar - 1 - index], words);
});

test.run();
