// The viewer indexes a recording between frames.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { hashOf } from '../../src/engine/world.ts';
import { Desk } from '../support/app.ts';
import { replay } from '../support/replay.ts';

const END = '\x1b[F';
const FIRST = 'seed 1\nhp 100000\nright+jump 700\n';
const SCRIPT = `${FIRST}goto 2\nright 300\nexpect tick 1\nleft+light 1000\n`;

async function indexed() {
  const desk = await Desk.watching(SCRIPT);
  while (desk.app.base.workAhead());
  return Object.assign(desk, { timeline: desk.app.base.timeline });
}

/** The clock stands still, since each frame that is drawn on the way would explore a little more. */
function seek(desk, key) {
  desk.app.host.now = () => 0;
  desk.press(key);
  while (desk.text.includes('Seeking')) desk.tick();
}

test('indexing moves nothing in view, and gives away no failure', async () => {
  const { timeline, world } = await indexed();
  assert.equal([world.tick, timeline.failure, timeline.floorTicks], [0, null, [0, 700]]);
});

test('the first seek to the end is a single jump, and ends as plain playing does', async () => {
  const desk = await indexed();
  assert.is(desk.press(END).world.tick, 2000);
  seek(desk, END);
  const plain = await Desk.watching(SCRIPT);
  seek(plain, END);
  assert.equal(
    [hashOf(desk.world), desk.timeline.failure.replace(/.*run.txt/, ''), desk.text],
    [hashOf(plain.world), plain.app.base.timeline.failure.replace(/.*run.txt/, ''), plain.text],
  );
  assert.is(hashOf((await replay(desk.run.recording)).world), hashOf(desk.world));
});

test('a seek past what is indexed has all the time between frames', async () => {
  const desk = (await Desk.watching(SCRIPT)).press(' ', '1');
  const { timeline } = desk.app.base;
  for (let slice = 0; slice < 1000 && desk.app.isLive; slice++) desk.app.base.workAhead();
  assert.equal([desk.world.tick, desk.app.isLive, timeline.isIndexed], [200, false, false]);
});

test('the next floor is a single jump, and after going back the recording is the furthest seen', async () => {
  const desk = await indexed();
  assert.equal([desk.press(' ', ']').world.tick, desk.world.depth], [700, 2]);
  assert.is(desk.timeline.furthest, null);
  seek(desk, '0');
  assert.equal([desk.world.tick, desk.timeline.furthest.tick], [0, 700]);
});

test.run();
