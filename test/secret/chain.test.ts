import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { seconds } from '../../src/core/units.ts';
import { Run } from '../../src/replay/run.ts';
import { isBeneath } from '../../src/run/route.ts';
import { vitium } from '../support/cli.ts';
import { scratch } from '../support/home.ts';
import { createSeeker } from './seeker.ts';

/** The bot does not win every run, so the first of these that it wins is the one replayed. */
const SEEDS = ['1', '2', '4', '6', '7', '8', '9', '10', '11', '12'];
const STUCK_AFTER = seconds(300);

function recordingOf(seed) {
  const run = Run.begin({ seed, depth: 1, map: null, level: null });
  const { world } = run;
  const seeker = createSeeker(seed);
  while (world.outcome === 'playing' && world.tick - world.tally.enteredAt < STUCK_AFTER)
    run.play(seeker(world));
  return world.outcome === 'won' && isBeneath(world) ? run.recording : null;
}

test('the whole chain is played with no cheat, and replays through the real command', async () => {
  const recording = SEEDS.reduce((found, seed) => found ?? recordingOf(seed), null);
  assert.ok(recording, 'no seed of the list was played to the second ending');
  const file = join(scratch(), 'secret.txt');
  writeFileSync(file, recording);
  const { status, json } = await vitium(['--headless', file, '--json']);
  const [{ outcome, depth, ranked, partner, points }] = json;
  assert.equal(
    [status, outcome, depth, ranked, partner, points.depth],
    [0, 'won', 10, true, null, 22_000],
  );
});

test.run();
