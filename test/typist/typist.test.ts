import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { timeCourse } from './timing.ts';

const RUNS = 2;

test('the typist never falls, and is nearly as quick with no key-up as with it', async () => {
  const released = await timeCourse({ keyUp: true }, RUNS);
  assert.equal(released.faults, []);
  for (const delay of [250, 500, 660]) {
    for (const mouse of [true, false]) {
      const { seconds, faults } = await timeCourse({ mouse, delay }, RUNS);
      const ratio = seconds / released.seconds;
      assert.equal(faults, []);
      assert.ok(ratio <= (mouse ? 1.1 : 1.25), `${ratio} at ${delay} ms, mouse ${mouse}`);
    }
  }
});

test.run();
